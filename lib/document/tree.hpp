#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/error.hpp"

namespace exactinfo {

constexpr std::size_t kDeepestTree = 64;
constexpr std::size_t kMostTreeNodes = 5'000'000;

/// A YAML or JSON document. Numbers keep their text, so nothing is rounded on the way in.
struct Tree {
  enum class Kind : std::uint8_t { null, string, literal, list, map };

  Kind kind = Kind::null;
  int line = 0;
  int key_line = 0;
  std::string key;   ///< Its key, if it is in a map.
  std::string text;  ///< Of a string or a literal; for a list, the file it came from, if any.
  std::vector<Tree> children;

  static Tree of(Kind kind, std::string text = {});
  static Tree string(std::string_view text) { return of(Kind::string, std::string(text)); }
  static Tree number(std::size_t value) { return of(Kind::literal, std::to_string(value)); }
  static Tree boolean(bool value) { return of(Kind::literal, value ? "true" : "false"); }
  static Tree list() { return of(Kind::list); }
  static Tree map() { return of(Kind::map); }
  static Tree strings(const std::vector<std::string>& texts);

  bool is_scalar() const { return kind == Kind::string || kind == Kind::literal; }
  const Tree* find(std::string_view name) const;
  /// The number of its nodes.
  std::size_t size() const;
  /// These append a child, and return it.
  Tree& push(Tree child) { return children.emplace_back(std::move(child)); }
  Tree& add(std::string_view name, Tree child);
  void remove(std::string_view name);
  /// Puts it and all its parts on one line.
  void set_lines(int number);
};

/// Fails at the place if a file has this many values. A reader counts a large file before it builds
/// anything, so that a refusal needs little memory.
void require_few_nodes(std::size_t nodes, const Place& place);

/// How many a scalar counts for: one more for each 64 bytes, so that aliases cannot multiply a
/// text.
constexpr std::size_t nodes_of_text(std::size_t bytes) { return 1 + (bytes / 64); }

/// Assembles a tree from a parser's events. It throws InputError for a repeated key, and past the
/// limits above.
class TreeBuilder {
 public:
  explicit TreeBuilder(std::string file) : file_(std::move(file)) {}

  bool expects_key() const;
  void key(std::string text, int line);
  void value(Tree tree, int line);
  void open(Tree::Kind kind, int line);
  /// Ends a list or a map, and returns it. The reference holds until the next call.
  const Tree& close();
  Tree take() { return std::move(root_); }

 private:
  void label(Tree& tree, int line);
  void count(const Tree& tree, std::size_t depth, int line);
  Tree& attach(Tree tree);

  std::string file_;
  Tree root_;
  std::vector<Tree> open_;
  std::optional<std::pair<std::string, int>> key_;
  std::size_t nodes_ = 0;
};

}  // namespace exactinfo
