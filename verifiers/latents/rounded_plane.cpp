#include "verifiers/latents/rounded_plane.hpp"

#include <algorithm>

#include "lib/number/compare.hpp"
#include "lib/number/refine.hpp"

namespace exactinfo {
namespace {

/// The larger weight gets this many bits. With I < 2^48 and C < 2^41 units, scores stay below
/// 2^110.
constexpr std::int64_t kWeightBits = 60;
constexpr std::int64_t kLevelBits = 120;
constexpr std::int64_t kMostInformation = std::int64_t{1} << (LatentTables::kInformationBits + 4);
constexpr std::int64_t kMostCost = std::int64_t{1} << (LatentTables::kCostRange + 1);
constexpr int kMostBits = 4095;

/// An e with |x| < 2^e for every member.
std::int64_t exponent_above(const Enclosure& x) {
  return Enclosure::span(Enclosure(), abs(x)).width_exponent();
}

/// An enclosure with about 50 correct bits, unless the value is zero or very near it.
Enclosure narrow(const Real& value) {
  Enclosure result;
  if (value.is_constant()) return Enclosure::of(value.constant(), next_precision(kFastBits));
  refine(value, kMostBits, [&](const Enclosure& enclosure) {
    result = enclosure;
    return enclosure.is_bounded() && enclosure.width_exponent() < exponent_above(enclosure) - 50;
  });
  return result;
}

/// Clamping moves a level that no score can reach to another that none can.
Score clamped(const Integer& level) {
  if (level.bits() > kLevelBits) return level.sign() * (Score{1} << kLevelBits);
  const Integer high = shifted(level, -kWeightBits);
  return (high.small() * (Score{1} << kWeightBits)) + (level - shifted(high, kWeightBits)).small();
}

}  // namespace

// With true weights U = reward + u and V = penalty + v, where 0 <= u <= du and 0 <= v <= dv, and
// true I and C within the tables' errors eI and eC, the score is off by at most
// |reward|·eI + du·max I + |penalty|·eC + dv·max C.
RoundedPlane::RoundedPlane(const HalfPlane& plane, const LatentTables& tables) {
  const Enclosure u = narrow(plane.reward);
  const Enclosure v = narrow(plane.penalty);
  const std::int64_t largest = std::max(exponent_above(u) - LatentTables::kInformationBits,
                                        exponent_above(v) - tables.cost_bits());
  const bool is_flat = u.sign().is_equal().is_true() && v.sign().is_equal().is_true();
  scale = is_flat ? 0 : kWeightBits - largest;

  reward = u.scaled_floor(scale - LatentTables::kInformationBits).small();
  penalty = v.scaled_floor(scale - tables.cost_bits()).small();
  const std::int64_t du = u.scaled_ceiling(scale - LatentTables::kInformationBits).small() - reward;
  const std::int64_t dv = v.scaled_ceiling(scale - tables.cost_bits()).small() - penalty;
  slack = (Score{std::abs(reward)} * tables.information_error()) + (Score{du} * kMostInformation) +
          (Score{std::abs(penalty)} * tables.cost_error()) + (Score{dv} * kMostCost);
  if (!at_most(0, plane.penalty).is_true()) gain_from_cost = std::max<std::int64_t>(1, -penalty);

  const Enclosure level = narrow(plane.level);
  floor = clamped(level.scaled_floor(scale));
  ceiling = clamped(level.scaled_ceiling(scale));
}

Rational RoundedPlane::true_score(Score score) const {
  return (shifted(static_cast<std::int64_t>(score >> 64), 64) + static_cast<std::uint64_t>(score)) *
         Rational::power_of_two(-scale);
}

}  // namespace exactinfo
