#include "lib/document/field.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

namespace exactinfo {

Place Field::place_at(int line) const {
  return line == kOverrideLine ? Place{*file_ + " (on the command line)"} : Place{*file_, line};
}

void Field::fail(std::string_view cause) const {
  place().fail(name_.empty() ? std::string(cause) : fmt::format("{}: {}", name_, cause));
}

const std::string& Field::text() const {
  if (is_null()) fail("a value is missing");
  if (!is_scalar())
    fail(is_list() ? "expected one value, not a list" : "expected one value, not a map");
  return tree_->text;
}

Rational Field::rational() const {
  Rational value =
      params_ != nullptr ? evaluate_rational(source(), *params_) : evaluate_rational(source());
  if (value.bits() > kMostNumberBits) {
    fail(fmt::format("{} is too long; a number may have {} bits", in_quotes(text()),
                     kMostNumberBits));
  }
  return value;
}

Rational Field::non_negative() const {
  Rational value = rational();
  if (value.sign() < 0)
    fail(fmt::format("{} is negative; it must be at least 0", in_quotes(text())));
  return value;
}

std::size_t Field::whole_number(std::size_t least, std::size_t most) const {
  const Rational value = rational();
  if (!value.is_integer() || value < least || value > most) {
    fail(fmt::format("{} is out of range; expected a whole number from {} to {}", in_quotes(text()),
                     least, most));
  }
  return value.numerator().small();
}

bool Field::boolean() const {
  constexpr std::array<std::string_view, 2> kAnswers{"false", "true"};
  // YAML has three spellings of each.
  if (is("True") || is("TRUE") || is("False") || is("FALSE")) return text()[0] == 'T';
  return choice(kAnswers) == 1;
}

std::size_t Field::choice(std::span<const std::string_view> words) const {
  const auto found = std::ranges::find(words, text());
  if (found == words.end()) {
    fail(fmt::format("{} is not one of {}{}", in_quotes(text()), fmt::join(words, ", "),
                     suggestion(text(), {words.begin(), words.end()})));
  }
  return found - words.begin();
}

std::vector<Field> Field::items() const {
  if (!is_list()) fail("expected a list, such as [a, b]");
  std::vector<Field> result;
  result.reserve(tree_->children.size());
  for (const auto& child : tree_->children) {
    result.emplace_back(child, *file_, fmt::format("{}[{}]", name_, result.size()), params_);
  }
  return result;
}

Field Field::entry(const Tree& child) const {
  const bool is_included = child.kind == Tree::Kind::list && !child.text.empty();
  return {child, *file_,
          printable(is_included ? child.text : (name_.empty() ? "" : name_ + ".") + child.key),
          params_};
}

std::vector<Field> Field::entries() const {
  constexpr std::string_view kExpected = "expected entries of the form 'name: value'";
  if (!is_map() && !is_list()) fail(kExpected);
  std::vector<Field> result;
  std::set<std::string_view> seen;
  for (const auto& child : tree_->children) {
    if (is_list() && (child.kind != Tree::Kind::map || child.children.size() != 1)) {
      Field(child, *file_, name_).fail(kExpected);
    }
    const Field& added = result.emplace_back(entry(is_map() ? child : child.children[0]));
    if (!seen.insert(added.key()).second) added.fail("this name is repeated; keep one");
  }
  return result;
}

std::optional<Field> Field::find(std::string_view key) const {
  const Tree* child = tree_->find(key);
  return child == nullptr ? std::nullopt : std::optional(entry(*child));
}

Field Field::at(std::string_view key) const {
  auto found = find(key);
  if (!found) fail(fmt::format("the key '{}' is missing; add it", key));
  return std::move(*found);
}

void Field::allow_only(const std::vector<std::string>& keys) const {
  if (!is_map()) fail("expected entries of the form 'key: value'");
  for (const auto& child : tree_->children) {
    if (std::ranges::count(keys, child.key) > 0) continue;
    const std::string nearest = suggestion(child.key, keys);
    place_at(child.key_line)
        .fail(fmt::format(
            "unknown key {}{}{}", in_quotes(child.key), name_.empty() ? "" : " in " + name_,
            nearest.empty() ? fmt::format("; the keys are {}", fmt::join(keys, ", ")) : nearest));
  }
}

}  // namespace exactinfo
