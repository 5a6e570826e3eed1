#include <fmt/format.h>

#include <cmath>

#include "lib/present/summary_lines.hpp"
#include "lib/present/value_text.hpp"
#include "lib/report/curve.hpp"
#include "lib/report/figures.hpp"

namespace exactinfo {

std::optional<Figure> draw_profiled_margin(const Study& study) {
  constexpr int kSteps = 32;
  const Instance& instance = study.instance;
  const SummaryLines found(instance, study.conclusions);
  const std::string quantity(name(margin_goal(instance.tolerance.distance)));
  const Real* margin = found.value(quantity);
  if (margin == nullptr) return std::nullopt;
  // Neither distance exceeds 2·log K.
  const auto labels = static_cast<double>(std::max<std::size_t>(2, instance.labels.size));
  const Spot own{std::min(Extent(*instance.tolerance.delta).upper, 1e100), Extent(*margin).upper};
  const Rational reach = round_figure_above(
      std::max(own.x, 2 * (instance.unit == Unit::bits ? std::log2(labels) : std::log(labels))));
  std::vector<Rational> deltas{reach / (8 * kSteps)};
  for (int step = 1; step <= kSteps; ++step) deltas.push_back(reach * Rational(step, kSteps));
  const SampledCurve curve(study, quantity, deltas, [](Instance& changed, const Rational& delta) {
    changed.tolerance.delta = delta;
  });
  auto heights = curve.heights();
  heights.push_back(own.y);

  Plot plot({fmt::format("δ ({})", name(instance.unit)), 0, Extent(reach).upper},
            Scale::around(quantity, heights));
  const Real& least = *found.value("least_delta");
  if (Extent(least).upper < plot.x().most)
    plot.strip(Extent(least).upper, plot.x().most, ink::kGreen,
               "certified positive: δ > " + bound_text(least, true, 5));
  plot.horizontal(0, ink::kGrey, Stroke::solid);
  curve.draw(plot, "the margin");
  mark_certified(plot, own.x, *margin, "margin");
  return Figure{plot.finish(),
                "Where the margin is positive, every minimiser is within δ of the strategy. An "
                "infinite margin, where no encoder of finite loss is that far away, is not drawn."};
}

}  // namespace exactinfo
