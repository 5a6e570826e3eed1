#include "verifiers/samples/sampled_class.hpp"

#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/refine.hpp"
#include "verifiers/samples/failure_probability.hpp"

namespace exactinfo {
namespace {

/// The least whole number that is at least 1 and at least the value, or bounds on it.
Real ceiling(const Real& value) {
  Real result = Real::between(1, Real::infinity());
  if (value.is_constant()) return std::max<Integer>(1, -(-value.constant()).floor());
  refine(value, kMostGeneralBits, [&](const Enclosure& enclosure) {
    if (!enclosure.is_bounded()) return false;
    const Integer lower = std::max<Integer>(1, enclosure.scaled_floor(0));
    const Integer upper = std::max<Integer>(1, enclosure.scaled_ceiling(0));
    const bool is_inside =
        (enclosure - Enclosure::of(upper - 1, kMostGeneralBits)).sign().is_greater().is_true();
    result = is_inside ? Real(upper) : Real::between(lower, upper);
    return result.is_constant();
  });
  return result;
}

/// A number above the value that is short to print, however small the value is.
Real upper_end(const Real& value) {
  constexpr std::int64_t kBits = 64;
  Enclosure enclosure = value.enclose(kFastBits);
  if (!enclosure.sign().is_greater().is_true())
    enclosure = value.enclose(next_precision(kFastBits));
  if (!enclosure.is_bounded() || enclosure.estimate() > 1) return 1;
  const std::int64_t bits =
      kBits -
      std::clamp<std::int64_t>(Enclosure::span({}, enclosure).width_exponent(), -100'000, 0);
  return min(1, enclosure.scaled_ceiling(bits) * Rational::power_of_two(-bits));
}

/// A lower bound on the chance that a candidate with finite losses ties or beats the reference.
///
/// Let its gaps have mean m, variance v and third absolute central moment t. By the Berry-Esseen
/// theorem, with Shevtsova's constant 0.56 (2010), the chance is at least Φ(-x) - 0.56·t/(v·√(v·n))
/// for x = m·√(n/v); and Φ(-x) >= 1/2 - 0.4·max(x, 0).
Rational chance_of_upset(const LossTable& table, const Contender& candidate,
                         const Integer& samples) {
  constexpr std::int64_t kBits = 20;
  const auto fast = [](const Real& value) { return value.enclose(kFastBits); };
  std::vector<Enclosure> gaps;
  Enclosure mean;
  for (std::size_t cell = 0; cell < table.cells(); ++cell) {
    mean += fast(table.probability(cell)) *
            gaps.emplace_back(fast(candidate.losses[cell] - table.candidates[0].losses[cell]));
  }
  Enclosure variance;
  Enclosure third;
  for (std::size_t cell = 0; cell < table.cells(); ++cell) {
    const Enclosure distance = abs(gaps[cell] - mean);
    variance += fast(table.probability(cell)) * pow(distance, 2);
    third += fast(table.probability(cell)) * pow(distance, 3);
  }
  const Enclosure spread = sqrt(variance * fast(samples));
  const Enclosure bound = fast(Rational(1, 2)) -
                          (fast(Rational(2, 5)) * max(mean, {}) * fast(samples) / spread) -
                          (fast(Rational(14, 25)) * third / (variance * spread));
  return bound.sign().is_greater().is_true()
             ? bound.scaled_floor(kBits) * Rational::power_of_two(-kBits)
             : 0;
}

}  // namespace

const Real& SampledClass::half_range() {
  if (half_range_) return *half_range_;
  if (obstacle_ != Obstacle::none) return half_range_.emplace(Real::undefined());
  Real widest;
  if (is_whole_ || is_of_triples_) {
    for (const auto& candidate : table_.candidates)
      widest = max(widest, loss_range(candidate.losses));
    if (!is_whole_) widest = Real::between(widest, Real::infinity());
  } else {
    widest = widest_latent_range(setting_);
  }
  return half_range_.emplace(scaled({1, 2}, widest));
}

Truth SampledClass::has_valid_proxy() {
  if (!sampling_.variance_proxy ||
      at_most(pow(half_range(), 2), *sampling_.variance_proxy).is_true())
    return Truth::of(true);
  for (const auto& candidate : table_.candidates) {
    const Real mean = table_.population_loss(candidate);
    Real variance;
    for (std::size_t cell = 0; cell < table_.cells(); ++cell)
      variance.add(table_.probability(cell), pow(candidate.losses[cell] - mean, 2));
    if (less(*sampling_.variance_proxy, variance).is_true()) return Truth::of(false);
  }
  return Truth::unknown();
}

/// The least n >= 8·proxy·ln(events/eta)/Gamma².
Real SampledClass::least_samples(const Real& proxy, const Integer& events) {
  const Truth applies = less(0, gap_) & less(proxy, Real::infinity());
  if (!applies.is_true()) return applies.may_be_true() ? Real::unknown() : Real::undefined();
  if (gap_.is_infinite()) return 1;
  return ceiling(8 * simplified(proxy) * log(events / *sampling_.eta, Unit::nats) / pow(gap_, 2));
}

Real SampledClass::sample_bound() {
  if (half_range().is_infinite() || has_valid_proxy().is_false()) return Real::undefined();
  return least_samples(sampling_.variance_proxy ? *sampling_.variance_proxy : pow(half_range(), 2),
                       2 * size_);
}

Real SampledClass::cell_bound() {
  return table_.cells() < 2
             ? Real::undefined()
             : least_samples(pow(half_range(), 2),
                             shifted(1, static_cast<std::int64_t>(table_.cells())) - 2);
}

std::optional<Real> SampledClass::chernoff_bound(const Integer& samples) {
  if (!is_whole_ || !less(0, gap_).is_true()) return std::nullopt;
  if (!rates_) rates_.emplace(table_);
  return rates_->sum(samples);
}

// By Hoeffding's lemma no rate exceeds exp(-Gamma²/8s²), which gives the bound for a large class.
Real SampledClass::certified_samples() {
  if (chernoff_bound(1)) return rates_->least_samples(*sampling_.eta);
  Real most = least_samples(pow(half_range(), 2), size_);
  if (less(0, gap_).is_true()) return Real::between(1, most.is_finite() ? most : Real::infinity());
  return most;
}

Real SampledClass::failure_probability(const Integer& samples) {
  if (obstacle_ != Obstacle::none) return Real::undefined();
  if (const auto known = failures_.find(samples); known != failures_.end()) return known->second;
  if (is_whole_ && can_enumerate_failures(table_, samples)) {
    const std::string job = name("failure_probability at " + samples.text());
    const auto exact =
        prover_.attempts(job)
            ? exact_failure_probability(table_, samples.is_small() ? samples.small() : 1, control_)
            : std::nullopt;
    if (exact) return failures_[samples] = *exact;
    abandoned_.insert(job);
  }
  return failures_[samples] = failure_bounds(samples);
}

// From below: the strategy, if it is the only good candidate, loses to a bad one whenever all draws
// fall where that one is no worse. From above: Chernoff's bound; or else Hoeffding's, summed over
// the class or over the sets of cells, since a failure needs a distance of at least Gamma/4s.
Real SampledClass::failure_bounds(const Integer& samples) {
  Rational most_tied;
  for (const auto& candidate : table_.candidates) {
    Rational tied;
    for (std::size_t cell = 0; cell < table_.cells() && !candidate.is_good && !is_of_triples_;
         ++cell) {
      if (at_most(candidate.losses[cell], table_.candidates[0].losses[cell]).is_true())
        tied += table_.probability(cell);
    }
    most_tied = std::max(most_tied, tied);
  }
  if (most_tied == 1) return 1;
  Real upper = 1;
  if (const auto chernoff = chernoff_bound(samples)) upper = upper_end(*chernoff);
  if (less(0, gap_).is_true() && less(0, half_range()).is_true() && half_range().is_finite()) {
    const Integer events =
        std::min(size_, shifted(1, static_cast<std::int64_t>(table_.cells())) - 2);
    upper =
        min(upper, upper_end(events * exp(-samples * pow(gap_, 2) / (8 * pow(half_range(), 2)))));
  }
  Real lower = samples * most_tied.bits() > 100'000 ? 0 : pow(most_tied, samples.small());
  for (const auto& candidate : table_.candidates) {
    if (!candidate.is_good && !is_of_triples_)
      lower = max(lower, chance_of_upset(table_, candidate, samples));
  }
  return Real::between(lower, upper);
}

Real SampledClass::failure_against_eta(const Integer& samples) {
  Real bounds = failure_bounds(samples);
  return at_most(bounds, *sampling_.eta).is_true() ? bounds : failure_probability(samples);
}

}  // namespace exactinfo
