#include "lib/output/tree_difference.hpp"

#include <fmt/format.h>
#include <map>

namespace exactinfo {
namespace {

std::string brief_form(const Tree& tree) {
  if (tree.kind == Tree::Kind::string) return in_quotes(tree.text);
  if (tree.kind == Tree::Kind::literal) return tree.text.substr(0, 40);
  if (tree.kind == Tree::Kind::list) return fmt::format("a list of {}", tree.children.size());
  return tree.kind == Tree::Kind::map ? "a map" : "null";
}

std::map<std::string_view, const Tree*> by_key(const Tree& tree) {
  std::map<std::string_view, const Tree*> children;
  for (const auto& child : tree.children) children.emplace(child.key, &child);
  return children;
}

}  // namespace

std::optional<std::string> difference(const Tree& found, const Tree& expected,
                                      const std::string& path) {
  const bool is_list = expected.kind == Tree::Kind::list;
  if (found.kind != expected.kind || found.text != expected.text ||
      (is_list && found.children.size() != expected.children.size())) {
    return fmt::format("{} is {}, but should be {}", path.empty() ? "the file" : path,
                       brief_form(found), brief_form(expected));
  }
  if (is_list) {
    for (std::size_t i = 0; i < expected.children.size(); ++i) {
      const Tree* id = expected.children[i].find("id");
      const std::string inner =
          fmt::format("{}[{}]", path, id ? printable(id->text) : std::to_string(i));
      if (auto first = difference(found.children[i], expected.children[i], inner)) return first;
    }
    return std::nullopt;
  }
  auto unmatched = by_key(found);
  const std::string prefix = path.empty() ? "" : path + ".";
  for (const auto& child : expected.children) {
    const auto match = unmatched.extract(child.key);
    if (match.empty()) return prefix + printable(child.key) + " is missing";
    if (auto first = difference(*match.mapped(), child, prefix + printable(child.key)))
      return first;
  }
  if (unmatched.empty()) return std::nullopt;
  return prefix + in_quotes(unmatched.begin()->first) + " should not be there";
}

}  // namespace exactinfo
