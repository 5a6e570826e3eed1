#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace exactinfo {

/// An integer of any size in one word. Values of up to 63 bits are held in the word, doubled, and
/// never allocate. An odd word points to a shared GMP integer, so that copies are cheap too.
/// A value has one representation: whatever fits in the word is held there.
class Integer {
 public:
  Integer() = default;
  template <std::integral T>
  Integer(T value) {
    if (__builtin_mul_overflow(value, 2, &word_)) [[unlikely]] {
      word_ = box(static_cast<std::uint64_t>(value), std::cmp_less(+value, 0));
    }
  }
  Integer(const Integer& other) : word_(other.word_) {
    if (!is_small()) retain();
  }
  Integer(Integer&& other) noexcept : word_(std::exchange(other.word_, 0)) {}
  Integer& operator=(Integer other) noexcept {
    std::swap(word_, other.word_);
    return *this;
  }
  ~Integer() {
    if (!is_small()) release();
  }

  /// Reads a non-empty run of decimal digits.
  static Integer from_digits(std::string_view digits);
  std::string text() const;

  bool is_small() const { return (word_ & 1) == 0; }
  /// The value, which must be small.
  std::int64_t small() const { return word_ >> 1; }
  bool is_zero() const { return word_ == 0; }
  bool is_one() const { return word_ == 2; }
  /// A quick test that is true only of equal values, and is true of copies.
  bool shares_storage(const Integer& other) const { return word_ == other.word_; }
  int sign() const { return is_small() ? int{word_ > 0} - int{word_ < 0} : big_sign(); }
  /// The length of the magnitude in binary; 0 for zero.
  std::size_t bits() const;
  /// The exponent of 2 in a non-zero value.
  std::size_t twos() const;
  std::uint64_t hash() const {
    return (is_small() ? static_cast<std::uint64_t>(word_) : big_digest()) * 0x9E3779B97F4A7C15U;
  }

  /// Adds a·b, in place where the storage is not shared.
  void add_product(const Integer& a, const Integer& b) {
    std::int64_t product = 0;
    std::int64_t sum = 0;
    if (is_small() && both_small(a, b) && !__builtin_mul_overflow(a.word_, b.small(), &product) &&
        !__builtin_add_overflow(word_, product, &sum)) [[likely]] {
      word_ = sum;
    } else {
      big_add_product(a, b);
    }
  }
  Integer& operator+=(const Integer& other) {
    add_product(other, 1);
    return *this;
  }
  Integer& operator-=(const Integer& other) {
    add_product(other, -1);
    return *this;
  }
  Integer& operator*=(const Integer& other) { return *this = *this * other; }

  friend Integer operator+(Integer a, const Integer& b) { return std::move(a += b); }
  friend Integer operator-(Integer a, const Integer& b) { return std::move(a -= b); }
  friend Integer operator-(const Integer& a) { return a * -1; }
  friend Integer operator*(const Integer& a, const Integer& b) {
    Integer product;
    product.add_product(a, b);
    return product;
  }
  /// Division rounds towards zero, as for built-in integers. The divisor must not be zero.
  friend Integer operator/(const Integer& a, const Integer& b) {
    if (b.is_one()) return a;
    return both_small(a, b) ? Integer(a.small() / b.small()) : big_quotient(a, b);
  }
  friend Integer operator%(const Integer& a, const Integer& b) {
    return both_small(a, b) ? Integer(a.small() % b.small()) : big_remainder(a, b);
  }
  friend bool operator==(const Integer& a, const Integer& b) {
    return a.word_ == b.word_ || (!a.is_small() && !b.is_small() && big_compare(a, b) == 0);
  }
  friend std::strong_ordering operator<=>(const Integer& a, const Integer& b) {
    return both_small(a, b) ? a.word_ <=> b.word_ : big_compare(a, b) <=> 0;
  }

 private:
  friend class GmpView;
  friend class GmpResult;
  struct Big;

  static bool both_small(const Integer& a, const Integer& b) {
    return ((a.word_ | b.word_) & 1) == 0;
  }
  static std::int64_t box(std::uint64_t pattern, bool negative);
  static Integer big_quotient(const Integer& a, const Integer& b);
  static Integer big_remainder(const Integer& a, const Integer& b);
  static int big_compare(const Integer& a, const Integer& b);
  Big* big() const;
  void retain() const;
  void release() const;
  int big_sign() const;
  std::uint64_t big_digest() const;
  void big_add_product(const Integer& a, const Integer& b);

  std::int64_t word_ = 0;
};

inline Integer abs(const Integer& value) { return value.sign() < 0 ? -value : value; }
Integer gcd(const Integer& a, const Integer& b);
/// The least common multiple of two positive integers.
inline Integer lcm(const Integer& a, const Integer& b) {
  if (a == b || b.is_one()) return a;
  if (a.is_one()) return b;
  return (a % b).is_zero() ? a : a * (b / gcd(a, b));
}
Integer power(const Integer& base, std::size_t exponent);
/// value·2^count, rounded down if the count is negative.
Integer shifted(const Integer& value, std::int64_t count);
/// The floor of the square root of a non-negative value.
Integer isqrt(const Integer& value);

}  // namespace exactinfo
