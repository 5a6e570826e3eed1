#pragma once

#include <functional>
#include <memory>
#include <span>

#include "lib/number/log_sum.hpp"
#include "lib/number/relocating_vector.hpp"

namespace exactinfo {

class Node;

/// An extended real number, held exactly or as an enclosure that can be refined.
///
/// A finite value is a rational plus rational multiples of shared nodes: sums of logs, and whatever
/// leaves that class. Arithmetic only rearranges the multiples, so no digit is computed until a
/// comparison (compare.hpp) or a printer (decimal.hpp) asks. 0·∞ is 0; ∞ - ∞ and x/0 are undefined.
class Real {
 public:
  enum class Kind : std::uint8_t {
    finite,
    plus_infinity,
    minus_infinity,
    undefined,
    one_sided,  ///< Defined, but known only by bounds that leave room for an infinity.
    unknown,    ///< Not even known to be defined.
  };
  struct Part {
    Rational weight;
    std::shared_ptr<const Node> node;
  };

  Real() = default;
  Real(Rational value) : constant_(std::move(value)) {}
  Real(Integer value) : constant_(std::move(value)) {}
  template <std::integral T>
  Real(T value) : constant_(value) {}
  Real(LogSum sum, Unit unit);
  explicit Real(std::shared_ptr<const Node> node);

  static Real infinity(int sign = 1) {
    return Real(sign > 0 ? Kind::plus_infinity : Kind::minus_infinity);
  }
  static Real undefined() { return Real(Kind::undefined); }
  static Real unknown() { return Real(Kind::unknown); }
  /// A value of which only lower <= value <= upper is known.
  static Real between(const Real& lower, const Real& upper);
  /// A finite value given by its enclosure at each precision.
  static Real computed(std::function<Enclosure(int)> enclose);

  Kind kind() const { return kind_; }
  bool is_finite() const { return kind_ == Kind::finite; }
  bool is_infinite() const { return infinite_sign() != 0; }
  bool is_undefined() const { return kind_ == Kind::undefined; }
  /// 1 for +∞, -1 for -∞, and otherwise 0.
  int infinite_sign() const {
    return int{kind_ == Kind::plus_infinity} - int{kind_ == Kind::minus_infinity};
  }
  /// Whether it is written as a plain rational. `rational_value` also sees through logs.
  bool is_constant() const { return is_finite() && parts_.empty(); }
  const Rational& constant() const { return constant_; }
  std::span<const Part> parts() const { return {parts_.data(), parts_.size()}; }

  /// The whole line for a value that may be undefined.
  Enclosure enclose(int bits) const;

  /// Adds weight·other.
  void add(const Rational& weight, const Real& other) {
    if (other.is_finite() && (is_infinite() || weight.is_zero())) return;
    add_slowly(weight, other);
  }
  Real& operator+=(const Real& other) {
    add(1, other);
    return *this;
  }
  Real& operator-=(const Real& other) {
    add(-1, other);
    return *this;
  }
  friend Real operator+(Real a, const Real& b) { return std::move(a += b); }
  friend Real operator-(Real a, const Real& b) { return std::move(a -= b); }
  friend Real operator-(const Real& a) { return Real() - a; }

 private:
  explicit Real(Kind kind) : kind_(kind) {}
  void add_slowly(const Rational& weight, const Real& other);

  Kind kind_ = Kind::finite;
  Rational constant_;
  RelocatingVector<Part, 6> parts_;
};

inline Real scaled(const Rational& weight, const Real& value) {
  Real result;
  result.add(weight, value);
  return result;
}

Real operator*(const Real& a, const Real& b);
Real operator/(const Real& a, const Real& b);

}  // namespace exactinfo
