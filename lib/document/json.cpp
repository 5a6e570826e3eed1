#include "lib/document/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lib/base/error.hpp"
#include "lib/document/files.hpp"

namespace exactinfo {
namespace {

using Json = nlohmann::json;

/// Events, not a parsed value: that would round numbers and hide repeated keys.
class JsonEvents final : public nlohmann::json_sax<Json> {
 public:
  explicit JsonEvents(const std::string& file) : file_(file), builder_(file) {}
  Tree take() { return builder_.take(); }

  bool null() override { return add({}); }
  bool boolean(bool value) override { return add(Tree::boolean(value)); }
  bool number_integer(number_integer_t value) override { return literal(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return literal(std::to_string(value)); }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    return literal(text);
  }
  bool string(string_t& text) override { return add(Tree::string(text)); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Tree::Kind::map); }
  bool start_array(std::size_t /*size*/) override { return open(Tree::Kind::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(string_t& text) override {
    builder_.key(text, 0);
    return true;
  }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view message = error.what();
    Place{file_}.fail("not valid JSON: " + printable(message.substr(message.find("] ") + 2, 200)));
  }

 private:
  bool literal(std::string text) { return add(Tree::of(Tree::Kind::literal, std::move(text))); }
  bool add(Tree tree) {
    builder_.value(std::move(tree), 0);
    return true;
  }
  bool open(Tree::Kind kind) {
    builder_.open(kind, 0);
    return true;
  }
  bool close() {
    builder_.close();
    return true;
  }

  const std::string& file_;
  TreeBuilder builder_;
};

/// Each value but the first follows a comma, or is the first of a list or a map.
std::size_t count_values(std::string_view text) {
  std::size_t count = 1;
  bool is_quoted = false;
  for (std::size_t i = 0; i + 1 < text.size() && count <= kMostTreeNodes; ++i) {
    if (text[i] == '\\') {
      ++i;
    } else if (text[i] == '"') {
      is_quoted = !is_quoted;
    } else if (!is_quoted && (text[i] == ',' || (text[i] == '[' && text[i + 1] != ']') ||
                              (text[i] == '{' && text[i + 1] != '}'))) {
      ++count;
    }
  }
  return count;
}

std::string escaped(const std::string& text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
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

Tree parse_json(std::string_view text, const std::string& file) {
  // The parser would take a NUL for the end of the file.
  if (text.find('\0') != std::string_view::npos)
    Place{file}.fail("not valid JSON: it has a NUL byte");
  if (text.size() > kMostTreeNodes) require_few_nodes(count_values(text), {file});
  JsonEvents events(file);
  Json::sax_parse(text, &events);
  return events.take();
}

bool fits_limits(std::string_view text) {
  return text.size() <= kLargestFile &&
         (text.size() <= kMostTreeNodes || count_values(text) <= kMostTreeNodes);
}

std::string as_utf8(const std::string& text) {
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  return is_ascii ? text : Json::parse(escaped(text)).get<std::string>();
}

std::string to_json(const Tree& tree) {
  std::string out;
  write(tree, 0, out);
  return out;
}

}  // namespace exactinfo
