#include "lib/io/table_files.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <set>

#include "lib/io/case_writer.hpp"
#include "lib/io/files.hpp"
#include "lib/io/label_join.hpp"
#include "lib/io/npy_format.hpp"
#include "lib/io/table_reader.hpp"

namespace exactinfo {
namespace {

using Words = std::vector<std::string>;

/// The options of each kind of file, by its extension.
const std::map<std::string, Words>& file_options() {
  static const std::map<std::string, Words> options{
      {".npy", {"axes"}},
      {".npz", {"axes", "key"}},
      {".csv",
       {"axes", "columns", "count", "decimal_point", "header", "index", "separator",
        "similar_labels", "totals"}}};
  return options;
}

/// The key that labels each axis of the tables under a key of the case.
Words roles_under(const Field& section, const Field& root) {
  static const std::map<std::string, Words> roles{{"mu", {"inputs"}},
                                                  {"p", {"inputs", "outputs"}},
                                                  {"joint", {"inputs", "outputs"}},
                                                  {"q", {"inputs", "outputs", "K"}},
                                                  {"encoders", {"inputs", "outputs", "K"}},
                                                  {"r", {"inputs", "K"}},
                                                  {"routers", {"inputs", "K"}},
                                                  {"g", {"inputs", "K", "outputs"}},
                                                  {"decoders", {"inputs", "K", "outputs"}}};
  const auto variables = root.find("variables");
  if (!variables || section.key() != "joint")
    return roles.contains(section.key()) ? roles.at(section.key()) : Words();
  Words names;
  for (const auto& variable : variables->tree().children) {
    names.push_back(variables->is_map()         ? variable.key
                    : variable.children.empty() ? variable.text
                                                : variable.children[0].key);
  }
  return names;
}

/// A file that the case names.
struct Mention {
  Tree* name;
  Tree* table;  ///< The map that holds the name and its options.
  Words roles;
  std::string path;
  std::string extension;
  std::optional<PlacedTable> labelled = std::nullopt;
};

void find_mentions(Tree& holder, const Words& roles, const std::string& case_path,
                   std::deque<Mention>& mentions) {
  for (auto& child : holder.children) {
    find_mentions(child, roles, case_path, mentions);
    const bool is_table = std::ranges::count(kRowKindNames, child.key) > 0;
    if (!child.is_scalar() || (!is_table && child.key != "got")) continue;
    const std::string extension = lowercase_extension(child.text);
    if (!file_options().contains(extension)) continue;
    mentions.push_back({&child, &holder, roles,
                        (std::filesystem::path(case_path).parent_path() / child.text).string(),
                        extension});
    return;  // Including a file moves the other entries of its map.
  }
}

/// Makes the file's axes the table's. A wide file of one row or one column may be a plain list.
void orient(LabelledTable& table, const Field& options, std::size_t wanted_axes) {
  auto order = axis_order(options, table.axes.size());
  if (!table.is_long && wanted_axes <= 1) {
    const auto single = std::ranges::find(
        order, 1, [&](std::size_t axis) { return table.axes[axis].labels.size(); });
    if (single != order.end()) order.erase(single);
  }
  LabelledTable result{
      {}, std::move(table.values), {}, table.is_long, table.may_have_similar_labels};
  for (const std::size_t axis : order) result.axes.push_back(std::move(table.axes[axis]));
  for (std::size_t value = 0; value < result.values.size(); ++value) {
    for (const std::size_t axis : order)
      result.positions.push_back(table.positions[(value * table.axes.size()) + axis]);
  }
  table = std::move(result);
}

StoredArray read_numpy(const Mention& mention, const Field& options) {
  const auto key = options.find("key");
  StoredArray array =
      parse_npy(mention.extension == ".npy" ? read_file(mention.path)
                                            : read_npz_member(mention.path, key ? key->text() : "",
                                                              sizeof(double) * kMostStoredEntries),
                {mention.path});
  const auto order = axis_order(options, array.shape.size());
  return transposed(std::move(array), order);
}

void replace(const Mention& mention, StoredArray array) {
  Tree data = to_tree(array, mention.name->line);
  data.key = mention.name->key;
  data.key_line = mention.name->key_line;
  if (!data.is_scalar()) data.text = mention.path;
  *mention.name = std::move(data);
  for (const auto& option : file_options().at(mention.extension)) mention.table->remove(option);
  if (array.type && mention.table->find("dtype") == nullptr)
    mention.table->add("dtype", Tree::string(name(*array.type)));
}

}  // namespace

std::vector<std::string> include_table_files(Tree& document, const std::string& case_path) {
  const Field root(document, case_path);
  std::deque<Mention> mentions;
  for (auto& section : document.children)
    find_mentions(section, roles_under(Field(section, case_path), root), case_path, mentions);
  std::vector<const PlacedTable*> placed;
  std::vector<std::string> notes;
  for (auto& mention : mentions) {
    if (mention.extension != ".csv") continue;
    const Field options(*mention.table, case_path);
    if (options.find("columns") && !options.find("weights") && !options.find("probs"))
      options.fail("a long table adds up its lines, so it must be of 'weights' or 'probs'");
    LabelledTable table = read_csv_table(mention.path, options);
    notes.insert(notes.end(), table.notes.begin(), table.notes.end());
    orient(table, options, mention.roles.size());
    placed.push_back(&mention.labelled.emplace(
        PlacedTable{std::move(table), mention.roles, mention.name->key == "got", {mention.path}}));
  }
  const LabelJoin join(root, placed);
  for (const auto& mention : mentions) {
    replace(mention, mention.labelled ? join.arrange(*mention.labelled)
                                      : read_numpy(mention, Field(*mention.table, case_path)));
  }
  join.declare(document);
  return notes;
}

}  // namespace exactinfo
