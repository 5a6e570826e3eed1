#pragma once

#include "lib/formula/syntax.hpp"

namespace exactinfo {

/// A position in the text of an expression. It always rests on the start of a token.
class Cursor {
 public:
  explicit Cursor(const SourceText& source) : source_(source), text_(source.text) { advance(0); }

  std::size_t position() const { return position_; }
  bool at_end() const { return position_ == text_.size(); }
  bool sees(std::string_view symbol) const { return rest().starts_with(symbol); }
  /// The name or keyword here; empty if there is none.
  std::string_view word() const;
  /// The decimal number here; empty if there is none.
  std::string_view numeral() const;
  /// The text from `begin` to here.
  std::string since(std::size_t begin) const;

  void advance(std::size_t count);
  bool take(std::string_view symbol);
  bool take_word(std::string_view keyword);
  void expect(std::string_view symbol);
  /// A label, which may hold any character except brackets and separators.
  std::string take_label();

  [[noreturn]] void fail(std::size_t position, std::string_view cause) const;
  /// Fails here, saying what was expected and what to do about some common slips.
  [[noreturn]] void fail_expecting(std::string_view expected) const;

 private:
  std::string_view rest() const { return text_.substr(position_); }

  const SourceText& source_;
  std::string_view text_;
  std::size_t position_ = 0;
};

}  // namespace exactinfo
