#pragma once

#include <gmpxx.h>
#include <mpfr.h>

#include <compare>
#include <string>

namespace exactinfo::oracle {

using Fraction = mpq_class;

/// A 512-bit float. NaN stands for "undefined".
///
/// Numbers within 2^-400 compare equal. Rounding stays far below that, and the true differences
/// that 53-bit weights produce stay far above it, so ties are found with no algebra of logs.
class Precise {
 public:
  Precise(int value = 0);
  Precise(const Fraction& value);
  Precise(const Precise& other);
  Precise& operator=(const Precise& other);
  ~Precise();

  static Precise infinity();
  static Precise undefined();
  /// Reads a decimal, "inf" or "-inf". Throws on anything else.
  static Precise parse(const std::string& text);
  static Precise ln(const Fraction& value);

  [[nodiscard]] bool is_undefined() const;
  [[nodiscard]] bool is_infinite() const;
  /// Whether `decimal` is this number rounded to `digits` significant digits. A tie goes either
  /// way.
  [[nodiscard]] bool rounds_to(const std::string& decimal, int digits) const;
  [[nodiscard]] std::string text() const;

  Precise operator+(const Precise& other) const;
  Precise operator-(const Precise& other) const;
  /// Zero times infinity is zero.
  Precise operator*(const Precise& other) const;
  Precise operator/(const Precise& other) const;
  Precise operator-() const;
  Precise& operator+=(const Precise& other);

  std::partial_ordering operator<=>(const Precise& other) const;
  bool operator==(const Precise& other) const { return std::is_eq(*this <=> other); }

 private:
  mpfr_t value_;
};

}  // namespace exactinfo::oracle
