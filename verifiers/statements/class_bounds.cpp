#include "lib/number/outward.hpp"
#include "verifiers/samples/sample_view.hpp"
#include "verifiers/statements/statements.hpp"

namespace exactinfo {

/// Symmetrisation; the duality of range and total variation; and Hoeffding's inequality for each
/// set of cells, with a union bound.
void class_bounds(SampledClass& sampled, Finding& finding) {
  constexpr std::int64_t kBits = 64;
  const LossTable& table = sampled.table();
  if (!finding.assume(Truth::of(table.is_finite()), "every loss is finite")) return;
  const Real& half_range = finding.show(sampled.name("s"), sampled.half_range());

  const SampleSpace space(table, *sampled.instance().samples);
  Truth is_within = Truth::of(true);
  Real lower;
  Real upper;
  space.for_each([&](const Counts& counts, const Rational& probability) {
    const SampleView view = space.view(counts);
    is_within = is_within & at_most(view.deviation, scaled(2 * view.distance, half_range));
    lower.add(probability, rounded_down(view.deviation, kBits));
    upper.add(probability, rounded_up(view.deviation, kBits));
  });
  const auto average = sampled.is_whole() ? space.rademacher_average() : std::nullopt;
  finding.cover(sampled.population(), sampled.is_whole());
  finding.cover(Population::samples, space.is_enumerable() && average);
  if (finding.is_full()) {
    finding.explain("checked on " + std::string(space.is_enumerable() ? "all" : "some") +
                    " samples and " + sampled.coverage() +
                    (average ? "" : "; too many to check the bound on the mean deviation"));
  }

  if (assume_positive_gap(sampled, finding)) {
    finding.conclude(is_within, "deviation <= 2 s TV(sample, population)");
    if (const Real bound = finding.show(sampled.name("cell_bound"), sampled.cell_bound());
        !bound.is_undefined()) {
      finding.conclude(bound.is_constant() ? at_most(sampled.failure_against_eta(
                                                         bound.constant().numerator(), finding),
                                                     *sampled.instance().eta)
                                           : Truth::unknown(),
                       "at cell_bound the failure probability is at most eta");
    }
  }
  finding.require(is_within, "deviation <= 2 s TV(sample, population)");
  if (average) {
    const Real mean = finding.show(sampled.name("mean_deviation"), Real::between(lower, upper));
    finding.require(at_most(mean, 2 * finding.show(sampled.name("rademacher_average"), *average)),
                    "the mean deviation is at most twice the Rademacher average");
  }
}

}  // namespace exactinfo
