#include <fmt/format.h>

#include "lib/case/case_family.hpp"
#include "lib/case/case_writer.hpp"
#include "lib/model/case_keys.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kMostSweptEntries = 10'000;

class Placeholders {
 public:
  Placeholders(const Field& root, Tree& document)
      : root_(root), sweep_(root.at("sweep")), document_(document) {}

  void add(const SweptTable& swept) {
    if (swept.kind == SweptTable::Kind::named) return replace_size(swept.name);
    const std::string_view key = kSweptNames.at(static_cast<std::size_t>(swept.kind));
    if (root_.find(key)) return;
    std::vector<std::size_t> shape;
    if (const auto variables = root_.find("variables");
        variables && swept.kind == SweptTable::Kind::joint) {
      if (variables->is_list() && std::ranges::any_of(variables->items(), &Field::is_scalar))
        variables->fail("give each variable its size, as [{A: 2}, {B: 3}], to sweep 'joint'");
      for (const auto& variable : variables->entries()) shape.push_back(size_of(variable));
    } else {
      for (const char axis : axes_under(key)) shape.push_back(size_of(axis, key));
    }
    if (swept.kind == SweptTable::Kind::strategy && !root_.find("K"))
      document_.add("K", Tree::number(size_of('z', key)));
    document_.add(key, uniform(shape, swept.kind == SweptTable::Kind::strategy)).key_line =
        sweep_.tree().key_line;
  }

 private:
  static std::size_t size_of(const Field& axis) {
    return axis.is_list() ? axis.tree().children.size() : axis.whole_number(1, kMostSweptEntries);
  }

  /// From the axis's own key, or else from a table that is given.
  std::size_t size_of(char axis, std::string_view wanted_by) const {
    const std::string_view own = key_of_axis(axis);
    if (const auto field = root_.find(own)) return size_of(*field);
    for (const char* key : {"p", "joint", "mu", "q", "r", "g"}) {
      const std::string_view axes = axes_under(key);
      const Tree* level = root_.tree().find(key);
      if (level == nullptr || axes.find(axis) == std::string_view::npos) continue;
      if (level->kind == Tree::Kind::map)
        level = level->find("weights") != nullptr ? level->find("weights") : level->find("probs");
      for (std::size_t depth = axes.find(axis); depth > 0 && level != nullptr; --depth) {
        level = level->children.empty() ? nullptr : level->children.data();
      }
      if (level != nullptr && !level->children.empty()) return level->children.size();
    }
    sweep_.fail(fmt::format("to sweep '{}', give the key '{}'", wanted_by, own));
  }

  Tree uniform(const std::vector<std::size_t>& shape, bool is_latent) const {
    std::size_t size = 1;
    for (const std::size_t length : shape) size = std::min(size * length, kMostSweptEntries + 1);
    if (shape.empty() || size == 0 || size > kMostSweptEntries) {
      sweep_.fail(fmt::format("a swept table must have from 1 to {} entries", kMostSweptEntries));
    }
    Tree values = nested(std::vector<Tree>(size, Tree::number(is_latent ? 0 : 1)), shape);
    if (is_latent) return values;
    Tree table = Tree::map();
    table.add("weights", std::move(values));
    return table;
  }

  /// A swept entry of `tables` is a size, or a list of sizes.
  void replace_size(const std::string& name) {
    const auto entries = root_.at("tables").entries();
    const Field& entry = *std::ranges::find(entries, name, &Field::key);
    std::vector<std::size_t> shape;
    for (const auto& size : entry.is_scalar() ? std::vector{entry} : entry.items())
      shape.push_back(size.whole_number(1, kMostSweptEntries));
    Tree& tables = *std::ranges::find(document_.children, "tables", &Tree::key);
    Tree& holder = tables.children[&entry - entries.data()];
    Tree& table = tables.kind == Tree::Kind::list ? holder.children[0] : holder;
    table.children = uniform(shape, false).children;
    table.kind = Tree::Kind::map;
  }

  const Field& root_;
  Field sweep_;
  Tree& document_;
};

}  // namespace

void add_placeholders(const Field& root, const std::vector<SweptTable>& tables, Tree& document) {
  Placeholders placeholders(root, document);
  for (const auto& swept : tables) placeholders.add(swept);
}

}  // namespace exactinfo
