#include "lib/engine/grade.hpp"

#include <cmath>

#include "lib/diagnose/float_faults.hpp"
#include "lib/floats/float_environment.hpp"
#include "lib/floats/row_cursor.hpp"
#include "verifiers/kernel/crosscheck.hpp"

namespace exactinfo {
namespace {

Law law_of(const std::string& name, const std::vector<double>& row, const Signature& signature) {
  const FloatArray array{name,
                         reinterpret_cast<const std::byte*>(row.data()),
                         {std::ssize(row)},
                         {sizeof(double)},
                         FloatType::float64,
                         holds_logs(signature.kind) ? RowKind::logits : RowKind::weights};
  return RowCursor(array.shape, 0).law(array);
}

/// How far a finite value moves, to first order, if the log of each entry is off by one rounding
/// of itself and of the number that it came from: the sum of |derivative|·size over those logs.
double sensitivity(const Signature& signature, const HardInput& input, const Law& p, const Law& q,
                   double truth) {
  const auto own = p.logs(next_precision(kFastBits));
  const auto other = q.logs(next_precision(kFastBits));
  const auto size = [&](const Enclosure& log, double stored) {
    return 1 - log.estimate() + (holds_logs(signature.kind) ? std::abs(stored) : 0);
  };
  double total = 0;
  if (signature.function == Divergence::js) {
    // The derivative in a logit of p is half of p·(ln(p/m) - KL(p||m)), where KL(p||m) <= 2·JS.
    for (std::size_t i = 0; i < p.size(); ++i) {
      const auto add = [&](const Enclosure& log, const Enclosure& rival, bool has_rival,
                           double stored) {
        const double lead = has_rival ? (rival - log).estimate() : -INFINITY;
        const double log_ratio = lead > 1 ? lead : std::log1p(std::expm1(lead) / 2);
        if (const double mass = std::exp(log.estimate()); mass > 0)
          total += mass * ((std::abs(log_ratio) / 2) + truth) * size(log, stored);
      };
      if (p.is_positive(i)) add(own[i], other[i], q.is_positive(i), input.p[i]);
      if (q.is_positive(i)) add(other[i], own[i], p.is_positive(i), input.q[i]);
    }
    return total;
  }
  for (std::size_t i = 0; i < p.size(); ++i) {
    const double mass = p.is_positive(i) ? std::exp(own[i].estimate()) : 0;
    const double other_mass = q.is_positive(i) ? std::exp(other[i].estimate()) : 0;
    const double log_ratio = (own[i] - other[i]).estimate();
    const double term = signature.function == Divergence::kl ? log_ratio : -other[i].estimate();
    const double gap =
        mass > 0 ? std::max(mass, other_mass) * -std::expm1(-std::abs(log_ratio)) : other_mass;
    if (mass > 0) total += mass * std::abs(term - truth) * size(own[i], input.p[i]);
    if (gap > 0 && signature.function != Divergence::entropy)
      total += gap * size(other[i], input.q[i]);
  }
  return total;
}

}  // namespace

Grade grade(const Signature& signature, const HardInput& input, double got, double mark) {
  const DefaultFloatEnvironment environment;
  if (!(mark >= 0 && mark < INFINITY))
    throw InputError("the pass mark must be finite and not negative");
  const Law p = law_of("p", input.p, signature);
  const Law q = signature.function == Divergence::entropy ? p : law_of("q", input.q, signature);
  if (p.size() != q.size()) throw InputError("p and q must have one length");
  const Real truth = divergence(signature.function, p, q, Unit::nats);
  Grade result{false, rounded(truth, FloatType::float64, "the truth"), INFINITY, std::nullopt};

  const FloatFormat format = format_of(signature.type);
  const double moved =
      std::isinf(result.truth) ? 0 : sensitivity(signature, input, p, q, result.truth);
  // Narrow types are computed with in float32 and rounded at the end, for which the default mark
  // allows twice their epsilon, and any mark half an ulp. Many devices flush what is below the
  // normal range.
  const double working = std::min(epsilon(signature.type), epsilon(FloatType::float32));
  const double of_result = std::max(working, 2 * epsilon(signature.type) / kDefaultPassMark);
  const double unit =
      (result.truth * of_result) + (moved * working) + std::ldexp(1, format.least_exponent);
  Crosscheck tolerance;
  tolerance.type = signature.type;
  tolerance.ulps = working < epsilon(signature.type) ? Rational(1) / 2 : Rational(0);
  if (std::isfinite(unit))
    tolerance.absolute_tolerance = Rational::from_double(mark) * Rational::from_double(unit);
  if (std::isfinite(got)) got = round_to(Rational::from_double(got), signature.type);
  result.has_passed = matches(got, truth, tolerance).is_true();
  if (std::isfinite(got) && std::isfinite(result.truth)) {
    result.roundings = std::abs(got - result.truth) / unit;
  } else if (result.has_passed) {
    result.roundings = 0;
  }
  if (!result.has_passed)
    result.cause =
        likely_fault({got, result.truth, signature.type, Unit::nats, signature.function, {p}, {q}});
  return result;
}

}  // namespace exactinfo
