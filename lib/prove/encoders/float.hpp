#pragma once

#include <compare>

#include "lib/number/enclosure.hpp"
#include "lib/number/mpfr_number.hpp"

namespace exactinfo {

/// A floating-point number of any precision, rounded to nearest. It bounds nothing: it is for
/// search, whose results are only hints.
class Float {
 public:
  /// The precision of the numbers that this thread makes from now on.
  static inline thread_local int bits = 127;

  Float(double value = 0) : number_(bits) { mpfr_set_d(get(), value, MPFR_RNDN); }
  explicit Float(const Enclosure& value);
  Float(const Float& other) : number_(bits) { *this = other; }
  Float& operator=(const Float& other) {
    if (this != &other) mpfr_set(get(), other.get(), MPFR_RNDN);
    return *this;
  }

  Float& operator+=(const Float& other) { return apply(mpfr_add, other); }
  Float& operator-=(const Float& other) { return apply(mpfr_sub, other); }
  Float& operator*=(const Float& other) { return apply(mpfr_mul, other); }
  Float& operator/=(const Float& other) { return apply(mpfr_div, other); }
  friend Float operator+(const Float& a, const Float& b) { return {mpfr_add, a, b}; }
  friend Float operator-(const Float& a, const Float& b) { return {mpfr_sub, a, b}; }
  friend Float operator*(const Float& a, const Float& b) { return {mpfr_mul, a, b}; }
  friend Float operator/(const Float& a, const Float& b) { return {mpfr_div, a, b}; }
  friend Float operator-(const Float& a) { return {mpfr_neg, a}; }
  friend Float abs(const Float& a) { return {mpfr_abs, a}; }
  friend Float log(const Float& a) { return {mpfr_log, a}; }
  friend Float sqrt(const Float& a) { return {mpfr_sqrt, a}; }
  friend bool isfinite(const Float& a) { return mpfr_number_p(a.get()) != 0; }
  friend bool operator==(const Float& a, const Float& b) {
    return mpfr_equal_p(a.get(), b.get()) != 0;
  }
  friend std::partial_ordering operator<=>(const Float& a, const Float& b) {
    if (mpfr_unordered_p(a.get(), b.get()) != 0) return std::partial_ordering::unordered;
    return mpfr_cmp(a.get(), b.get()) <=> 0;
  }

  /// Of a finite number.
  Rational exact() const;

 private:
  using Unary = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
  using Binary = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);

  Float(Unary function, const Float& a) : number_(bits) { function(get(), a.get(), MPFR_RNDN); }
  Float(Binary function, const Float& a, const Float& b) : number_(bits) {
    function(get(), a.get(), b.get(), MPFR_RNDN);
  }
  Float& apply(Binary function, const Float& other) {
    function(get(), get(), other.get(), MPFR_RNDN);
    return *this;
  }
  mpfr_ptr get() { return number_.get(); }
  mpfr_srcptr get() const { return number_.get(); }

  MpfrNumber number_;
};

}  // namespace exactinfo
