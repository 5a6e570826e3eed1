#include "lib/report/drawing.hpp"

#include <fmt/format.h>

#include <cmath>

#include "lib/number_text/decimal.hpp"
#include "lib/present/value_text.hpp"

namespace exactinfo {

Element new_sheet(double width, double height) {
  Element sheet("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                        {"viewBox", fmt::format("0 0 {:.0f} {:.0f}", width, height)},
                        {"width", std::round(width)},
                        {"height", std::round(height)},
                        {"font-family", "Helvetica, Arial, sans-serif"},
                        {"font-size", 12}});
  sheet.add("rect", {{"width", width}, {"height", height}, {"fill", "white"}});
  return sheet;
}

Element add_label(const Element& sheet, double x, double y, std::string_view text,
                  const char* anchor) {
  return sheet.add("text", {{"x", x}, {"y", y + 4}, {"text-anchor", anchor}, {"fill", ink::kBlack}},
                   text);
}

std::string shortened(std::string_view text, std::size_t most) {
  std::vector<std::size_t> starts;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if ((text[i] & 0xC0) != 0x80) starts.push_back(i);
  }
  if (starts.size() <= most) return std::string(text);
  return fmt::format("{}…{}", text.substr(0, starts[(most - 1) / 2]),
                     text.substr(starts[starts.size() - (most / 2)]));
}

std::string figure_text(const Real& value, int digits) {
  const std::string text = brief_text(value, digits);
  return text.starts_with('~') ? "≈ " + text.substr(1) : text;
}

Extent::Extent(const Real& value) {
  const Decimals decimals = to_decimals(value);
  lower = std::strtod(decimals.lower.c_str(), nullptr);
  upper = std::strtod(decimals.upper.c_str(), nullptr);
}

bool Extent::is_point() const {
  return std::isfinite(upper - lower) && upper - lower <= 1e-9 * (1 + std::abs(upper));
}

}  // namespace exactinfo
