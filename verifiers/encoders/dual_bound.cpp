#include "verifiers/encoders/dual_bound.hpp"

#include "lib/number/compare.hpp"
#include "lib/number/log_domain.hpp"
#include "lib/number/numeral.hpp"
#include "lib/number/outward.hpp"

namespace exactinfo {
namespace {

/// Lets a margin as small as 1e-3 still show all the digits that were asked for.
constexpr int kSpareDigits = 4;
constexpr std::int64_t kSpareBits = 16;

void require_laws(const std::vector<Rational>& laws, std::size_t rows, std::size_t size) {
  require_of_evidence(laws.size() == rows * size, "a law of a dual point has the wrong shape");
  for (std::size_t begin = 0; begin < laws.size(); begin += size) {
    Rational sum;
    for (std::size_t i = begin; i < begin + size; ++i) {
      require_of_evidence(laws[i].sign() >= 0, "a law of a dual point has a negative entry");
      sum += laws[i];
    }
    require_of_evidence(sum <= 1, "a law of a dual point sums past 1");
  }
}

/// The level of a dual point, in nats and without the cost.
///
/// With t(z) = ln g + beta·ln r + nu·price, a cell's least value of L - nu·d is -max t for beta =
/// 0, and -beta·ln D with D = Σ exp(t/beta) otherwise. A reach has t = price and beta = 0. Over all
/// routers, let the dual's own router r0 stand in t. By Jensen's inequality no other router raises
/// E ln D at an input by more than ln max_z E[exp(t/beta)/(r0·D)].
class Level {
 public:
  Level(const PairClass& pairs, std::size_t pair, const Dual& dual, Distance distance, int bits)
      : pairs_(pairs),
        pair_(pair),
        dual_(dual),
        bits_(bits),
        is_reach_(dual.kind == Dual::Kind::reach),
        is_smooth_(!is_reach_ && pairs.setting().beta.sign() > 0),
        beta_(Enclosure::of(pairs.setting().beta, bits)),
        inverse_beta_(is_smooth_ ? Enclosure::of(1 / pairs.setting().beta, bits) : Enclosure()),
        multiplier_(Enclosure::of(dual.multiplier, bits)) {
    if (is_reach_ || dual.multiplier.sign() > 0) prices_.emplace(pairs, pair, dual, distance, bits);
  }

  Enclosure value() const {
    Enclosure total;
    for (const std::size_t x : pairs_.source().live_inputs()) {
      total += Enclosure::of(pairs_.source().mu[0][x], bits_) * gain_at(x);
    }
    return -total;
  }

 private:
  Enclosure gain_at(std::size_t x) const {
    const std::size_t labels = pairs_.labels();
    const Row p = pairs_.source().p[x];
    const bool has_free_router = is_smooth_ && pairs_.optimises_router();
    std::vector<Enclosure> router_terms(labels);
    for (std::size_t z = 0; z < labels && has_free_router; ++z) {
      router_terms[z] = beta_ * log_of(dual_.router[(x * labels) + z], bits_);
    }
    auto terms = pairs_.log_scores(pair_, x, bits_);
    std::vector<Enclosure> usage(labels);
    Enclosure gain;
    for (std::size_t y = 0; y < p.size(); ++y) {
      if (!p.is_positive(y)) continue;
      const std::span<std::optional<Enclosure>> cell(&terms[y * labels], labels);
      std::vector<Enclosure> allowed;
      for (std::size_t z = 0; z < labels; ++z) {
        if (!cell[z]) continue;
        if (prices_)
          cell[z] =
              is_reach_ ? prices_->at(x, y, z) : *cell[z] + (multiplier_ * prices_->at(x, y, z));
        if (is_smooth_) cell[z] = (*cell[z] + router_terms[z]) * inverse_beta_;
        allowed.push_back(*cell[z]);
      }
      const Enclosure share = Enclosure::ratio(p.weights[y], p.sum, bits_);
      if (!is_smooth_) {
        Enclosure most = allowed[0];
        for (const Enclosure& term : allowed) most = max(most, term);
        gain += share * most;
        continue;
      }
      const Enclosure log_total = log_sum_exp(allowed, bits_);
      gain += share * beta_ * log_total;
      for (std::size_t z = 0; z < labels && has_free_router; ++z) {
        if (cell[z]) usage[z] += share * exp(*cell[z] - log_total);
      }
    }
    if (!has_free_router) return gain;
    Enclosure most_used;
    for (std::size_t z = 0; z < labels; ++z) {
      most_used = max(most_used, usage[z] / Enclosure::of(dual_.router[(x * labels) + z], bits_));
    }
    return gain + (beta_ * log(most_used));
  }

  const PairClass& pairs_;
  std::size_t pair_;
  const Dual& dual_;
  int bits_;
  bool is_reach_;
  bool is_smooth_;
  Enclosure beta_;
  Enclosure inverse_beta_;
  Enclosure multiplier_;
  std::optional<Prices> prices_;
};

}  // namespace

EncoderQuestion::EncoderQuestion(EncoderGoal asked, const EncoderProblem& problem, Real reference,
                                 std::optional<int> digits)
    : goal(asked), distance(problem.tolerance.distance), reference_loss(std::move(reference)) {
  if (goal == EncoderGoal::margin_strong || goal == EncoderGoal::margin_weak) {
    distance = goal == EncoderGoal::margin_weak ? Distance::weak : Distance::strong;
    delta = *problem.tolerance.delta;
  }
  // A margin is a difference of losses over 1 - beta, and printing rounds outwards.
  const int places =
      digits ? std::max(*digits + kSpareDigits, kDefaultWidthDigits) : kDefaultWidthDigits;
  const Rational width =
      pow(Rational(10), -places) *
      (delta.sign() > 0 && problem.setting.beta < 1 ? 1 - problem.setting.beta : 1) *
      Rational(15, 16);
  width_bits = static_cast<std::int64_t>(((1 / width).floor()).bits());
  bits = width_bits + kSpareBits;
}

Real PairBound::least_loss(const Rational& delta) const {
  const Real least = level + (distance_weight * delta);
  if (!loss_weight.is_zero()) return least / loss_weight;
  return less(0, least).is_true() ? Real::infinity() : 0;
}

Real PairBound::most_distance(const Real& loss) const {
  if (level.infinite_sign() > 0) return Real::infinity(-1);
  const Real room = (loss_weight * loss) - level;
  if (!distance_weight.is_zero()) return room / distance_weight;
  return Real::infinity(less(room, 0).is_true() ? -1 : 1);
}

Real PairBound::least(const EncoderQuestion& question) const {
  const Real bound = question.goal == EncoderGoal::least_delta
                         ? -most_distance(question.reference_loss)
                         : least_loss(question.delta);
  return rounded_down(bound, question.bits);
}

Prices::Prices(const PairClass& pairs, std::size_t pair, const Dual& dual, Distance distance,
               int bits)
    : pairs_(pairs), per_input_(distance == Distance::weak), prices_(dual.a.size()) {
  const Source& source = pairs.source();
  const std::size_t labels = pairs.labels();
  for (const auto* laws : {&dual.a, &dual.b})
    require_laws(*laws, (per_input_ ? source.inputs() : 1) * labels, labels);
  std::vector<bool> is_priced(prices_.size());
  for (const std::size_t cell : source.live_cells()) {
    const std::size_t x = cell / source.outputs();
    const std::size_t y = cell % source.outputs();
    const std::size_t s = (*pairs.setting().strategy)[cell];
    for (std::size_t z = 0; z < labels; ++z) {
      const std::size_t at = index(x, y, z);
      if (is_priced[at] || !pairs.allows(pair, x, y, z)) continue;
      const Rational& a = dual.a[at];
      const Rational& b = dual.b[at - (s * labels) - z + (z * labels) + s];
      require_of_evidence(a.sign() > 0 && b.sign() > 0, "a*b is 0 at an allowed label");
      prices_[at] = -log_of(a, bits) - log_of(b, bits);
      is_priced[at] = true;
    }
  }
}

std::size_t Prices::index(std::size_t x, std::size_t y, std::size_t z) const {
  const std::size_t s = (*pairs_.setting().strategy)[pairs_.source().cell(x, y)];
  return ((((per_input_ ? x : 0) * pairs_.labels()) + s) * pairs_.labels()) + z;
}

PairBound pair_bound(const PairClass& pairs, std::size_t pair, const Dual& dual,
                     const EncoderQuestion& question) {
  const Setting& setting = pairs.setting();
  const Rational cost = setting.lambda * pairs.cost(pair);
  if (!pairs.can_be_finite(pair)) return {1, 0, Real::infinity()};
  if (dual.kind == Dual::Kind::none)
    return {1, 0, cost};  // Reconstruction and rate are not negative.
  const bool is_reach = dual.kind == Dual::Kind::reach;
  require_of_evidence(dual.multiplier.sign() >= 0, "a multiplier is negative");
  if (!is_reach && pairs.optimises_router()) {
    require_laws(dual.router, pairs.source().inputs(), pairs.labels());
    require_of_evidence(std::ranges::none_of(dual.router, &Rational::is_zero),
                        "the router of a dual point has a zero");
  }
  // The closure refers to the arguments, but does not outlive this call.
  const Real level = Real::computed([&](int bits) {
    const Enclosure nats = Level(pairs, pair, dual, question.distance, bits).value();
    return in_unit(nats, setting.unit, bits);
  });
  if (is_reach) return {0, 1, rounded_down(level, question.bits)};
  return {1, dual.multiplier, rounded_down(level, question.bits) + cost};
}

std::pair<Truth, Real> objective(Profile& profile, const EncoderQuestion& question) {
  if (question.goal == EncoderGoal::least_delta)
    return {at_most(profile.loss().value, question.reference_loss),
            -profile.distance(question.distance)};
  const Truth is_bad = question.delta.is_zero()
                           ? Truth::of(true)
                           : at_most(question.delta, profile.distance(question.distance));
  return {is_bad, is_bad.may_be_true() ? profile.loss().value : Real::infinity()};
}

Real attained(Profile& profile, const EncoderQuestion& question) {
  auto [is_feasible, value] = objective(profile, question);
  return is_feasible.is_true() ? std::move(value) : Real::infinity();
}

}  // namespace exactinfo
