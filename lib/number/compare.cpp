#include "lib/number/compare.hpp"

#include "lib/number/formal.hpp"
#include "lib/number/linear_form.hpp"
#include "lib/number/node.hpp"
#include "lib/number/refine.hpp"

namespace exactinfo {
namespace {

using Kind = Real::Kind;

/// Up to this many terms, a coprime base costs less than MPFR's logs.
constexpr std::size_t kFewTerms = 64;
constexpr int kBeforeCancellingBits = 255;

Order sign_by_refining(const Real& value, int most_bits) {
  Order sign = Order::any();
  refine(value, most_bits, [&](const Enclosure& enclosure) {
    sign = enclosure.sign();
    return sign.is_decided();
  });
  return sign;
}

/// Each step is tried only if the cheaper one before it left something over.
Order sign_of_linear(LinearForm form) {
  if (form.sum.empty()) return Order::of(form.constant.sign());
  form = *LinearForm::of(Real(std::move(form.sum), form.unit) + form.constant, Atoms::split);
  if (form.sum.empty()) return Order::of(form.constant.sign());
  const Order early = sign_by_refining(
      form.value(), form.sum.size() > kFewTerms ? kBeforeCancellingBits : kFastBits);
  if (early.is_decided()) return early;
  form.reduce();
  if (form.sum.empty()) return Order::of(form.constant.sign());
  return sign_by_refining(form.value(), kMostLinearBits) & Order{.less = true, .greater = true};
}

/// The same value, without its logs if they add up to a rational.
Real with_logs_cancelled(const Real& value) {
  Real logs = value.constant();
  Real others;
  for (const auto& [weight, node] : value.parts())
    (as_logs(*node) != nullptr ? logs : others).add(weight, Real(node));
  const auto exact = rational_value(logs);
  return exact ? others + *exact : value;
}

Order sign_of_general(const Real& value) {
  // What is not linear may have cancelled in the difference.
  if (auto form = LinearForm::of(value, Atoms::whole)) return sign_of_linear(std::move(*form));
  const Order early = sign_by_refining(value, kBeforeCancellingBits);
  if (early.is_decided()) return early;
  if (const auto exact = formal_value(value)) return Order::of(exact->sign());
  return sign_by_refining(with_logs_cancelled(value), kMostGeneralBits);
}

Order compare_extended(const Real& a, const Real& b) {
  if (a.is_undefined() || b.is_undefined()) return {.undefined = true};
  if (a.kind() == Kind::unknown || b.kind() == Kind::unknown) return {true, true, true, true};
  if (a.kind() != Kind::one_sided && b.kind() != Kind::one_sided) {
    return Order::of(a.infinite_sign() - b.infinite_sign());
  }
  if (b.is_infinite()) return {b.infinite_sign() > 0, true, b.infinite_sign() < 0};
  if (a.is_infinite()) return compare_extended(b, a).reversed();
  // Both may be the same infinity, in which case the difference below is the whole line.
  return (a.enclose(kBeforeCancellingBits) - b.enclose(kBeforeCancellingBits)).sign();
}

}  // namespace

Order compare(const Real& a, const Real& b, Expecting expecting) {
  if (!a.is_finite() || !b.is_finite()) return compare_extended(a, b);
  if (a.is_constant() && b.is_constant()) {
    const auto order = a.constant() <=> b.constant();
    return {order < 0, order == 0, order > 0};
  }
  if (expecting == Expecting::gap) {
    const Order quick = (a.enclose(kFastBits) - b.enclose(kFastBits)).sign();
    if (quick.is_decided()) return quick;
  }
  if (auto form = LinearForm::of(a, b, Atoms::whole)) return sign_of_linear(std::move(*form));
  return sign_of_general(a - b);
}

std::optional<Rational> rational_value(const Real& value) {
  if (!value.is_finite()) return std::nullopt;
  if (value.is_constant()) return value.constant();
  auto form = LinearForm::of(value, Atoms::split);
  if (!form) return formal_value(value);
  // In nats the logs add up to a rational only if that is zero.
  if (form->unit == Unit::nats && form->sum.enclose(kFastBits).sign().is_decided()) {
    return std::nullopt;
  }
  form->reduce();
  return form->sum.empty() ? std::optional(form->constant) : std::nullopt;
}

}  // namespace exactinfo
