#include "lib/table_file/table_files.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <set>

#include "lib/case/case_writer.hpp"
#include "lib/case/table_reader.hpp"
#include "lib/document/files.hpp"
#include "lib/model/case_keys.hpp"
#include "lib/number_text/decimal.hpp"
#include "lib/output/file_writer.hpp"
#include "lib/table_file/label_join.hpp"
#include "lib/table_file/npy_format.hpp"
#include "lib/table_file/spelling.hpp"
#include "lib/table_file/table_notes.hpp"

namespace exactinfo {
namespace {

using Words = std::vector<std::string>;

/// The options of each kind of file, by its extension.
const std::map<std::string, Words>& file_options() {
  static const Words text{"axes",  "columns", "count",     "decimal_point",  "header",
                          "index", "missing", "separator", "similar_labels", "totals"};
  static const std::map<std::string, Words> options{{".npy", {"axes"}},
                                                    {".npz", {"axes", "key"}},
                                                    {".csv", text},
                                                    {".tsv", text},
                                                    {".txt", text}};
  return options;
}

/// The key that labels each axis of the tables under a key of the case.
Words roles_under(const Field& section, const Field& root) {
  Words names;
  const auto variables = root.find("variables");
  if (!variables || section.key() != "joint") {
    for (const char axis : axes_under(section.key())) names.emplace_back(key_of_axis(axis));
    return names;
  }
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

/// Moves each axis whose column is named as a role to that role. The others keep their order.
void bind_by_name(const LabelledTable& table, const Words& roles, std::vector<std::size_t>& order) {
  if (roles.size() != order.size()) return;
  // Names that differ only in case, such as n and N, are told apart if they can be.
  const auto role_of = [&](std::size_t axis) -> std::size_t {
    const std::string& heading = table.axes[axis].heading;
    const auto exact = std::ranges::find(roles, heading);
    return (exact != roles.end() ? exact : std::ranges::find(roles, folded(heading), folded)) -
           roles.begin();
  };
  std::vector<std::optional<std::size_t>> bound(roles.size());
  std::vector<std::size_t> unnamed;
  for (const std::size_t axis : order) {
    const std::size_t role = role_of(axis);
    if (role < roles.size() && !bound[role]) {
      bound[role] = axis;
    } else {
      unnamed.push_back(axis);
    }
  }
  auto next = unnamed.begin();
  for (std::size_t role = 0; role < roles.size(); ++role)
    order[role] = bound[role] ? *bound[role] : *next++;
}

/// Makes the file's axes the table's. A wide file of one row or one column may be a plain list.
void orient(LabelledTable& table, const Field& options, const Words& roles) {
  const auto stated = axis_order(options, table.axes.size());
  auto order = stated;
  bind_by_name(table, roles, order);
  if (const auto axes = options.find("axes"); axes && order != stated)
    axes->fail("this contradicts the names of the file's columns; remove it, or rename them");
  if (!table.is_long && roles.size() <= 1) {
    const auto single = std::ranges::find(
        order, 1, [&](std::size_t axis) { return table.axes[axis].labels.size(); });
    if (single != order.end()) order.erase(single);
  }
  auto axes = std::exchange(table.axes, {});
  const auto positions = std::exchange(table.positions, {});
  for (const std::size_t axis : order) table.axes.push_back(std::move(axes[axis]));
  for (std::size_t value = 0; value < table.values.size(); ++value) {
    for (const std::size_t axis : order)
      table.positions.push_back(positions[(value * axes.size()) + axis]);
  }
}

PlacedTable read_sheet(const Mention& mention, const Field& root, const Field& options) {
  Words listed;
  for (const auto& role : mention.roles)
    std::ranges::move(listed_labels(root, role), std::back_inserter(listed));
  LabelledTable table = read_csv_table(mention.path, options, listed, mention.roles.size() <= 1);
  if (table.is_long && !options.find("weights") && !options.find("probs"))
    options.fail("a long table adds up its lines, so it must be of 'weights' or 'probs'");
  orient(table, options, mention.roles);
  return {std::move(table), mention.roles, mention.name->key == "got", {mention.path}};
}

/// An array of fewer axes than roles, such as a flat strategy, has the last of them.
void check_positions(const std::vector<std::size_t>& shape, const Words& roles, const Place& place,
                     const LabelJoin& join) {
  if (!roles.empty() && shape.size() > roles.size()) return;
  for (std::size_t i = 0; i < shape.size(); ++i) {
    const std::string role = roles.empty() ? "" : roles[roles.size() - shape.size() + i];
    join.require_settled_order(role, shape[i], place);
  }
}

/// Has the join approve each list of values in `field`, since it can only be matched by position.
void check_typed_lists(const Field& field, const Words& roles, const LabelJoin& join) {
  const Words options{"axes", "columns", "index"};
  if (field.is_list() && std::ranges::count(options, field.key()) > 0) return;
  std::vector<std::size_t> shape;
  const Tree* level = &field.tree();
  for (; level->kind == Tree::Kind::list && !level->children.empty();
       level = level->children.data())
    shape.push_back(level->children.size());
  if (level->is_scalar()) return check_positions(shape, roles, field.key_place(), join);
  if (field.is_null()) return;
  for (const auto& part : field.is_map() ? field.entries() : field.items())
    check_typed_lists(part, roles, join);
}

/// Whether the graph tells inputs by their position, not by their names.
bool is_positional_graph(const Field& graph) {
  if (!graph.is_list()) return !graph.is("complete");
  return std::ranges::any_of(graph.tree().children, [](const Tree& edge) {
    return !edge.children.empty() && parse_decimal(edge.children[0].text);
  });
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
  if (mentions.empty()) return {};
  std::vector<const PlacedTable*> placed;
  for (auto& mention : mentions) {
    if (mention.extension == ".npy" || mention.extension == ".npz") continue;
    mention.labelled = read_sheet(mention, root, Field(*mention.table, case_path));
    placed.push_back(&*mention.labelled);
  }
  const LabelJoin join(root, placed);
  for (const auto& section : root.entries()) {
    const Words roles = roles_under(section, root);
    if (!roles.empty() || section.key() == "tables" || section.key() == "crosscheck")
      check_typed_lists(section, roles, join);
    if (section.key() == "graph" && is_positional_graph(section))
      join.require_settled_order("inputs", 0, section.key_place());
  }
  std::vector<std::string> notes;
  for (const auto& mention : mentions) {
    StoredArray array = mention.labelled ? join.arrange(*mention.labelled)
                                         : read_numpy(mention, Field(*mention.table, case_path));
    if (!mention.labelled) check_positions(array.shape, mention.roles, {mention.path}, join);
    notes.push_back(mention.labelled ? note_on_sheet(*mention.labelled, array, join)
                                     : note_on_array(mention.path, array, mention.roles));
    replace(mention, std::move(array));
  }
  join.declare(document);
  return notes;
}

}  // namespace exactinfo
