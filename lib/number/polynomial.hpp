#pragma once

#include <algorithm>
#include <iterator>
#include <map>
#include <vector>

#include "lib/number/rational.hpp"

namespace exactinfo {

/// A polynomial with rational coefficients in numbered variables.
class Polynomial {
 public:
  /// The variables of a product, in order and with repeats.
  using Monomial = std::vector<int>;

  Polynomial() = default;
  explicit Polynomial(const Rational& coefficient, const Monomial& monomial = {}) {
    add(monomial, coefficient);
  }
  const std::map<Monomial, Rational>& terms() const { return terms_; }

  void add(const Monomial& monomial, const Rational& coefficient) {
    if ((terms_[monomial] += coefficient).is_zero()) terms_.erase(monomial);
  }
  friend Polynomial operator+(Polynomial a, const Polynomial& b) {
    for (const auto& [monomial, coefficient] : b.terms_) a.add(monomial, coefficient);
    return a;
  }
  friend Polynomial operator*(const Polynomial& a, const Polynomial& b) {
    Polynomial product;
    for (const auto& [left, left_coefficient] : a.terms_) {
      for (const auto& [right, right_coefficient] : b.terms_) {
        Monomial monomial;
        std::merge(left.begin(), left.end(), right.begin(), right.end(),
                   std::back_inserter(monomial));
        product.add(monomial, left_coefficient * right_coefficient);
      }
    }
    return product;
  }
  friend bool operator==(const Polynomial&, const Polynomial&) = default;

 private:
  std::map<Monomial, Rational> terms_;
};

}  // namespace exactinfo
