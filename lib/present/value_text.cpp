#include "lib/present/value_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lib/number/compare.hpp"
#include "lib/number_text/decimal.hpp"
#include "lib/number_text/exact_text.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kShortFractionBits = 32;
constexpr std::size_t kMostGridRows = 24;
constexpr std::size_t kMostGridColumns = 16;

/// The proved digits, with the bounds if they are fewer than were asked for.
std::string digits_text(const Real& value, int digits) {
  if (value.is_undefined()) return "undefined";
  if (value.kind() == Real::Kind::unknown) return "undecided";
  const Decimals decimals = to_decimals(value, digits);
  if (decimals.is_complete) return *decimals.nearest;
  const std::string bounds = fmt::format("[{}, {}]", decimals.lower, decimals.upper);
  return decimals.nearest ? fmt::format("{}  in {}", *decimals.nearest, bounds) : bounds;
}

/// An infinity, a short fraction or a short decimal.
std::optional<std::string> short_exact(const Real& value) {
  if (value.is_infinite()) return to_decimals(value).nearest;
  if (value.is_constant() && value.constant().bits() <= kShortFractionBits)
    return value.constant().text();
  const Decimals decimals = to_decimals(value);
  return decimals.lower == decimals.upper ? std::optional(decimals.lower) : std::nullopt;
}

}  // namespace

std::string brief_text(const Real& value, int digits) {
  if (const auto exact = short_exact(value)) return *exact;
  if (!value.is_finite() && value.kind() != Real::Kind::one_sided)
    return digits_text(value, digits);
  const Decimals decimals = to_decimals(value, digits);
  if (decimals.is_complete) return fmt::format("~{}", *decimals.nearest);
  return fmt::format("[{}, {}]", decimals.lower, decimals.upper);
}

std::string bound_text(const Real& value, bool is_upper, int digits) {
  if (const auto exact = short_exact(value)) return *exact;
  const Decimals decimals = to_decimals(value, digits - kBoundDigits);
  return is_upper ? decimals.upper : decimals.lower;
}

std::string full_text(const Real& value, Unit unit, int digits, std::size_t longest) {
  std::string text = digits_text(value, digits);
  const auto exact = exact_text(value, unit);
  if (exact && *exact != text && exact->size() <= longest) text += "  = " + *exact;
  return text;
}

std::vector<std::string> grid_lines(const Latent& latent, const Instance& instance) {
  const Source& source = *instance.source;
  const auto differs = [&](std::size_t x, std::size_t y) {
    return source.is_live(x, y) &&
           latent[source.cell(x, y)] != (*instance.strategy)[source.cell(x, y)];
  };
  const std::size_t columns = std::min(source.outputs(), kMostGridColumns);
  std::vector<std::vector<std::string>> grid{{"x \\ y"}};
  for (std::size_t y = 0; y < columns; ++y) grid[0].push_back(printable(instance.outputs.name(y)));
  for (std::size_t x = 0; x < source.inputs() && grid.size() <= kMostGridRows; ++x) {
    bool any_differs = false;
    for (std::size_t y = 0; y < source.outputs(); ++y) any_differs = any_differs || differs(x, y);
    if (source.inputs() > kMostGridRows && !any_differs) continue;
    auto& row = grid.emplace_back(1, printable(instance.inputs.name(x)));
    for (std::size_t y = 0; y < columns; ++y) {
      const std::string label = printable(instance.labels.name(latent[source.cell(x, y)]));
      row.push_back(source.is_live(x, y) ? label + (differs(x, y) ? "*" : "") : "-");
    }
  }

  std::vector<std::string> lines(grid.size());
  for (std::size_t column = 0; column <= columns; ++column) {
    std::size_t width = 0;
    for (const auto& row : grid)
      width = std::max(width, column == columns ? 0 : row[column].size() + 2);
    for (std::size_t i = 0; i < grid.size(); ++i)
      lines[i] += fmt::format("{:<{}}", grid[i][column], width);
  }
  if (columns < source.outputs() || grid.size() <= source.inputs()) {
    lines.emplace_back("(shown in part; the certificate has all of it)");
  }
  return lines;
}

std::string_view truth_text(Truth truth) {
  if (truth.is_unknown()) return "undecided";
  if (truth.is_undefined()) return "undefined";
  return truth.is_true() ? "true" : "false";
}

std::string count_text(const Integer& count, int digits) {
  constexpr std::size_t kMostBits = 50;
  if (count.bits() > kMostBits) return *to_decimals(count, digits).nearest;
  std::string text = count.text();
  for (std::size_t at = text.size(); at > 3; at -= 3) text.insert(at - 3, ",");
  return text;
}

}  // namespace exactinfo
