#include <fmt/format.h>

#include <cmath>

#include "lib/present/summary_lines.hpp"
#include "lib/report/curve.hpp"
#include "lib/report/figures.hpp"

namespace exactinfo {

std::optional<Figure> draw_failure(const Study& study) {
  constexpr int kSteps = 32;
  const Instance& instance = study.instance;
  const SummaryLines found(instance, study.conclusions);
  const auto has_data = [&](const std::string& prefix) {
    return found.value(prefix + "failure_probability") != nullptr ||
           found.value(prefix + "certified_samples") != nullptr;
  };
  const std::string prefix = has_data("profiled_") ? "profiled_" : "";
  if (!has_data(prefix)) return std::nullopt;
  const Real* own = found.value(prefix + "failure_probability");
  const Real* certified = found.value(prefix + "certified_samples");
  const double enough = certified != nullptr ? Extent(*certified).upper : INFINITY;
  const auto samples = static_cast<double>(instance.sampling.samples.value_or(1));
  const double reach =
      std::min(1e12, std::max({10.0, 2 * samples, enough < 1e12 ? 2 * enough : 100}));
  std::vector<Rational> sizes;
  for (int step = 0; step <= kSteps; ++step)
    sizes.emplace_back(std::llround(std::pow(reach, 1.0 * step / kSteps)));
  const SampledCurve curve(study, prefix + "failure_probability", sizes,
                           [](Instance& changed, const Rational& size) {
                             changed.sampling.samples = size.floor().small();
                           });

  Plot plot({"samples n", 1, reach, true}, {"probability of failure", 0, 1.04});
  if (enough < reach)
    plot.strip(enough, reach, ink::kGreen,
               fmt::format("certified at most η: n ≥ {:.0f}", std::ceil(enough)));
  if (instance.sampling.eta)
    plot.horizontal(Extent(*instance.sampling.eta).upper, ink::kGrey, Stroke::dotted,
                    "η = " + figure_text(*instance.sampling.eta));
  curve.draw(plot, "the probability");
  if (own != nullptr)
    mark_certified(plot, samples, *own,
                   fmt::format("probability at n = {}:", *instance.sampling.samples));
  return Figure{
      plot.finish(),
      fmt::format(
          "The chance that some empirical minimiser among {} is bad, on n independent draws.",
          prefix.empty() ? "hard latents" : "triples")};
}

}  // namespace exactinfo
