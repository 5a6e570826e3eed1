#include "verifiers/samples/chernoff.hpp"

#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kMostExactBits = 1 << 14;

/// m(t) = Σ probability·exp(-t·gap), over the cells with a finite gap, which is not 0 at all of
/// them. It is convex, falls at t = 0, and rises again because some gap is negative.
class Moment {
 public:
  Moment(const std::vector<Rational>& probabilities, const std::vector<Real>& gaps, int bits)
      : bits_(bits) {
    for (std::size_t cell = 0; cell < gaps.size(); ++cell) {
      probabilities_.push_back(Enclosure::of(probabilities[cell], bits));
      gaps_.push_back(gaps[cell].enclose(bits));
    }
  }

  /// Between a point where m falls and one where it rises, m lies above its tangent at the first.
  Enclosure least() const {
    const Rational guess = Rational::from_double(estimate());
    Rational low = guess * (1 - Rational::power_of_two(-36));
    Rational high = guess * (1 + Rational::power_of_two(-36));
    if (!at(low).slope.sign().is_less().is_true()) low = 0;
    for (int tries = 0; !at(high).slope.sign().is_greater().is_true(); ++tries) {
      if (tries == 4 * bits_) return Enclosure::span({}, at(guess).value);
      high *= 2;
    }
    for (int step = 0; step < 2 * bits_ && (high - low) * Rational::power_of_two(bits_ / 2) > high;
         ++step) {
      const Rational middle = (low + high) / 2;
      const Order slope = at(middle).slope.sign();
      if (!slope.is_decided() || slope.equal) break;
      (slope.less ? low : high) = middle;
    }
    const auto [value, slope] = at(low);
    return value + (slope * unit_range() * Enclosure::of(high - low, bits_));
  }

 private:
  struct Tangent {
    Enclosure value;
    Enclosure slope;
  };

  /// [0, 1].
  Enclosure unit_range() const {
    return bits_ <= kFastBits ? Enclosure(Ball{{0.5, 0}, 0.5})
                              : Enclosure::span({}, Enclosure::of(1, bits_));
  }

  Tangent at(const Rational& t) const {
    const Enclosure tilt = Enclosure::of(-t, bits_);
    Tangent result;
    for (std::size_t cell = 0; cell < gaps_.size(); ++cell) {
      const Enclosure term = probabilities_[cell] * exp(tilt * gaps_[cell]);
      result.value += term;
      result.slope += -(term * gaps_[cell]);
    }
    return result;
  }

  /// Where the slope seems to vanish, by bisection in doubles. Nothing rests on it.
  double estimate() const {
    const auto rises = [&](double t) {
      double slope = 0;
      for (std::size_t cell = 0; cell < gaps_.size(); ++cell) {
        const double gap = gaps_[cell].estimate();
        slope -= probabilities_[cell].estimate() * gap * std::exp(-t * gap);
      }
      return !(slope < 0);
    };
    double low = 0;
    double high = 1;
    while (high < 1e300 && !rises(high)) high *= 16;
    for (int step = 0; step < 400 && high - low > high * 0x1p-40; ++step)
      (rises((low + high) / 2) ? high : low) = (low + high) / 2;
    return high;
  }

  int bits_;
  std::vector<Enclosure> probabilities_;
  std::vector<Enclosure> gaps_;
};

Real rate_of(const LossTable& table, const Contender& candidate) {
  std::vector<Rational> probabilities;
  std::vector<Real> gaps;
  Rational finite;
  Rational tied;
  Real mean;
  bool may_win = false;
  for (std::size_t cell = 0; cell < table.cells(); ++cell) {
    if (!candidate.losses[cell].is_finite()) continue;
    const Real& gap = gaps.emplace_back(candidate.losses[cell] - table.candidates[0].losses[cell]);
    finite += probabilities.emplace_back(table.probability(cell));
    mean.add(probabilities.back(), gap);
    const Order sign = compare(gap, 0);
    if (!sign.is_decided()) return Real::between(0, 1);
    if (sign.equal) tied += probabilities.back();
    may_win = may_win || sign.less;
  }
  if (!may_win) return tied;  // The limit as t grows.
  const Truth falls = less(0, mean);
  if (!falls.is_true())
    return falls.is_false() ? Real(finite) : Real::between(0, finite);  // The limit at t = 0.
  return Real::computed(
      [probabilities, gaps](int bits) { return Moment(probabilities, gaps, bits).least(); });
}

}  // namespace

ChernoffRates::ChernoffRates(const LossTable& table) {
  for (const auto& candidate : table.candidates) {
    if (!candidate.is_good) rates_.push_back(rate_of(table, candidate));
  }
  std::erase_if(rates_,
                [](const Real& rate) { return rate.is_constant() && rate.constant().is_zero(); });
}

Real ChernoffRates::sum(const Integer& samples) const {
  if (std::ranges::all_of(rates_, [&](const Real& rate) {
        return rate.is_constant() && samples * rate.constant().bits() <= kMostExactBits;
      })) {
    Rational total;
    for (const auto& rate : rates_) total += pow(rate.constant(), samples.small());
    return total;
  }
  return Real::computed([rates = rates_, samples](int bits) {
    const Enclosure exponent = Enclosure::of(samples, bits);
    Enclosure total;
    for (const auto& rate : rates) {
      // The first wide attempt is mostly for a tiny sum, which needs MPFR's range but not its
      // digits.
      const Enclosure fast = rate.enclose(kFastBits);
      const bool is_enough = bits <= next_precision(kFastBits) && fast.sign().is_decided();
      total += exp(exponent * log(is_enough ? fast : rate.enclose(bits)));
    }
    return total;
  });
}

Real ChernoffRates::least_samples(const Rational& eta) const {
  constexpr std::size_t kMostBits = 2000;
  Integer too_few = 0;
  Integer enough = 1;
  while (!at_most(sum(enough), eta).is_true()) {
    if (enough.bits() > kMostBits) return Real::between(1, Real::infinity());
    enough *= 16;
  }
  while (enough - too_few > 1) {
    const Integer middle = (too_few + enough) / 2;
    const Truth suffices = at_most(sum(middle), eta);
    if (suffices.is_unknown()) return Real::between(too_few + 1, enough);
    (suffices.is_true() ? enough : too_few) = middle;
  }
  return enough;
}

}  // namespace exactinfo
