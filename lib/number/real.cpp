#include "lib/number/real.hpp"

#include <algorithm>

#include "lib/number/node.hpp"

namespace exactinfo {
namespace {

using Kind = Real::Kind;

/// The kind of a sum in which at least one side is not finite.
Kind kind_of_sum(Kind a, Kind b) {
  if (a == Kind::finite) return b;
  if (b == Kind::finite) return a;
  if (a == Kind::undefined || b == Kind::undefined) return Kind::undefined;
  const auto infinite = [](Kind k) {
    return k == Kind::plus_infinity || k == Kind::minus_infinity;
  };
  if (infinite(a) && infinite(b)) return a == b ? a : Kind::undefined;
  return Kind::unknown;
}

/// Equal nodes are merged only in short sums, to keep a long sum linear in its length.
constexpr std::size_t kLongestMergedSum = 16;

}  // namespace

Real::Real(LogSum sum, Unit unit) {
  if (!sum.empty()) parts_.push_back({1, std::make_shared<const LogNode>(std::move(sum), unit)});
}

Real::Real(std::shared_ptr<const Node> node) { parts_.push_back({1, std::move(node)}); }

Real Real::computed(std::function<Enclosure(int)> enclose) {
  return Real(std::make_shared<const OpaqueNode>(std::move(enclose)));
}

Real Real::between(const Real& lower, const Real& upper) {
  if (lower.infinite_sign() > 0) return lower;
  if (upper.infinite_sign() < 0) return upper;
  if (lower.is_constant() && upper.is_constant() && lower.constant_ == upper.constant_)
    return lower;
  Real result = computed([lower, upper](int bits) {
    const Enclosure low = lower.enclose(bits);
    const Enclosure high = upper.enclose(bits);
    if (bits > kFastBits) return Enclosure::span(low, high);
    // A node keeps its first enclosure as a ball: the mean of the ends, give or take half their
    // gap.
    const Ball half{{0.5, 0}, 0};
    const Ball mean = (low.ball() + high.ball()) * half;
    const Ball reach = (high.ball() - low.ball()) * half;
    return Enclosure(
        Ball::result(mean.middle, mean.radius + reach.radius + std::abs(reach.middle.high)));
  });
  if (!lower.is_finite() || !upper.is_finite()) result.kind_ = Kind::one_sided;
  return result;
}

Enclosure Real::enclose(int bits) const {
  if (is_infinite()) return Enclosure::infinity(infinite_sign());
  if (kind_ == Kind::undefined || kind_ == Kind::unknown) return Enclosure::whole();
  if (parts_.size() == 1 && constant_.is_zero() && parts_[0].weight.is_one())
    return parts_[0].node->enclose(bits);
  Enclosure total = Enclosure::of(constant_, bits);
  for (const auto& [weight, node] : parts_) {
    total +=
        weight.is_one() ? node->enclose(bits) : Enclosure::of(weight, bits) * node->enclose(bits);
  }
  return total;
}

void Real::add_slowly(const Rational& weight, const Real& other) {
  if (&other == this) return add(weight, Real(other));
  if (weight.is_zero() && other.kind_ != Kind::undefined && other.kind_ != Kind::unknown) return;
  if (!is_finite() || !other.is_finite()) {
    const Kind scaled = !other.is_infinite()                     ? other.kind_
                        : other.infinite_sign() == weight.sign() ? Kind::plus_infinity
                                                                 : Kind::minus_infinity;
    kind_ = kind_of_sum(kind_, scaled);
    if (kind_ != Kind::one_sided) {
      constant_ = 0;
      parts_.clear();
      return;
    }
  }
  if (!other.constant_.is_zero()) constant_ += weight * other.constant_;
  for (const auto& part : other.parts_) {
    const auto same = parts_.size() > kLongestMergedSum
                          ? parts_.end()
                          : std::find_if(parts_.begin(), parts_.end(),
                                         [&](const Part& own) { return own.node == part.node; });
    Rational scaled = part.weight.is_one() ? weight
                      : weight.is_one()    ? part.weight
                                           : weight * part.weight;
    if (same == parts_.end()) {
      parts_.push_back({std::move(scaled), part.node});
    } else if ((same->weight += scaled).is_zero()) {
      parts_.erase(same);
    }
  }
}

}  // namespace exactinfo
