#include "verifiers/encoders/hard_walk.hpp"

#include <numeric>

#include "lib/number/compare.hpp"
#include "lib/number/fixed_point.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/linear_form.hpp"
#include "lib/number/outward.hpp"

namespace exactinfo {
namespace {

constexpr std::int64_t kUnitBits = 36;
constexpr std::int64_t kHuge = std::int64_t{1} << 61;
constexpr std::int64_t kOptionsBetweenLooks = 1 << 12;
/// What an exact evaluation counts for, for each block, against one option tried.
constexpr std::int64_t kWorkOfExactBlock = 8;

}  // namespace

bool BestEncoder::offer(const PairClass& pairs, const Table& candidate,
                        const EncoderQuestion& question) {
  Real reached = attained(pairs, candidate, question);
  const Truth is_better = less(reached, value);
  in_doubt = in_doubt || is_better.is_unknown();
  if (!is_better.is_true()) return false;
  encoder = candidate;
  value = std::move(reached);
  return true;
}

HardWalk::HardWalk(const PairClass& pairs, const Blocks& blocks, std::size_t pair, const Dual& dual,
                   const EncoderQuestion& question)
    : pairs_(pairs),
      blocks_(blocks),
      pair_(pair),
      question_(question),
      cost_(pairs.setting().lambda * pairs.cost(pair)) {
  if (dual.multiplier.sign() < 0) throw InputError("invalid evidence: a multiplier is negative");
  std::optional<Prices> prices;
  if (dual.kind != Dual::Kind::none)
    prices.emplace(pairs, pair, dual, question.distance, kFastBits);
  options_ = blocks.options_for(pair, prices ? &*prices : nullptr);
  for (const auto& block : blocks.all()) order_.push_back(&block);
  add_plane(1, 0);
  if (question.goal != EncoderGoal::min_loss) {
    add_plane(0, 1);
    // The relaxation's multiplier is seldom the best one for hard encoders, or at a deeper node.
    const Rational middle = dual.multiplier.is_zero() ? Rational(1, 2) : dual.multiplier;
    for (const Rational& factor : {Rational(1, 3), Rational(2, 3), Rational(1), Rational(4, 3),
                                   Rational(2), Rational(3), Rational(6)}) {
      add_plane(1 / (1 + (middle * factor)), middle * factor / (1 + (middle * factor)));
    }
  }
  arrange();
}

void HardWalk::add_plane(const Rational& loss_weight, const Rational& distance_weight) {
  Plane plane{loss_weight, distance_weight, {}, {}};
  const Enclosure of_loss = Enclosure::of(loss_weight, kFastBits);
  const Enclosure of_distance = Enclosure::of(distance_weight, kFastBits);
  const double most = 0x1p60 / static_cast<double>(options_.size());
  for (const auto& options : options_) {
    auto& terms = plane.terms.emplace_back();
    for (const auto& option : options) {
      if (distance_weight.is_zero()) {
        terms.push_back(
            units_below(option.loss, kUnitBits, most).value_or(0));  // No loss is negative.
        continue;
      }
      const auto units =
          option.distance ? units_below((of_loss * option.loss) - (of_distance * *option.distance),
                                        kUnitBits, most)
                          : std::nullopt;
      if (!units) return;
      terms.push_back(*units);
    }
  }
  plane.rest = {0};
  for (const auto& terms : plane.terms) plane.rest[0] += std::ranges::min(terms);
  planes_.push_back(std::move(plane));
}

/// Sorts options by the tightest plane, and puts the blocks with the clearest choice first, so that
/// backtracking revisits the close calls.
void HardWalk::arrange() {
  const Plane* tightest = planes_.data();
  for (const auto& plane : planes_) {
    if (less(root_bound(*tightest), root_bound(plane)).is_true()) tightest = &plane;
  }
  planes_.push_back(Plane(*tightest));
  const auto keys = planes_.back().terms;
  const auto sorted_by = [](std::size_t count, const auto& key) {
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, key);
    return order;
  };
  const auto permute = [](auto& items, const std::vector<std::size_t>& order) {
    auto old = std::move(items);
    items.clear();
    for (const std::size_t index : order) items.push_back(std::move(old[index]));
  };
  std::vector<std::int64_t> regrets;
  for (std::size_t block = 0; block < keys.size(); ++block) {
    const auto order =
        sorted_by(keys[block].size(), [&](std::size_t option) { return keys[block][option]; });
    regrets.push_back(order.size() == 1 ? kHuge : keys[block][order[1]] - keys[block][order[0]]);
    permute(options_[block], order);
    for (auto& plane : planes_) permute(plane.terms[block], order);
  }
  const auto order = sorted_by(regrets.size(), [&](std::size_t block) { return -regrets[block]; });
  permute(order_, order);
  permute(options_, order);
  for (auto& plane : planes_) {
    permute(plane.terms, order);
    plane.rest.assign(order.size() + 1, 0);
    for (std::size_t depth = order.size(); depth-- > 0;) {
      plane.rest[depth] = plane.rest[depth + 1] + std::ranges::min(plane.terms[depth]);
    }
  }
}

Real HardWalk::root_bound(const Plane& plane) const {
  const Rational level =
      (plane.rest[0] * Rational::power_of_two(-kUnitBits)) + (plane.loss_weight * cost_);
  return PairBound{plane.loss_weight, plane.distance_weight, level}.least(question_);
}

Real HardWalk::root_bound() const { return root_bound(planes_.back()); }

void HardWalk::set_limits() {
  const bool seeks_distance = question_.goal == EncoderGoal::least_delta;
  const Real most_loss = (seeks_distance ? question_.reference_loss : best_->value) - cost_;
  const Real least_distance = seeks_distance ? -best_->value : question_.delta;
  for (auto& plane : planes_) {
    const Real limit = rounded_up(
        (plane.loss_weight * most_loss) - (plane.distance_weight * least_distance), kUnitBits);
    plane.limit = kHuge;
    if (!limit.is_constant()) continue;
    const Integer units = (limit.constant() * Rational::power_of_two(kUnitBits)).floor();
    plane.limit = std::clamp<Integer>(units, -kHuge, kHuge).small();
  }
}

bool HardWalk::cover(BestEncoder& best, const Control& control, std::int64_t& budget) {
  best_ = &best;
  control_ = &control;
  budget_ = &budget;
  chosen_.assign(order_.size(), 0);
  sums_.assign((order_.size() + 1) * planes_.size(), 0);
  latent_.assign(pairs_.source().cells(), 0);
  set_limits();
  visit(0);
  return budget > 0;
}

void HardWalk::visit(std::size_t depth) {
  const std::size_t count = planes_.size();
  const std::int64_t* sums = &sums_[depth * count];
  const auto blocks = static_cast<std::int64_t>(order_.size());
  for (std::size_t option = 0; *budget_ > 0; ++option) {
    const auto spare = [&](std::size_t index) {
      return planes_[index].limit - sums[index] - planes_[index].rest[depth];
    };
    for (std::size_t index = 0; index < count; ++index) {
      if (spare(index) < 0) return;
    }
    if (question_.goal != EncoderGoal::least_delta && spare(0) <= (2 * blocks) + 2 &&
        !exact_bound_admits(depth))
      return;
    if (depth == order_.size()) {
      *budget_ -= kWorkOfExactBlock * blocks;
      if (best_->offer(pairs_, one_hot(latent_, pairs_.labels()), question_)) set_limits();
      if (control_->stopped()) *budget_ = 0;
      return;
    }
    const auto& keys = planes_.back().terms[depth];
    if (option == keys.size() || keys[option] - keys[0] > spare(count - 1)) return;
    if (--*budget_ % kOptionsBetweenLooks == 0 && control_->stopped()) *budget_ = 0;
    chosen_[depth] = option;
    blocks_.label(*order_[depth], options_[depth][option].index, latent_);
    for (std::size_t index = 0; index < count; ++index) {
      sums_[((depth + 1) * count) + index] = sums[index] + planes_[index].terms[depth][option];
    }
    visit(depth + 1);
  }
}

Real HardWalk::exact_loss(std::size_t depth, std::size_t option) const {
  return blocks_.exact_loss(pair_, *order_[depth], options_[depth][option].index);
}

const Real& HardWalk::exact_rest(std::size_t depth) {
  if (!exact_rests_.empty()) return exact_rests_[depth];
  exact_rests_.resize(order_.size() + 1);
  for (std::size_t at = order_.size(); at-- > 0;) {
    const auto& options = options_[at];
    const auto& lowest = *std::ranges::min_element(
        options, {}, [](const auto& option) { return option.loss.estimate(); });
    Real least = Real::infinity();
    for (std::size_t option = 0; option < options.size(); ++option) {
      if (!(options[option].loss - lowest.loss).sign().is_greater().is_true())
        least = min(least, exact_loss(at, option));
    }
    exact_rests_[at] = compacted(exact_rests_[at + 1] + least);
  }
  return exact_rests_[depth];
}

bool HardWalk::exact_bound_admits(std::size_t depth) {
  *budget_ -= kWorkOfExactBlock * static_cast<std::int64_t>(depth);
  Real bound = exact_rest(depth) + cost_;
  for (std::size_t at = 0; at < depth; ++at) bound += exact_loss(at, chosen_[at]);
  return less(bound, best_->value).may_be_true();
}

}  // namespace exactinfo
