#include "lib/table_file/csv_reader.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "lib/base/error.hpp"
#include "lib/document/files.hpp"

namespace exactinfo {
namespace {

struct Records {
  std::vector<CsvRecord> done;
  std::vector<Cell> open;
  int line = 1;

  void add_cell(std::string_view text) { open.push_back({std::string(text), line}); }

  void end_record() {
    // One empty cell alone was in quotes, and is a missing value.
    if (open.size() == 1 ||
        std::ranges::any_of(open, [](const Cell& cell) { return !cell.text.empty(); }))
      done.push_back({open, line});
    else if (!done.empty())
      ++done.back().empty_rows_after;
    open.clear();
  }
};

struct Counter {
  std::size_t cells = 0;
  std::size_t records = 0;
  int line = 1;

  void add_cell(std::string_view /*text*/) { ++cells; }
  void end_record() { ++records; }
};

/// Gives the text to libcsv a line at a time, so that the listener knows the line.
template <class Listener>
Listener listen(std::string_view text, char separator, const std::string& path) {
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);
  Listener listener;
  const auto on_cell = [](void* cell, std::size_t size, void* self) {
    static_cast<Listener*>(self)->add_cell({static_cast<const char*>(cell), size});
  };
  const auto on_end = [](int /*terminator*/, void* self) {
    static_cast<Listener*>(self)->end_record();
  };
  const auto require = [&](bool is_sound) {
    if (!is_sound)
      Place{path, listener.line}.fail(
          "a quote is out of place or not closed; check 'separator', or quote the whole cell");
  };
  while (!text.empty()) {
    const std::size_t size = std::min(text.find('\n'), text.size() - 1) + 1;
    require(csv_parse(&parser, text.data(), size, on_cell, on_end, &listener) == size);
    text.remove_prefix(size);
    listener.line += text.empty() ? 0 : 1;
  }
  require(csv_fini(&parser, on_cell, on_end, &listener) == 0);
  return listener;
}

}  // namespace

std::string read_csv_text(const std::string& path) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  std::string text = read_file(path);
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  if (text.find('\0') != std::string::npos)
    Place{path}.fail("this is not UTF-8 text; save it as CSV in UTF-8");

  return text;
}

std::vector<CsvRecord> parse_csv(std::string_view text, char separator, const std::string& path,
                                 std::size_t most_inner) {
  if (text.size() > most_inner) {
    const auto [cells, records, lines] = listen<Counter>(text, separator, path);
    if (cells > kMostTreeNodes)
      Place{path}.fail(fmt::format("a file may have at most {} cells", kMostTreeNodes));
    if (records > 0 && cells > most_inner + (cells == records ? 0 : records) + (cells / records))
      Place{path}.fail(fmt::format("a table may have at most {} entries", most_inner));
  }
  auto records = listen<Records>(text, separator, path).done;
  if (records.empty()) Place{path}.fail("the file is empty");
  return records;
}

void require_one_length(const std::vector<CsvRecord>& records, const std::string& path) {
  for (const auto& record : records) {
    if (record.cells.size() == records[0].cells.size()) continue;
    Place{path, record.line}.fail(
        fmt::format("this line has {} cell(s), but line {} has {}; remove any note, head every "
                    "column, and check 'separator'",
                    record.cells.size(), records[0].line, records[0].cells.size()));
  }
}

std::vector<CsvRecord> read_csv(const std::string& path) {
  auto records = parse_csv(read_csv_text(path), ',', path, kMostTreeNodes);
  require_one_length(records, path);
  return records;
}

}  // namespace exactinfo
