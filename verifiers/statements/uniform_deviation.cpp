#include "verifiers/samples/sample_view.hpp"
#include "verifiers/statements/statements.hpp"

namespace exactinfo {

/// An empirical minimiser does no worse than the reference on the sample, and each of the two is
/// within the deviation of its population loss.
void uniform_deviation(SampledClass& sampled, Finding& finding) {
  const LossTable& table = sampled.table();
  const std::int64_t samples = *sampled.instance().samples;
  if (finding.is_full())
    finding.show(sampled.name("failure_probability"), sampled.failure_probability(samples));
  if (!finding.assume(Truth::of(table.is_finite()), "every loss is finite")) return;

  const SampleSpace space(table, samples);
  finding.cover(sampled.population(), sampled.is_whole());
  finding.cover(Population::samples, space.is_enumerable());
  Truth is_near = Truth::of(true);
  Truth is_good = Truth::of(true);
  const std::size_t count = space.for_each([&](const Counts& counts, const Rational&) {
    const SampleView view = space.view(counts);
    if (view.minimisers.empty()) is_near = is_near & Truth::unknown();
    for (const std::size_t minimiser : view.minimisers) {
      is_near = is_near & at_most(space.population_loss(minimiser),
                                  space.population_loss(0) + (2 * view.deviation));
      if (!table.candidates[minimiser].is_good)
        is_good = is_good & !less(2 * view.deviation, sampled.gap());
    }
  });
  if (finding.is_full()) {
    finding.explain("checked on " + std::string(space.is_enumerable() ? "all " : "") +
                    std::to_string(count) + " samples and " + sampled.coverage());
  }
  if (assume_positive_gap(sampled, finding))
    finding.conclude(is_good,
                     "if the deviation is below Gamma/2, every empirical minimiser is good");
  finding.require(is_near,
                  "an empirical minimiser's loss is within twice the deviation of the reference's");
}

}  // namespace exactinfo
