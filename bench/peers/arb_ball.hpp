#pragma once

// Include this after other libraries, since FLINT defines macros with common names.

#include <cstdint>

#if __has_include(<flint/arb.h>)
#include <flint/arb.h>
#else
#include <arb.h>
#endif

namespace bench {

constexpr slong kBits = 128;

/// At this precision Arb keeps its limbs inline, so temporaries do not allocate.
class Ball {
 public:
  Ball() { arb_init(value_); }
  explicit Ball(std::int64_t integer) : Ball() { arb_set_si(value_, integer); }
  explicit Ball(double exact) : Ball() { arb_set_d(value_, exact); }
  Ball(Ball&& other) noexcept : Ball() { arb_swap(value_, other.value_); }
  ~Ball() { arb_clear(value_); }

  void operator+=(const Ball& other) { arb_add(value_, value_, other.value_, kBits); }
  void operator-=(const Ball& other) { arb_sub(value_, value_, other.value_, kBits); }
  Ball operator+(const Ball& other) const { return apply(arb_add, other); }
  Ball operator-(const Ball& other) const { return apply(arb_sub, other); }
  Ball operator*(const Ball& other) const { return apply(arb_mul, other); }
  Ball operator/(const Ball& other) const { return apply(arb_div, other); }

  friend Ball log(const Ball& argument) {
    Ball result;
    arb_log(result.value_, argument.value_, kBits);
    return result;
  }

  friend Ball exp(const Ball& argument) {
    Ball result;
    arb_exp(result.value_, argument.value_, kBits);
    return result;
  }

  double middle() const { return arf_get_d(arb_midref(value_), ARF_RND_NEAR); }
  bool contains_zero() const { return arb_contains_zero(value_); }
  bool is_negative() const { return arb_is_negative(value_); }
  double radius() const { return mag_get_d(arb_radref(value_)); }

 private:
  template <class Operation>
  Ball apply(Operation operation, const Ball& other) const {
    Ball result;
    operation(result.value_, value_, other.value_, kBits);
    return result;
  }

  arb_t value_;
};

}  // namespace bench
