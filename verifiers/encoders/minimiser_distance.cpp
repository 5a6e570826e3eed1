#include "verifiers/encoders/minimiser_distance.hpp"

#include <algorithm>

#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/log_domain.hpp"
#include "lib/number/outward.hpp"

namespace exactinfo {
namespace {

/// H(Z|S) + H(S|Z) in nats, for masses by [s][z]. An empty one is exactly 0.
Enclosure variation_of(const std::vector<std::optional<Enclosure>>& masses, std::size_t labels) {
  std::vector<Enclosure> of_strategy(labels);
  std::vector<Enclosure> of_label(labels);
  for (std::size_t i = 0; i < masses.size(); ++i) {
    of_strategy[i / labels] += masses[i].value_or(Enclosure());
    of_label[i % labels] += masses[i].value_or(Enclosure());
  }
  Enclosure total;
  for (std::size_t i = 0; i < masses.size(); ++i) {
    if (!masses[i]) continue;
    const Enclosure& mass = *masses[i];
    total += mass * (log(of_strategy[i / labels] / mass) + log(of_label[i % labels] / mass));
  }
  return total;
}

/// For beta > 0 and a fixed router, the loss is a constant plus beta·KL(q || t) at each cell, where
/// t is proportional to r·g^(1/beta). So t is the pair's one minimiser; this is its distance.
Enclosure distance_of_posterior(const PairClass& pairs, std::size_t pair, int bits) {
  const Setting& setting = pairs.setting();
  const Source& source = pairs.source();
  const std::size_t labels = pairs.labels();
  const Enclosure inverse_beta = Enclosure::of(1 / setting.beta, bits);
  std::vector<std::optional<Enclosure>> masses(labels * labels);
  Enclosure nats;
  for (const std::size_t x : source.live_inputs()) {
    auto weights = pairs.log_scores(pair, x, bits);
    for (const std::size_t cell : source.live_cells(x)) {
      const std::size_t y = cell % source.outputs();
      const auto row = std::span(weights).subspan(y * labels, labels);
      std::vector<Enclosure> logs;
      for (auto& score : row) {
        if (score) score = logs.emplace_back(*score * inverse_beta);
      }
      const Enclosure log_total = log_sum_exp(logs, bits);
      const Enclosure share = Enclosure::of(source.mass(cell), bits);
      for (std::size_t z = 0; z < labels; ++z) {
        auto& mass = masses[((*setting.strategy)[cell] * labels) + z];
        if (row[z]) mass = mass.value_or(Enclosure()) + (share * exp(*row[z] - log_total));
      }
    }
    if (pairs.problem().tolerance.distance == Distance::strong) continue;
    nats += variation_of(masses, labels);
    std::ranges::fill(masses, std::nullopt);
  }
  nats += variation_of(masses, labels);
  return in_unit(nats, setting.unit, bits);
}

}  // namespace

Real minimiser_distance(ProfiledClass& classes) {
  const Setting& setting = classes.setting();
  const PairClass& pairs = classes.pairs();
  const Real least = classes.min_loss();
  if (least.is_infinite()) return Real::undefined();
  if (!least.is_finite()) return Real::unknown();

  std::vector<Real> distances;
  if (classes.is_enumerable()) {
    for (auto& [name, profile] : classes.members()) {
      if (at_most(profile.loss().value, least).may_be_true())
        distances.push_back(profile.distance(classes.tolerance().distance));
    }
    return hull(distances);
  }
  if (pairs.encoder_class() == EncoderClass::all && setting.beta.sign() > 0 &&
      !pairs.optimises_router() && !pairs.has_free_decoders()) {
    for (const std::size_t pair : classes.pairs_that_may_attain_min_loss()) {
      distances.push_back(Real::computed(
          [&pairs, pair](int bits) { return distance_of_posterior(pairs, pair, bits); }));
    }
    // Rounding ends the references to the class.
    const std::int64_t bits = classes.question(EncoderGoal::min_loss).bits + 64;
    const Real all = hull(distances);
    return Real::between(max(0, rounded_down(all, bits)), rounded_up(all, bits));
  }
  // A minimiser ties or beats the strategy.
  const Real reach = classes.least_delta();
  return Real::between(0, reach.is_finite() ? reach : 2 * log(pairs.labels(), setting.unit));
}

}  // namespace exactinfo
