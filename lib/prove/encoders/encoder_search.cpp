#include "lib/prove/encoders/encoder_search.hpp"

#include <numeric>

#include "lib/number/compare.hpp"
#include "lib/number/outward.hpp"
#include "lib/prove/encoders/hard_rounding.hpp"
#include "lib/prove/encoders/pair_solver.hpp"

namespace exactinfo {
namespace {

constexpr std::int64_t kRoughBits = 8;
constexpr std::int64_t kMostBitsFromDoubles = 48;

std::vector<Effort> efforts(const PairClass& pairs, const EncoderQuestion& question) {
  if (pairs.encoder_class() == EncoderClass::hard) return {{2 * kRoughBits}};
  std::vector<Effort> ladder;
  const std::int64_t wanted = question.width_bits + 1;
  if (pairs.size() > 2 || wanted > kMostBitsFromDoubles) ladder.push_back({kRoughBits});
  if (wanted <= kMostBitsFromDoubles || pairs.size() > 1)
    ladder.push_back({std::min(wanted, kMostBitsFromDoubles)});
  // A constraint with no interior needs the square of the width.
  for (const std::int64_t gap_bits : {wanted + 6, (2 * wanted) + 12}) {
    ladder.push_back({gap_bits, static_cast<int>((((2 * gap_bits) + 32) | 63))});
  }
  return ladder;
}

class EncoderSearch {
 public:
  EncoderSearch(const PairClass& pairs, const EncoderQuestion& question, const Control& control)
      : pairs_(pairs), question_(question), control_(control) {
    evidence_.duals.resize(pairs.size());
    for (std::size_t pair = 0; pair < pairs.size(); ++pair) lower_.push_back(bound_from(pair, {}));
    best_ = attained(pairs, *pairs.encoders().back().table, question);
    upper_ = rounded_up(best_, question.bits);
  }

  EncoderEvidence run() {
    const Rational width = Rational::power_of_two(-question_.width_bits);
    for (const Effort& effort : efforts(pairs_, question_)) {
      std::vector<std::size_t> open;
      for (std::size_t pair = 0; pair < pairs_.size(); ++pair) {
        if (less(lower_[pair] + width, upper_).is_true()) open.push_back(pair);
      }
      if (!open.empty() && !control_.stopped()) improve(open, effort);
    }
    evidence_.complete = true;
    return std::move(evidence_);
  }

 private:
  /// What a dual point proves; nothing if rounding has made it invalid.
  Real bound_from(std::size_t pair, const Dual& dual) const {
    try {
      return pair_bound(pairs_, pair, dual, question_).least(question_);
    } catch (const InputError&) {
      return Real::infinity(-1);
    }
  }

  void improve(const std::vector<std::size_t>& open, const Effort& effort) {
    const bool is_hard = pairs_.encoder_class() == EncoderClass::hard;
    std::vector<std::optional<Table>> encoders(open.size());
    control_.for_each(open.size(), control_.threads, [&](std::size_t index, unsigned worker) {
      if (worker == 0)
        control_.report(name(question_.goal),
                        static_cast<double>(index) / static_cast<double>(open.size()));
      const std::size_t pair = open[index];
      if (control_.stopped()) return;
      Proposal proposal = solve_pair(pairs_, pair, question_, effort, control_);
      encoders[index] = std::move(proposal.encoder);
      if (is_hard) {
        if (has_valid_prices(pair, proposal.dual)) evidence_.duals[pair] = std::move(proposal.dual);
        return;
      }
      if (Real bound = bound_from(pair, proposal.dual); less(lower_[pair], bound).is_true()) {
        lower_[pair] = std::move(bound);
        evidence_.duals[pair] = std::move(proposal.dual);
      }
    });
    if (is_hard) return round_best(open, encoders);
    // An encoder is judged against every pair, so only those of the lowest bounds are worth it.
    std::vector<std::size_t> order(open.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](std::size_t a, std::size_t b) {
      return less(lower_[open[a]], lower_[open[b]]).is_true();
    });
    for (const std::size_t index : order) {
      const Real hope = lower_[open[index]] + Rational::power_of_two(-std::min(
                                                  effort.gap_bits - 2, question_.width_bits));
      if (!encoders[index] || !less(hope, upper_).is_true()) continue;
      // The verifier takes an encoder only if it is strictly better than q*.
      const Real value = attained(pairs_, *encoders[index], question_);
      if (less(value, best_).is_true()) {
        best_ = value;
        upper_ = rounded_up(value, question_.bits);
        evidence_.encoder = std::move(encoders[index]);
      }
    }
  }

  /// Rounds the most promising of the relaxed encoders.
  void round_best(const std::vector<std::size_t>& open,
                  const std::vector<std::optional<Table>>& encoders) {
    std::optional<std::size_t> best;
    Real least = Real::infinity();
    for (std::size_t index = 0; index < open.size(); ++index) {
      if (!encoders[index]) continue;
      Profile profile(pairs_, *encoders[index]);
      Real value = question_.goal == EncoderGoal::least_delta
                       ? -profile.distance(question_.distance)
                       : profile.loss().value;
      if (!less(value, least).is_true()) continue;
      least = std::move(value);
      best = index;
    }
    auto hard =
        best ? round_to_hard(pairs_, open[*best], *encoders[*best], question_) : std::nullopt;
    if (hard && less(attained(pairs_, *hard, question_), best_).is_true())
      evidence_.encoder = std::move(hard);
  }

  bool has_valid_prices(std::size_t pair, const Dual& dual) const {
    try {
      const Prices prices(pairs_, pair, dual, question_.distance, kFastBits);
      return true;
    } catch (const InputError&) {
      return false;
    }
  }

  const PairClass& pairs_;
  const EncoderQuestion& question_;
  const Control& control_;
  EncoderEvidence evidence_;
  std::vector<Real> lower_;
  Real best_;   ///< The value of the best encoder,
  Real upper_;  ///< and a short rational above it.
};

}  // namespace

EncoderEvidence search_encoders(const PairClass& pairs, const EncoderQuestion& question,
                                const Control& control) {
  return EncoderSearch(pairs, question, control).run();
}

}  // namespace exactinfo
