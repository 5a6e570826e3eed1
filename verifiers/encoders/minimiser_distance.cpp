#include "verifiers/encoders/minimiser_distance.hpp"

#include <algorithm>

#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/outward.hpp"

namespace exactinfo {
namespace {

/// Bounds on all the values, of which there is at least one.
Real hull(const std::vector<Real>& values) {
  Real least = values[0];
  Real most = values[0];
  for (const Real& value : values) {
    least = min(least, value);
    most = max(most, value);
  }
  return equal(least, most).is_true() ? least : Real::between(least, most);
}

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
  const Instance& instance = pairs.instance();
  const Source& source = pairs.source();
  const std::size_t labels = pairs.labels();
  const Enclosure inverse_beta = Enclosure::of(1 / instance.beta, bits);
  std::vector<std::optional<Enclosure>> masses(labels * labels);
  Enclosure nats;
  for (const std::size_t x : source.live_inputs()) {
    auto weights = pairs.log_scores(pair, x, bits);
    for (const std::size_t cell : source.live_cells(x)) {
      const std::size_t y = cell % source.outputs();
      const auto row = std::span(weights).subspan(y * labels, labels);
      Enclosure sum;
      for (auto& weight : row) {
        if (weight) weight = exp(*weight * inverse_beta);
        sum += weight.value_or(Enclosure());
      }
      const Enclosure scale = Enclosure::of(source.mu[0][x] * source.p[x][y], bits) / sum;
      for (std::size_t z = 0; z < labels; ++z) {
        auto& mass = masses[((*instance.strategy)[cell] * labels) + z];
        if (row[z]) mass = mass.value_or(Enclosure()) + (scale * *row[z]);
      }
    }
    if (instance.distance == Distance::strong) continue;
    nats += variation_of(masses, labels);
    std::ranges::fill(masses, std::nullopt);
  }
  nats += variation_of(masses, labels);
  return instance.unit == Unit::nats ? nats : nats / Enclosure::log_of(2, bits);
}

}  // namespace

Real minimiser_distance(ProfiledClass& classes) {
  const Instance& instance = classes.instance();
  const PairClass& pairs = classes.pairs();
  const Real least = classes.min_loss();
  if (least.is_infinite()) return Real::undefined();
  if (!least.is_finite()) return Real::unknown();

  std::vector<Real> distances;
  if (classes.is_enumerable()) {
    for (auto& [name, profile] : classes.members()) {
      if (at_most(profile.loss().value, least).may_be_true())
        distances.push_back(profile.distance(instance.distance));
    }
    return hull(distances);
  }
  if (instance.classes->encoder_class == EncoderClass::all && instance.beta.sign() > 0 &&
      !pairs.optimises_router()) {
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
  return Real::between(0, reach.is_finite() ? reach : 2 * log(pairs.labels(), instance.unit));
}

}  // namespace exactinfo
