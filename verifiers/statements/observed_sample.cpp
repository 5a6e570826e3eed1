#include <numeric>

#include "verifiers/samples/sample_view.hpp"
#include "verifiers/statements/statements.hpp"

namespace exactinfo {

namespace {

constexpr std::size_t kMostShown = 8;

SampleView observe(SampledClass& sampled) {
  Counts counts;
  for (const std::size_t cell : sampled.instance().source->live_cells())
    counts.push_back(sampled.instance().observed->at(cell));
  return SampleSpace(sampled.table(),
                     std::accumulate(counts.begin(), counts.end(), std::int64_t{0}))
      .view(counts);
}

Real deviation_of(SampledClass& sampled, const SampleView& view) {
  if (!sampled.table().is_finite()) return Real::infinity();
  return sampled.is_whole()
             ? view.deviation
             : Real::between(view.deviation, scaled(2 * view.distance, sampled.half_range()));
}

}  // namespace

Real observed_deviation(SampledClass& sampled) {
  return sampled.obstacle().empty() ? deviation_of(sampled, observe(sampled)) : Real::undefined();
}

/// uniform-deviation, on the one sample that was seen.
void observed_sample(SampledClass& sampled, Finding& finding) {
  const SampleView view = observe(sampled);
  const Real deviation = finding.show(sampled.name("deviation"), deviation_of(sampled, view));
  const auto is_good = [&](std::size_t index) { return sampled.table().candidates[index].is_good; };
  if (sampled.is_whole() && finding.is_full()) {
    finding.show(sampled.name("good_minimisers"),
                 Real(std::ranges::count_if(view.minimisers, is_good)));
    finding.show(sampled.name("bad_minimisers"),
                 Real(std::ranges::count_if(view.minimisers, std::not_fn(is_good))));
    for (std::size_t i = 0; i < std::min(view.minimisers.size(), kMostShown); ++i) {
      finding.exhibit(
          sampled.exhibit(sampled.name("minimiser_" + std::to_string(i + 1)), view.minimisers[i]));
    }
  }
  if (!assume_positive_gap(sampled, finding) ||
      !finding.assume(less(2 * deviation, sampled.gap()), "deviation < Gamma/2"))
    return;
  finding.cover(sampled.population(), sampled.is_whole());
  if (finding.is_full()) finding.explain("minimisers found among " + sampled.coverage());
  finding.conclude(view.minimisers.empty()
                       ? Truth::unknown()
                       : Truth::of(std::ranges::all_of(view.minimisers, is_good)),
                   "every empirical minimiser is good");
}

}  // namespace exactinfo
