#pragma once

// Unevaluated sums of two doubles, and the one fast log and exp. Everything is written over a lane
// type V, which is `double` or a vector of doubles, and has no branches.
//
// With u = 2^-53, rounding to nearest, and no overflow or underflow, the relative errors are at
// most 3u² + 13u³ for a sum, 7u² for a product and 15u² + 56u³ for a quotient (Joldes, Muller and
// Popescu, ACM TOMS 44(2), 2017, algorithms 6, 10 and 17). Each is below 2^-101.

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

namespace exactinfo {

/// The few operations that differ between a double and a vector of them.
template <class V>
struct Lanes;

template <>
struct Lanes<double> {
  using Bits = std::int64_t;
  static double broadcast(double value) { return value; }
  /// a·b + c, rounded once.
  static double fused(double a, double b, double c) { return std::fma(a, b, c); }
  static double gather(const double* table, Bits index) { return table[index]; }
};

template <class V>
struct Pair {
  V high{};
  V low{};

  /// a + b exactly (Knuth).
  static Pair sum(V a, V b) {
    const V high = a + b;
    const V b_part = high - a;
    return {high, (a - (high - b_part)) + (b - b_part)};
  }
  /// a + b exactly, where a is zero or its exponent is at least that of b (Dekker).
  static Pair ordered_sum(V a, V b) {
    const V high = a + b;
    return {high, b - (high - a)};
  }
  /// a·b exactly.
  static Pair product(V a, V b) {
    const V high = a * b;
    return {high, Lanes<V>::fused(a, b, -high)};
  }
  static Pair constant(const Pair<double>& value) {
    return {Lanes<V>::broadcast(value.high), Lanes<V>::broadcast(value.low)};
  }

  friend Pair operator-(const Pair& a) { return {-a.high, -a.low}; }
  friend Pair operator+(const Pair& a, const Pair& b) {
    const Pair highs = sum(a.high, b.high);
    const Pair lows = sum(a.low, b.low);
    const Pair partial = ordered_sum(highs.high, highs.low + lows.high);
    return ordered_sum(partial.high, partial.low + lows.low);
  }
  friend Pair operator-(const Pair& a, const Pair& b) { return a + -b; }
  friend Pair operator*(const Pair& a, const Pair& b) {
    const Pair highs = product(a.high, b.high);
    return ordered_sum(highs.high, highs.low + ((a.high * b.low) + (a.low * b.high)));
  }
  friend Pair operator/(const Pair& a, const Pair& b) {
    const V first = a.high / b.high;
    const Pair highs = product(b.high, first);
    const Pair partial = ordered_sum(highs.high, b.low * first);
    const Pair back = ordered_sum(partial.high, partial.low + highs.low);
    return ordered_sum(first, ((a.high - back.high) + (a.low - back.low)) / b.high);
  }
  /// a + b where |b| <= |a|/2. No digits cancel: the two roundings of the low parts, of at most
  /// 1.5u²|a| and 3u²|a|, are below 10u² of a result that is at least |a|/2.
  friend Pair add_smaller(const Pair& a, const Pair& b) {
    const Pair highs = ordered_sum(a.high, b.high);
    return ordered_sum(highs.high, highs.low + (a.low + b.low));
  }
};

using DoubleDouble = Pair<double>;

/// Constants for `log` and `exp`, each rounded from MPFR to a relative error below 2^-105.
struct ElementaryTables {
  static constexpr int kLogSteps = 512;
  static constexpr int kLogFirst = 362;  ///< round(512/√2)
  static constexpr int kLogCount = 363;  ///< up to round(512·√2)
  static constexpr int kExpSteps = 256;

  std::array<double, kLogCount> reciprocal, log_high, log_low;  ///< r ≈ 512/i, and -ln r
  std::array<double, kExpSteps> power_high, power_low;          ///< 2^(i/256)
  DoubleDouble ln2, third, sixth;

  static const ElementaryTables& get();
};

constexpr double kLogRelativeError = 0x1p-80;
constexpr double kExpRelativeError = 0x1p-90;

namespace detail {

/// Adding this rounds a double below 2^51 to an integer, which the low bits of the sum then hold.
constexpr double kRounder = 0x1.8p52;
constexpr auto kRounderBits = std::bit_cast<std::int64_t>(kRounder);

template <class To, class From>
[[gnu::always_inline]] inline To reinterpret(const From& value) {
  return __builtin_bit_cast(To, value);
}

}  // namespace detail

/// ln(1 + z) - z for |z| <= Z = 2^-9.49.
///
/// It is z²·(-1/2 + z·(1/3 + tail)), with tail = -z/4 + z²/5 - ... + z⁶/9. Horner's rule and the
/// truncation put the bracket off by 0.26u; using z.high and rounding the product add 0.51u. So
/// tail is off by 0.77uZ, and the result by 0.77uZ²·z². That is below 2^-81.8·|z|, and with all
/// other roundings below 2^-71 of the result.
template <class V>
[[gnu::always_inline]] inline Pair<V> log_remainder(const Pair<V>& z,
                                                    const ElementaryTables& tables) {
  using P = Pair<V>;
  const V h = z.high;
  const V tail =
      h * (-0.25 + h * (0.2 + h * (-1.0 / 6 + h * (1.0 / 7 + h * (-0.125 + h * (1.0 / 9))))));
  const P cubic = add_smaller(P::constant(tables.third), P{tail, V{}});
  return z * z * add_smaller(P::constant({-0.5, 0}), z * cubic);
}

/// ln x for 2^-900 <= x <= 2^900, with a relative error below kLogRelativeError.
///
/// Write x = 2^e·m with m in [1/√2, √2), and let r be the tabled reciprocal of the nearest i/512.
/// Then ln x = e·ln 2 - ln r + ln(1 + z), where z = m·r - 1 and |z| <= Z = 2^-9.49. If e = 0 and
/// r = 1 then z is exact and the first two terms vanish. Otherwise |ln x| >= 2^-10.01, so that
/// |z| <= 1.44·|ln x|, and the sums amplify the errors of their terms by less than 2^10.
/// The total is 1.44·2^-81.8 from `log_remainder` and less than 2^-89 from all the rest.
template <class V>
[[gnu::always_inline]] inline Pair<V> log(const Pair<V>& x, const ElementaryTables& tables) {
  using namespace detail;
  using L = Lanes<V>;
  using Bits = typename L::Bits;
  using P = Pair<V>;
  constexpr auto kRootHalfBits = std::bit_cast<std::int64_t>(0x1.6a09e667f3bcdp-1);
  const Bits exponent = (reinterpret<Bits>(x.high) - kRootHalfBits) >> 52;
  const V scale = reinterpret<V>((1023 - exponent) << 52);
  const P m{x.high * scale, x.low * scale};
  const Bits index = reinterpret<Bits>((m.high * ElementaryTables::kLogSteps) + kRounder) -
                     (kRounderBits + ElementaryTables::kLogFirst);
  const V r = L::gather(tables.reciprocal.data(), index);
  const P scaled = P::product(m.high, r);
  // The subtraction is exact (Sterbenz). The low part is off by at most 4u², and by 0 if r = 1.
  const P z = P::sum(scaled.high - 1.0, scaled.low + (m.low * r));

  const P series = add_smaller(z, log_remainder(z, tables));

  const P whole =
      P{reinterpret<V>(exponent + kRounderBits) - kRounder, V{}} * P::constant(tables.ln2);
  const P step{L::gather(tables.log_high.data(), index), L::gather(tables.log_low.data(), index)};
  return (whole + step) + series;
}

/// e^x for |x| <= 600, with a relative error below kExpRelativeError.
///
/// With k the integer nearest to 256·x/ln 2, e^x = 2^(k/256)·e^z, where |z| <= Z = 2^-9.52. The
/// product k·ln 2/256 is off by at most 601·(7u² + 2^-105) < 2^-93.5, and so is z. With 2^-93 from
/// `tail` and 2^-98 from the other operations, the total is below 2^-92.
template <class V>
[[gnu::always_inline]] inline Pair<V> exp(const Pair<V>& x, const ElementaryTables& tables) {
  using namespace detail;
  using L = Lanes<V>;
  using Bits = typename L::Bits;
  using P = Pair<V>;
  constexpr int kSteps = ElementaryTables::kExpSteps;
  const V rounded = (x.high * (kSteps * 1.4426950408889634)) + kRounder;
  const Bits k = reinterpret<Bits>(rounded) - kRounderBits;
  const P z = x - (P{(rounded - kRounder) * (1.0 / kSteps), V{}} * P::constant(tables.ln2));

  // e^z - 1 = z + z²·(1/2 + z·(1/6 + tail)), with tail = z/24 + ... + z⁵/8!. It is off by less than
  // 0.2uZ (four roundings of 1/24, and the truncation), and so the result by 0.2uZ⁴ < 2^-93.
  const V h = z.high;
  const V tail =
      h * (1.0 / 24 + h * (1.0 / 120 + h * (1.0 / 720 + h * (1.0 / 5040 + h * (1.0 / 40320)))));
  const P cubic = add_smaller(P::constant(tables.sixth), P{tail, V{}});
  const P quadratic = add_smaller(P::constant({0.5, 0}), z * cubic);
  const P series = add_smaller(z, z * z * quadratic);

  const Bits index = k & (kSteps - 1);
  const P step{L::gather(tables.power_high.data(), index),
               L::gather(tables.power_low.data(), index)};
  const P result = add_smaller(step, step * series);
  const V scale = reinterpret<V>(((k >> 8) + 1023) << 52);
  return {result.high * scale, result.low * scale};
}

}  // namespace exactinfo
