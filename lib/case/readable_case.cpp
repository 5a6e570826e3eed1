#include "lib/case/case_writer.hpp"

namespace exactinfo {
namespace {

void gather(Tree& tree, std::vector<Tree*>& leaves) {
  if (tree.is_scalar()) leaves.push_back(&tree);
  for (auto& child : tree.children) gather(child, leaves);
}

/// Divides each row of weights by its sum, unless some row has none.
bool to_fractions(Tree& weights, bool sums_as_whole) {
  if (!sums_as_whole && !weights.children[0].is_scalar()) {
    bool all = true;
    for (auto& row : weights.children) all = to_fractions(row, false) && all;
    return all;
  }
  std::vector<Tree*> entries;
  gather(weights, entries);
  Integer sum;
  for (const Tree* entry : entries) sum += Integer::from_digits(entry->text);
  if (sum.is_zero()) return false;
  for (Tree* entry : entries) entry->text = Rational(Integer::from_digits(entry->text), sum).text();
  return true;
}

/// Only a table is a map whose first key is `weights` and holds lists of numbers.
void simplify(Tree& tree, bool sums_as_whole) {
  const Tree* weights = tree.find("weights");
  if (weights == nullptr || weights->kind != Tree::Kind::list) {
    for (auto& child : tree.children) simplify(child, false);
    return;
  }
  Tree& data = tree.children[0];
  if (!to_fractions(data, sums_as_whole) || tree.children.size() > 1) return;
  tree.kind = Tree::Kind::list;
  tree.children = std::vector(std::move(data.children));
}

}  // namespace

Tree write_readable_instance(const Instance& instance) {
  Tree root = write_instance(instance);
  for (auto& entry : root.children) simplify(entry, entry.key == "joint");
  const bool has_plain_mu =
      instance.source_support() && instance.logits_under("mu") == nullptr &&
      same_law(instance.source_support()->mu[0], Table::uniform(1, instance.inputs.size)[0]);
  std::erase_if(root.children, [&](const Tree& entry) {
    const bool is_count = entry.is_scalar() && (entry.key == "inputs" || entry.key == "outputs");
    const bool is_zero = entry.text == "0" && (entry.key == "beta" || entry.key == "lambda");
    return is_count || is_zero || entry.key == "version" ||
           (entry.key == "distance" && instance.tolerance.distance == Distance::strong) ||
           (entry.key == "unit" && instance.unit == Unit::nats) ||
           (entry.key == "mu" && has_plain_mu) ||
           (entry.key == "K" && entry.text == "1" && !instance.strategy);
  });
  return root;
}

}  // namespace exactinfo
