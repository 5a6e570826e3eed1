#include "lib/number/functions.hpp"

#include "lib/number/compare.hpp"
#include "lib/number/linear_form.hpp"
#include "lib/number/node.hpp"

namespace exactinfo {
namespace {

using Function = FunctionNode::Function;
using Kind = Real::Kind;

/// A longer rational power stays symbolic.
constexpr std::size_t kMostPowerBits = std::size_t{1} << 22;

/// What a function gives when an argument is beyond its exact rules.
Real undefined_or_unknown(const Real& a, const Real& b = {}) {
  return a.is_undefined() || b.is_undefined() ? Real::undefined() : Real::unknown();
}

/// The argument, if `x` is exactly function(argument).
const Real* argument_of(Function function, const Real& x) {
  if (!x.constant().is_zero() || x.parts().size() != 1 || x.parts()[0].weight != 1) return nullptr;
  const auto* node = as_function(*x.parts()[0].node);
  return node != nullptr && node->function == function ? &node->left : nullptr;
}

/// ln of a finite, positive value.
Real natural_log(const Real& x) {
  if (const Real* argument = argument_of(Function::exp, x)) return *argument;
  if (const Real* argument = argument_of(Function::sqrt, x)) {
    return scaled({1, 2}, log(*argument, Unit::nats));
  }
  return FunctionNode::make(Function::ln, x);
}

/// e^x as a rational, where x is a short sum of integer multiples of natural logs.
std::optional<Rational> rational_exp(const Real& x) {
  const auto form = LinearForm::of(x, Atoms::split);
  if (!form || !form->constant.is_zero() || form->unit != Unit::nats) return std::nullopt;
  Rational product = 1;
  for (const auto& [atom, power] : flatten(form->sum)) {
    if (!power.is_integer() || abs(power) * atom.bits() + product.bits() > kMostPowerBits) {
      return std::nullopt;
    }
    product *= pow(Rational(atom), power.numerator().small());
  }
  return product;
}

}  // namespace

Real operator*(const Real& a, const Real& b) {
  if (a.is_constant()) return scaled(a.constant(), b);
  if (b.is_constant()) return scaled(b.constant(), a);
  if (a.is_finite() && b.is_finite()) return FunctionNode::make(Function::product, a, b);
  if (b.is_infinite() && !a.is_infinite()) return b * a;
  if (!a.is_infinite()) return undefined_or_unknown(a, b);
  const Order sign = compare(b, 0);
  if (!sign.is_decided()) return undefined_or_unknown(b);
  return scaled(int{sign.greater} - int{sign.less}, a);
}

Real operator/(const Real& a, const Real& b) {
  if (b.is_infinite()) {
    if (a.is_finite()) return 0;
    return a.is_infinite() ? Real::undefined() : undefined_or_unknown(a);
  }
  const Truth zero = compare(b, 0).is_equal();
  if (zero.is_true()) return Real::undefined();
  if (!zero.is_false() || !b.is_finite()) return undefined_or_unknown(a, b);
  if (b.is_constant()) return scaled(1 / b.constant(), a);
  if (a.is_infinite()) return a * b;
  if (a.is_constant() && a.constant().is_zero()) return 0;
  return a.is_finite() ? FunctionNode::make(Function::quotient, a, b) : undefined_or_unknown(a);
}

Real log(const Real& x, Unit unit) {
  const Order sign = compare(x, 0);
  if (!sign.is_decided() || x.kind() == Kind::one_sided) return undefined_or_unknown(x);
  if (sign.less) return Real::undefined();
  if (sign.equal) return Real::infinity(-1);
  if (x.is_infinite()) return x;
  if (const auto exact = rational_value(x)) {
    LogSum sum;
    sum.over(1);
    sum.add(1, 1, exact->numerator());
    sum.add(-1, 1, exact->denominator());
    return {std::move(sum), unit};
  }
  return unit == Unit::nats ? natural_log(x) : natural_log(x) / log(2, Unit::nats);
}

Real exp(const Real& x) {
  if (x.is_infinite()) return x.infinite_sign() > 0 ? x : 0;
  if (!x.is_finite()) return undefined_or_unknown(x);
  if (const auto exact = rational_exp(x)) return *exact;
  if (const Real* argument = argument_of(Function::ln, x)) return *argument;
  return FunctionNode::make(Function::exp, x);
}

Real sqrt(const Real& x) {
  const Truth negative = less(x, 0);
  if (negative.is_true()) return Real::undefined();
  if (!negative.is_false() || x.kind() == Kind::one_sided) return undefined_or_unknown(x);
  if (x.is_infinite()) return x;
  const auto exact = rational_value(x);
  if (!exact) return FunctionNode::make(Function::sqrt, x);
  const Rational root(isqrt(exact->numerator()), isqrt(exact->denominator()));
  return root * root == *exact ? Real(root) : FunctionNode::make(Function::sqrt, *exact);
}

Real abs(const Real& x) {
  const Order sign = compare(x, 0);
  if (sign.undefined) return x;
  if (!sign.less) return x;
  if (!sign.greater) return -x;
  return x.is_finite() ? FunctionNode::make(Function::abs, x) : Real::between(0, Real::infinity());
}

Real max(const Real& a, const Real& b) {
  const Order order = compare(a, b);
  if (order.undefined) return undefined_or_unknown(a, b);
  if (!order.less) return a;
  if (!order.greater) return b;
  if (!a.is_finite() || !b.is_finite()) return Real::unknown();
  return scaled({1, 2}, a + b + FunctionNode::make(Function::abs, a - b));
}

Real min(const Real& a, const Real& b) { return -max(-a, -b); }

Real pow(const Real& base, std::int64_t exponent) {
  if (exponent < 0) return 1 / pow(base, -exponent);
  if (base.is_undefined() || base.kind() == Kind::unknown || exponent == 1) return base;
  if (exponent == 0) return 1;
  if (base.is_infinite()) return exponent % 2 == 0 ? Real::infinity() : base;
  if (!base.is_finite()) return Real::unknown();
  if (base.is_constant() && Integer(base.constant().bits()) * exponent <= kMostPowerBits) {
    return pow(base.constant(), exponent);
  }
  return FunctionNode::make(Function::power, base, exponent);
}

Real real_power(const Real& base, const Real& exponent) {
  const auto exact = rational_value(exponent);
  const bool is_short = exact && exact->numerator().is_small();
  if (is_short && exact->is_integer()) return pow(base, exact->numerator().small());
  if (is_short && exact->denominator() == 2) return pow(sqrt(base), exact->numerator().small());
  // Where the exponent may still be an integer, a negative base does not make the power undefined.
  if (!(exact && !exact->is_integer()) && !at_most(0, base).is_true()) {
    return undefined_or_unknown(base, exponent);
  }
  if (equal(base, 0).is_true() && less(exponent, 0).may_be_true()) {
    return less(exponent, 0).is_true() ? Real::undefined() : Real::unknown();
  }
  return exp(exponent * log(base, Unit::nats));
}

Real hull(std::span<const Real> values) {
  Real least = values[0];
  Real most = values[0];
  for (const Real& value : values) {
    least = min(least, value);
    most = max(most, value);
  }
  return equal(least, most).is_true() ? least : Real::between(least, most);
}

}  // namespace exactinfo
