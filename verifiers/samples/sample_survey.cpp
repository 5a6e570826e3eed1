// The part of SampledClass that looks at samples one by one.

#include <numeric>
#include "lib/number/compare.hpp"
#include "lib/number/outward.hpp"
#include "verifiers/samples/sampled_class.hpp"

namespace exactinfo {

const SampleSurvey& SampledClass::survey() {
  constexpr std::int64_t kBits = 64;
  if (survey_) return *survey_;
  const SampleSpace space(table_, *sampling_.samples);
  SampleSurvey found;
  Real least_mean;
  Real most_mean;
  found.is_whole = space.is_enumerable();
  found.samples = space.for_each([&](const Counts& counts, const Rational& probability) {
    const auto [minimisers, deviation, distance] = space.view(counts);
    Truth& are_near = found.minimisers_stay_near;
    if (minimisers.empty()) are_near = are_near & Truth::unknown();
    for (const std::size_t minimiser : minimisers) {
      are_near = are_near & at_most(space.population_loss(minimiser),
                                    space.population_loss(0) + (2 * deviation));
      if (!table_.candidates[minimiser].is_good)
        found.small_deviations_recover =
            found.small_deviations_recover & !less(2 * deviation, gap_);
    }
    found.deviation_follows_distance =
        found.deviation_follows_distance & at_most(deviation, scaled(2 * distance, half_range()));
    least_mean.add(probability, rounded_down(deviation, kBits));
    most_mean.add(probability, rounded_up(deviation, kBits));
  });
  found.mean_deviation = Real::between(least_mean, most_mean);
  return survey_.emplace(std::move(found));
}

const std::optional<Real>& SampledClass::rademacher_average() {
  if (rademacher_average_) return *rademacher_average_;
  return rademacher_average_.emplace(
      is_whole_ ? SampleSpace(table_, *sampling_.samples).rademacher_average() : std::nullopt);
}

const SampleView& SampledClass::observed() {
  if (observed_) return *observed_;
  Counts counts;
  for (const std::size_t cell : setting_.source->live_cells())
    counts.push_back(sampling_.observed->at(cell));
  const std::int64_t samples = std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
  return observed_.emplace(SampleSpace(table_, samples).view(counts));
}

Real SampledClass::observed_deviation() {
  if (obstacle_ != Obstacle::none) return Real::undefined();
  if (!table_.is_finite()) return Real::infinity();
  const SampleView& view = observed();
  return is_whole_ ? view.deviation
                   : Real::between(view.deviation, scaled(2 * view.distance, half_range()));
}

}  // namespace exactinfo
