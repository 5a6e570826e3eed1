#include "lib/io/csv_reader.hpp"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "lib/base/error.hpp"
#include "lib/io/files.hpp"

namespace exactinfo {
namespace {

struct Records {
  Tree done = Tree::list();
  Tree open = Tree::list();
  std::size_t cells = 0;
  int line = 1;

  static void add_cell(void* text, std::size_t size, void* self) {
    auto& records = *static_cast<Records*>(self);
    if (++records.cells > kMostTreeNodes) return;
    records.open.push(Tree::string({static_cast<const char*>(text), size})).line = records.line;
  }
  static void end_record(int /*terminator*/, void* self) {
    auto& records = *static_cast<Records*>(self);
    Tree record = std::exchange(records.open, Tree::list());
    // One empty cell alone was in quotes, and is a missing value.
    if (record.children.size() == 1 ||
        std::ranges::any_of(record.children, [](const Tree& cell) { return !cell.text.empty(); }))
      records.done.push(std::move(record)).line = records.line;
  }
};

}  // namespace

std::string read_csv_text(const std::string& path) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  std::string text = read_file(path);
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  if (text.find('\0') != std::string::npos)
    Place{path}.fail("this is not UTF-8 text; save it as CSV in UTF-8");

  return text;
}

std::vector<Tree> parse_csv(std::string_view text, char separator, const std::string& path) {
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);
  Records records;
  const auto require = [&](bool is_sound) {
    if (!is_sound)
      Place{path, records.line}.fail(
          "a quote is out of place or not closed; check 'separator', or quote the whole cell");
    if (records.cells > kMostTreeNodes)
      Place{path}.fail(fmt::format("a file may have at most {} cells", kMostTreeNodes));
  };
  while (!text.empty()) {
    const std::size_t size = std::min(text.find('\n'), text.size() - 1) + 1;
    require(csv_parse(&parser, text.data(), size, Records::add_cell, Records::end_record,
                      &records) == size);
    text.remove_prefix(size);
    records.line += text.empty() ? 0 : 1;
  }
  require(csv_fini(&parser, Records::add_cell, Records::end_record, &records) == 0);

  if (records.done.children.empty()) Place{path}.fail("the file is empty");
  return std::move(records.done.children);
}

void require_one_length(const std::vector<Tree>& records, const std::string& path) {
  for (const auto& record : records) {
    if (record.children.size() == records[0].children.size()) continue;
    Place{path, record.line}.fail(
        fmt::format("this line has {} cell(s), but line {} has {}; remove any note, head every "
                    "column, and check 'separator'",
                    record.children.size(), records[0].line, records[0].children.size()));
  }
}

std::vector<Tree> read_csv(const std::string& path) {
  auto records = parse_csv(read_csv_text(path), ',', path);
  require_one_length(records, path);
  return records;
}

}  // namespace exactinfo
