#pragma once

namespace exactinfo {

/// What is known of a proposition, as the set of outcomes that are still possible: true, false, or
/// undefined (a side has no value). There is deliberately no conversion to bool.
class Truth {
 public:
  constexpr Truth(bool may_be_true, bool may_be_false, bool may_be_undefined)
      : outcomes_((may_be_true ? kTrue : 0) | (may_be_false ? kFalse : 0) |
                  (may_be_undefined ? kUndefined : 0)) {}
  static constexpr Truth of(bool value) { return {value, !value, false}; }
  static constexpr Truth unknown() { return {true, true, false}; }
  static constexpr Truth undefined() { return {false, false, true}; }

  constexpr bool is_true() const { return *this == of(true); }
  constexpr bool is_false() const { return *this == of(false); }
  constexpr bool is_undefined() const { return *this == undefined(); }
  constexpr bool is_unknown() const { return (outcomes_ & (outcomes_ - 1)) != 0; }
  constexpr bool may_be_true() const { return (outcomes_ & kTrue) != 0; }
  constexpr bool may_be_false() const { return (outcomes_ & kFalse) != 0; }
  constexpr bool may_be_undefined() const { return (outcomes_ & kUndefined) != 0; }

  constexpr Truth operator!() const { return {may_be_false(), may_be_true(), may_be_undefined()}; }
  /// "And", read from the left: the right side matters only where the left is true.
  friend constexpr Truth operator&(Truth a, Truth b) {
    if (a.may_be_true()) a.outcomes_ = (a.outcomes_ & ~kTrue) | b.outcomes_;
    return a;
  }
  friend constexpr Truth operator|(Truth a, Truth b) { return !((!a) & (!b)); }
  friend constexpr bool operator==(Truth, Truth) = default;

 private:
  static constexpr unsigned kTrue = 1;
  static constexpr unsigned kFalse = 2;
  static constexpr unsigned kUndefined = 4;

  unsigned outcomes_;
};

constexpr Truth implies(Truth a, Truth b) { return (!a) | b; }
constexpr Truth iff(Truth a, Truth b) { return implies(a, b) & implies(b, a); }

/// What is known of how one value compares with another: the outcomes that are still possible.
struct alignas(4) Order {
  bool less = false;
  bool equal = false;
  bool greater = false;
  bool undefined = false;

  static constexpr Order of(int sign) { return {sign < 0, sign == 0, sign > 0}; }
  static constexpr Order any() { return {true, true, true}; }
  constexpr bool is_decided() const { return int{less} + int{equal} + int{greater} == 1; }
  constexpr Order reversed() const { return {greater, equal, less, undefined}; }
  /// What follows when both are known.
  constexpr Order operator&(Order other) const {
    return {less && other.less, equal && other.equal, greater && other.greater,
            undefined && other.undefined};
  }

  constexpr Truth is_less() const { return {less, equal || greater, undefined}; }
  constexpr Truth is_equal() const { return {equal, less || greater, undefined}; }
  constexpr Truth is_greater() const { return reversed().is_less(); }
};

}  // namespace exactinfo
