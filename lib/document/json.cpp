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

}  // namespace exactinfo
