#pragma once

#include "lib/document/tree.hpp"
#include "lib/formula/constants.hpp"

namespace exactinfo {

/// The line given to a value that came from the command line.
constexpr int kOverrideLine = -1;

/// The most bits in a number of a case. In decimal it then stays within kMostTypedDigits.
constexpr std::size_t kMostNumberBits = 320'000;

/// A part of a document that knows where it is, and so can refuse to be what it is not.
/// It refers to the tree and to the name of the file.
class Field {
 public:
  Field(const Tree& tree, const std::string& file, std::string name = "",
        const Constants* params = nullptr)
      : tree_(&tree), file_(&file), name_(std::move(name)), params_(params) {}

  const Tree& tree() const { return *tree_; }
  const std::string& key() const { return tree_->key; }
  bool is_scalar() const { return tree_->is_scalar(); }
  bool is_list() const { return tree_->kind == Tree::Kind::list; }
  bool is_map() const { return tree_->kind == Tree::Kind::map; }
  bool is_null() const { return tree_->kind == Tree::Kind::null; }
  bool is(std::string_view word) const { return is_scalar() && tree_->text == word; }

  /// Another tree under the same name.
  Field standing_for(const Tree& other) const { return {other, *file_, name_, params_}; }

  Place place() const { return place_at(tree_->line); }
  Place key_place() const { return place_at(tree_->key_line); }
  /// Throws an InputError that names the file, the line and this field.
  [[noreturn]] void fail(std::string_view cause) const;

  const std::string& text() const;
  SourceText source() const { return {text(), place()}; }
  Rational rational() const;
  Rational non_negative() const;
  std::size_t whole_number(std::size_t least, std::size_t most) const;
  bool boolean() const;
  /// The index of this word among `words`.
  std::size_t choice(std::span<const std::string_view> words) const;

  std::vector<Field> items() const;
  /// The entries of a map, or of a list of maps with one entry each, which keeps its order in JSON.
  std::vector<Field> entries() const;
  std::optional<Field> find(std::string_view key) const;
  Field at(std::string_view key) const;
  /// Fails on any other key, suggesting the nearest.
  void allow_only(const std::vector<std::string>& keys) const;

 private:
  Place place_at(int line) const;
  Field entry(const Tree& child) const;

  const Tree* tree_;
  const std::string* file_;
  std::string name_;
  const Constants* params_;  ///< The names that its numbers may use.
};

}  // namespace exactinfo
