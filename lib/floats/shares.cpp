#include "lib/floats/shares.hpp"

#include <fmt/format.h>

#include <cmath>
#include "lib/base/error.hpp"

namespace exactinfo {

Rational non_negative(double value, const std::string& name) {
  if (!(value >= 0 && value < INFINITY))
    throw InputError(fmt::format("{} is {}; it must be finite and not negative", name, value));
  return Rational::from_double(value);
}

std::vector<Rational> shares_of(const FloatArray& q, const std::vector<double>& weights,
                                bool is_mean) {
  if (q.shape.size() != 2 || std::ssize(weights) != q.shape[0])
    throw InputError("q must have shape (N, K), and weights shape (N)");
  std::vector<Rational> shares;
  Rational total;
  for (const double weight : weights)
    total += shares.emplace_back(non_negative(weight, fmt::format("weights[{}]", shares.size())));
  if (!is_mean) return shares;
  if (total.is_zero()) throw InputError("a mean needs an example of positive weight");
  for (auto& share : shares) share = share / total;
  return shares;
}

}  // namespace exactinfo
