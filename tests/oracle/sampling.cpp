#include "tests/oracle/sampling.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace exactinfo::oracle {
namespace {

long double rounded(const Precise& value) { return value == 0 ? 0 : std::stold(value.text()); }

Observation minimisers(const Contest& contest, const std::vector<Precise>& totals) {
  const Precise least = *std::min_element(totals.begin(), totals.end());
  Observation seen;
  for (std::size_t i = 0; i < totals.size(); ++i) {
    if (totals[i] == least)
      ++(contest.contenders[i].is_good ? seen.good_minimisers : seen.bad_minimisers);
  }
  return seen;
}

void draw(const Contest& contest, int left, const Fraction& chance,
          const std::vector<Precise>& totals, Failure& failure) {
  if (left == 0) {
    const Observation seen = minimisers(contest, totals);
    if (seen.bad_minimisers > 0) failure.probability += chance;
    failure.has_tie |= seen.bad_minimisers > 0 && seen.good_minimisers > 0;
    return;
  }
  for (std::size_t cell = 0; cell < contest.law.size(); ++cell) {
    auto longer = totals;
    for (std::size_t i = 0; i < longer.size(); ++i) longer[i] += contest.contenders[i].losses[cell];
    draw(contest, left - 1, chance * contest.law[cell], longer, failure);
  }
}

/// The moment is convex in t, so this bisects on the sign of its slope.
long double chernoff_rate(const Contest& contest, const Contender& rival) {
  std::vector<std::pair<long double, long double>> terms;
  for (std::size_t cell = 0; cell < contest.law.size(); ++cell) {
    const Precise excess = rival.losses[cell] - contest.contenders.front().losses[cell];
    if (!excess.is_infinite()) terms.emplace_back(contest.law[cell].get_d(), rounded(excess));
  }
  long double low = -200;
  long double high = 200;
  long double moment = 0;
  for (int step = 0; step < 70; ++step) {
    const long double log_t = (low + high) / 2;
    long double slope = moment = 0;
    for (const auto& [mass, excess] : terms) {
      const long double term = mass * std::exp(-std::exp(log_t) * excess);
      moment += term;
      slope -= excess * term;
    }
    (slope > 0 ? high : low) = log_t;
  }
  return moment;
}

}  // namespace

Failure failure_by_sequences(const Contest& contest, int samples) {
  Failure failure;
  draw(contest, samples, 1, std::vector<Precise>(contest.contenders.size()), failure);
  return failure;
}

double simulated_failure(const Contest& contest, int samples, int repeats,
                         testing::Random& random) {
  std::vector<std::vector<long double>> losses;
  for (const auto& contender : contest.contenders) {
    std::ranges::transform(contender.losses, std::back_inserter(losses.emplace_back()), rounded);
  }
  std::vector<double> law;
  for (const auto& mass : contest.law) law.push_back(mass.get_d());
  int failures = 0;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    std::vector<int> counts(law.size());
    for (int drawn = 0; drawn < samples; ++drawn) {
      double point = std::ldexp(static_cast<double>(random.next()), -64);
      std::size_t cell = 0;
      for (; cell + 1 < law.size() && point >= law[cell]; ++cell) point -= law[cell];
      ++counts[cell];
    }
    long double good = HUGE_VALL;
    long double bad = HUGE_VALL;
    for (std::size_t i = 0; i < losses.size(); ++i) {
      long double& least = contest.contenders[i].is_good ? good : bad;
      least = std::min(least,
                       std::inner_product(counts.begin(), counts.end(), losses[i].begin(), 0.0L));
    }
    failures += bad <= good + 1e-9 ? 1 : 0;
  }
  return static_cast<double>(failures) / repeats;
}

Precise hoeffding_samples(const Contest& contest, const Fraction& eta) {
  const Precise ratio = contest.half_range() / contest.gap();
  return ratio * ratio * 8 * Precise::ln(Fraction(2 * contest.contenders.size()) / eta);
}

long double chernoff_sum(const Contest& contest, long double samples) {
  long double sum = 0;
  for (const auto& contender : contest.contenders) {
    if (!contender.is_good) sum += std::pow(chernoff_rate(contest, contender), samples);
  }
  return sum;
}

Observation observe(const Contest& contest, const std::vector<int>& counts) {
  const Contest sample{normalised(Row(counts.begin(), counts.end())), {}};
  std::vector<Precise> means;
  Precise deviation;
  for (const auto& contender : contest.contenders) {
    const Precise shift = means.emplace_back(sample.mean(contender)) - contest.mean(contender);
    deviation = std::max({deviation, shift, -shift});
  }
  Observation seen = minimisers(contest, means);
  seen.deviation = deviation;
  return seen;
}

}  // namespace exactinfo::oracle
