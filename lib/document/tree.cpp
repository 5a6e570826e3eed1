#include "lib/document/tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "lib/base/error.hpp"

namespace exactinfo {

Tree Tree::of(Kind kind, std::string text) {
  Tree tree;
  tree.kind = kind;
  tree.text = std::move(text);
  return tree;
}

Tree Tree::strings(const std::vector<std::string>& texts) {
  Tree tree = list();
  for (const auto& text : texts) tree.push(string(text));
  return tree;
}

const Tree* Tree::find(std::string_view name) const {
  const auto found = std::ranges::find(children, name, &Tree::key);
  return kind != Kind::map || found == children.end() ? nullptr : &*found;
}

std::size_t Tree::size() const {
  std::size_t count = 1;
  for (const Tree& child : children) count += child.size();
  return count;
}

Tree& Tree::add(std::string_view name, Tree child) {
  child.key = name;
  return push(std::move(child));
}

void Tree::remove(std::string_view name) {
  std::erase_if(children, [&](const Tree& child) { return child.key == name; });
}

void Tree::set_lines(int number) {
  line = number;
  for (auto& child : children) child.set_lines(number);
}

void require_few_nodes(std::size_t nodes, const Place& place) {
  if (nodes > kMostTreeNodes)
    place.fail(fmt::format("a file may hold at most {} values, counting what aliases repeat",
                           kMostTreeNodes));
}

bool TreeBuilder::expects_key() const {
  return !open_.empty() && open_.back().kind == Tree::Kind::map && !key_;
}

void TreeBuilder::key(std::string text, int line) { key_.emplace(std::move(text), line); }

void TreeBuilder::label(Tree& tree, int line) {
  if (expects_key()) {
    Place{file_, line}.fail("a key must be plain text; put an expression with brackets in quotes");
  }
  count(tree, open_.size(), line);
  tree.line = line;
  std::tie(tree.key, tree.key_line) =
      std::exchange(key_, std::nullopt).value_or(std::pair("", line));
}

void TreeBuilder::count(const Tree& tree, std::size_t depth, int line) {
  nodes_ += nodes_of_text(tree.text.size() + tree.key.size());
  if (depth >= kDeepestTree) {
    Place{file_, line}.fail(fmt::format("lists and maps may nest at most {} deep", kDeepestTree));
  }
  if (nodes_ > kMostTreeNodes) require_few_nodes(nodes_, {file_, line});
  for (const auto& child : tree.children) count(child, depth + 1, line);
}

Tree& TreeBuilder::attach(Tree tree) {
  return open_.empty() ? root_ = std::move(tree) : open_.back().push(std::move(tree));
}

void TreeBuilder::value(Tree tree, int line) {
  label(tree, line);
  attach(std::move(tree));
}

void TreeBuilder::open(Tree::Kind kind, int line) {
  Tree tree = Tree::of(kind);
  label(tree, line);
  open_.push_back(std::move(tree));
}

const Tree& TreeBuilder::close() {
  Tree tree = std::move(open_.back());
  open_.pop_back();
  std::map<std::string_view, const Tree*> seen;
  for (const auto& child : tree.children) {
    if (tree.kind == Tree::Kind::map && !seen.emplace(child.key, &child).second) {
      Place{file_, child.key_line}.fail(
          fmt::format("the key {} is repeated; keep one", in_quotes(child.key)));
    }
  }
  return attach(std::move(tree));
}

}  // namespace exactinfo
