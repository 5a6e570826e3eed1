#include "lib/output/json_writer.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace exactinfo {
namespace {

std::string escaped(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void write(const Tree& tree, std::size_t indent, std::string& out) {
  if (tree.kind == Tree::Kind::null || tree.is_scalar()) {
    out += tree.kind == Tree::Kind::string ? escaped(tree.text)
           : tree.is_scalar()              ? tree.text
                                           : "null";
    return;
  }
  const bool is_map = tree.kind == Tree::Kind::map;
  const bool is_flat = std::ranges::all_of(tree.children, [&](const Tree& child) {
    return !is_map && child.text.find(' ') == std::string::npos &&
           (child.is_scalar() || child.kind == Tree::Kind::null);
  });
  out += is_map ? '{' : '[';
  for (const auto& child : tree.children) {
    if (&child != tree.children.data()) out += is_flat ? ", " : ",";
    if (!is_flat) out.append("\n").append(indent + 1, ' ');
    if (is_map) out += escaped(child.key) + ": ";
    write(child, indent + 1, out);
  }
  if (!is_flat) out.append("\n").append(indent, ' ');
  out += is_map ? '}' : ']';
}

}  // namespace

std::string as_utf8(const std::string& text) {
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  return is_ascii ? text : nlohmann::json::parse(escaped(text)).get<std::string>();
}

std::string to_json(const Tree& tree) {
  std::string out;
  write(tree, 0, out);
  return out;
}

}  // namespace exactinfo
