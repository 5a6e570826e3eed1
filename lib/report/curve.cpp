#include "lib/report/curve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <chrono>
#include <cmath>

namespace exactinfo {
namespace {

constexpr std::chrono::seconds kTimeForCurve(4);
constexpr double kSecondsForPoint = 0.25;
/// Bounds within this share of the axis are drawn as a point.
constexpr double kUnseenShare = 1e-3;

}  // namespace

SampledCurve::SampledCurve(const Study& study, const std::string& quantity,
                           const std::vector<Rational>& xs,
                           const std::function<void(Instance&, const Rational&)>& set) {
  const auto deadline = std::chrono::steady_clock::now() + kTimeForCurve;
  Instance changed = study.instance;
  for (std::size_t step = std::bit_floor(xs.size()); step > 0; step /= 2) {
    for (std::size_t i = 0; i < xs.size() && std::chrono::steady_clock::now() < deadline;
         i += step) {
      const double x = Extent(xs[i]).lower;
      if (points_.contains(x)) continue;
      set(changed, xs[i]);
      points_.emplace(x, study.sample(changed, quantity, kSecondsForPoint));
    }
  }
}

std::vector<double> SampledCurve::heights() const {
  std::vector<double> all;
  for (const auto& [x, extent] : points_) all.insert(all.end(), {extent.lower, extent.upper});
  return all;
}

void SampledCurve::draw(Plot& plot, std::string_view name, const char* colour) const {
  std::vector<std::vector<Spot>> runs(1);
  std::vector<Spot> settled;
  std::vector<Spot> tops;
  std::vector<Spot> bottoms;
  bool has_bounds = false;
  for (const auto& [x, extent] : points_) {
    const bool is_settled =
        extent.upper - extent.lower <= kUnseenShare * (plot.y().most - plot.y().least);
    if (is_settled) {
      runs.back().push_back(settled.emplace_back(Spot{x, extent.upper}));
    } else if (!runs.back().empty()) {
      runs.emplace_back();
    }
    if (std::isinf(extent.lower) && extent.lower == extent.upper) continue;
    has_bounds = has_bounds || !is_settled;
    tops.push_back({x, std::min(extent.upper, plot.y().most)});
    bottoms.push_back({x, std::max(extent.lower, plot.y().least)});
  }
  tops.insert(tops.end(), bottoms.rbegin(), bottoms.rend());
  if (has_bounds)
    plot.area(tops, colour, fmt::format("bounds on {} (sampled, not certified)", name));
  if (settled.empty()) return;
  for (const auto& run : runs)
    plot.line(run, colour, Stroke::dashed,
              &run == runs.data() ? fmt::format("{} (sampled, not certified)", name) : "");
  plot.dots(settled, colour, 1.8);
}

Rational round_figure_above(double value) {
  const auto place = static_cast<std::int64_t>(std::floor(std::log10(value))) - 1;
  return ((Rational::from_double(value) * pow(Rational(10), -place)).floor() + 1) *
         pow(Rational(10), place);
}

void mark_certified(Plot& plot, double x, const Real& value, std::string_view name) {
  if (value.is_infinite() || value.is_undefined()) return;
  const Extent extent(value);
  const std::string text =
      fmt::format("certified {} {}", name, figure_text(value, extent.is_point() ? 4 : 1));
  if (extent.is_point()) return plot.dots({{x, extent.upper}}, ink::kRed, 4.5, text);
  plot.line({{x, extent.lower}, {x, extent.upper}}, ink::kRed, Stroke::solid, text);
}

}  // namespace exactinfo
