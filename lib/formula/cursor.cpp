#include "lib/formula/cursor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace exactinfo {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";
constexpr std::size_t kContext = 70;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

std::string trimmed(std::string_view text) {
  return std::string(text.substr(0, text.find_last_not_of(kSpaces) + 1));
}

}  // namespace

std::string_view Cursor::word() const {
  const std::string_view text = rest();
  if (text.empty() || is_digit(text[0])) return {};
  // Bytes past ASCII are letters, except for 0xE2, which opens the mathematical symbols.
  const auto* end = std::find_if_not(text.begin(), text.end(), [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || (byte >= 0x80 && byte != 0xE2);
  });
  return {text.begin(), end};
}

std::string_view Cursor::numeral() const {
  const std::string_view text = rest();
  const auto digits_from = [&](std::size_t at) {
    while (at < text.size() && is_digit(text[at])) {
      const bool ends_group = at + 2 < text.size() && text[at + 1] == '_' && is_digit(text[at + 2]);
      at += ends_group ? 2 : 1;
    }
    return at;
  };
  const auto is_at = [&](std::size_t at, std::string_view any_of) {
    return at < text.size() && any_of.find(text[at]) != std::string_view::npos;
  };
  std::size_t end = digits_from(0);
  if (is_at(end, ".")) end = digits_from(end + 1);
  if (end == 0 || text.substr(0, end) == ".") return {};
  if (is_at(end, "eE")) {
    const std::size_t first = end + (is_at(end + 1, "+-") ? 2 : 1);
    if (digits_from(first) > first) end = digits_from(first);
  }
  return text.substr(0, end);
}

std::string Cursor::since(std::size_t begin) const {
  return trimmed(text_.substr(begin, position_ - begin));
}

void Cursor::advance(std::size_t count) {
  position_ = std::min(text_.size(), text_.find_first_not_of(kSpaces, position_ + count));
}

bool Cursor::take(std::string_view symbol) {
  if (!sees(symbol)) return false;
  advance(symbol.size());
  return true;
}

bool Cursor::take_word(std::string_view keyword) { return word() == keyword && take(keyword); }

void Cursor::expect(std::string_view symbol) {
  if (!take(symbol)) fail_expecting(in_quotes(symbol));
}

std::string Cursor::take_label() {
  const std::string_view label = rest().substr(0, rest().find_first_of(",;|()[]"));
  if (label.empty()) fail_expecting("a name");
  advance(label.size());
  return trimmed(label);
}

void Cursor::fail(std::size_t position, std::string_view cause) const {
  std::size_t begin = position > kContext ? position - kContext : 0;
  std::size_t end = std::min(text_.size(), position + kContext);
  while (begin > 0 && continues_character(text_[begin])) --begin;
  while (end < text_.size() && continues_character(text_[end])) ++end;
  std::string line(text_.substr(begin, end - begin));
  std::replace_if(line.begin(), line.end(), [](unsigned char byte) { return byte < ' '; }, ' ');
  const auto column = std::count_if(text_.begin() + begin, text_.begin() + position,
                                    [](char byte) { return !continues_character(byte); });
  source_.place.fail(fmt::format("{}\n    {}\n    {}^", cause, line, std::string(column, ' ')));
}

void Cursor::fail_expecting(std::string_view expected) const {
  std::string_view remedy;
  if (at_end()) {
    if (expected == "')'") remedy = " (inside a YAML list [...], put the expression in quotes)";
  } else if (sees("=")) {
    remedy = " (equality is '==')";
  } else if (sees("*")) {
    remedy = " (a power is '^')";
  } else if (sees(",")) {
    remedy = " (decimals take a point, not a comma)";
  } else if (sees("&") || sees("||") || sees("!")) {
    remedy = " (write 'and', 'or' and 'not')";
  } else if (!word().empty() || !numeral().empty() || sees("(")) {
    remedy = " (a product needs '*')";
  }
  fail(position_, fmt::format("expected {}{}", expected, remedy));
}

}  // namespace exactinfo
