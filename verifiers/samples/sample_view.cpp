#include "verifiers/samples/sample_view.hpp"

#include <numeric>

#include "lib/base/random.hpp"
#include "lib/model/family.hpp"
#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"

namespace exactinfo {
namespace {

constexpr std::int64_t kMostViewedSamples = 20'000;
constexpr std::int64_t kMostViewingWork = 200'000'000;
constexpr int kSpotSamples = 32;

/// Calls `leaf` with every way to add `left` to the counts from `cell` on.
template <class Leaf>
void fill(Counts& counts, std::size_t cell, std::int64_t left, const Leaf& leaf) {
  if (cell + 1 == counts.size()) {
    counts[cell] = left;
    return leaf();
  }
  for (counts[cell] = 0; counts[cell] <= left; ++counts[cell])
    fill(counts, cell + 1, left - counts[cell], leaf);
}

Integer multinomial_weight(const Counts& counts, const std::vector<Integer>& weights) {
  Integer weight = 1;
  std::int64_t drawn = 0;
  for (std::size_t cell = 0; cell < counts.size(); ++cell) {
    for (std::int64_t k = 1; k <= counts[cell]; ++k) weight = weight * weights[cell] * ++drawn / k;
  }
  return weight;
}

}  // namespace

SampleSpace::SampleSpace(const LossTable& table, std::int64_t samples)
    : table_(table), samples_(samples), rounded_(table, samples) {
  for (const auto& candidate : table.candidates) {
    const Real& mean = population_.emplace_back(table.population_loss(candidate));
    rounded_population_.push_back(
        mean.is_finite() ? units_below(scaled(samples, mean), rounded_.bits).small() : 0);
  }
}

SampleView SampleSpace::view(const Counts& counts) const {
  const std::size_t count = table_.candidates.size();
  std::vector<std::int64_t> totals(count);
  SampleView view;
  for (std::size_t cell = 0; cell < counts.size(); ++cell) {
    for (std::size_t i = 0; i < count && counts[cell] > 0; ++i)
      totals[i] += counts[cell] * rounded_.at(cell, i);
    view.distance += abs(Rational(counts[cell], samples_) - table_.probability(cell)) / 2;
  }
  const std::int64_t lowest = std::ranges::min(totals);
  std::int64_t widest = 0;
  for (std::size_t i = 0; i < count; ++i)
    widest = std::max(widest, std::abs(totals[i] - rounded_population_[i]));

  const std::int64_t error = 2 * RoundedLosses::kError * (samples_ + 1);
  Real least = Real::infinity();
  for (std::size_t i = 0; i < count; ++i) {
    const bool may_win = totals[i] <= lowest + error;
    const bool may_be_widest = std::abs(totals[i] - rounded_population_[i]) >= widest - error;
    if (!may_win && !may_be_widest) continue;
    const Real mean = scaled({1, samples_}, total_loss(table_.candidates[i].losses, counts));
    if (may_be_widest) view.deviation = max(view.deviation, abs(mean - population_[i]));
    const Order order = may_win ? compare(mean, least) : Order::of(1);
    if (!order.is_decided()) return {{}, Real::unknown(), view.distance};
    if (order.less) {
      least = mean;
      view.minimisers.clear();
    }
    if (!order.greater) view.minimisers.push_back(i);
  }
  return view;
}

bool SampleSpace::is_enumerable() const {
  const Integer count = count_compositions(samples_, table_.cells());
  return samples_ <= 1000 && count <= kMostViewedSamples &&
         count * table_.candidates.size() * table_.cells() <= kMostViewingWork;
}

std::size_t SampleSpace::for_each(
    const std::function<void(const Counts&, const Rational&)>& visit) const {
  Counts counts(table_.cells());
  std::size_t visited = 0;
  if (is_enumerable()) {
    const Integer whole = power(table_.total, samples_);
    fill(counts, 0, samples_, [&] {
      ++visited;
      visit(counts, {multinomial_weight(counts, table_.weights), whole});
    });
    return visited;
  }
  for (; visited < std::min<std::size_t>(counts.size(), kSpotSamples); ++visited) {
    Counts alone(counts.size());
    alone[visited] = samples_;
    visit(alone, 0);
  }
  std::ranges::transform(table_.weights, counts.begin(), [&](const Integer& weight) {
    return (weight * samples_ / table_.total).small();
  });
  counts[0] += samples_ - std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
  for (int index = 0; index < kSpotSamples; ++index, ++visited) {
    visit(counts, 0);
    SplitMix random(0, index);
    std::int64_t& from = counts[random.below(counts.size())];
    const auto moved =
        static_cast<std::int64_t>(random.below((from >> ((kSpotSamples - index) / 4)) + 1));
    from -= moved;
    counts[random.below(counts.size())] += moved;
  }
  return visited;
}

// A signed draw is one of twice as many cells, each half as likely. A rounded signed total is off
// by less than kError·n units, and so is the greatest magnitude among them.
std::optional<Real> SampleSpace::rademacher_average() const {
  const std::size_t cells = table_.cells();
  const std::size_t count = table_.candidates.size();
  if (!is_enumerable() ||
      count_compositions(samples_, 2 * cells) * (count + 100 + (20 * samples_)) > kMostViewingWork)
    return std::nullopt;
  std::vector<std::vector<std::int64_t>> totals(samples_ + 1, std::vector<std::int64_t>(count));
  Integer sum;
  // Draws are taken in order of their signed cells; `repeats` of the last one have been so far.
  const std::function<void(std::int64_t, std::size_t, std::int64_t, const Integer&)> draw =
      [&](std::int64_t drawn, std::size_t last, std::int64_t repeats, const Integer& weight) {
        const auto& own = totals[drawn];
        if (drawn == samples_) {
          const auto [least, most] = std::ranges::minmax(own);
          return sum.add_product(weight, std::max(most, -least));
        }
        for (std::size_t next = last; next < 2 * cells; ++next) {
          const auto& losses = rounded_.by_cell[next % cells];
          auto& longer = totals[drawn + 1];
          for (std::size_t i = 0; i < count; ++i)
            longer[i] = next < cells ? own[i] + losses[i] : own[i] - losses[i];
          const std::int64_t run = next == last ? repeats + 1 : 1;
          draw(drawn + 1, next, run, weight * table_.weights[next % cells] * (drawn + 1) / run);
        }
      };
  draw(0, 0, 0, 1);
  const Rational middle =
      Rational(sum, power(2 * table_.total, samples_) * samples_) * rounded_.unit();
  const Rational error = RoundedLosses::kError * rounded_.unit();
  return Real::between(std::max(Rational(0), middle - error), middle + error);
}

}  // namespace exactinfo
