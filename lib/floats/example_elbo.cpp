#include "lib/floats/example_elbo.hpp"

#include <cmath>

namespace exactinfo {
namespace {

double size_of(const Real& value) {
  return std::abs(value.enclose(next_precision(kFastBits)).estimate());
}
double size_of(const Ball& value) { return std::abs(value.middle.high); }

template <class Number>
Number exactly(double value) {
  if constexpr (std::is_same_v<Number, Ball>) {
    return {{value, 0}};
  } else {
    return Rational::from_double(value);
  }
}

/// The same value in one part, so that each use of a long sum costs one step.
Real sealed(const Real& sum) {
  return sum.parts().size() < 2 ? sum
                                : Real::computed([sum](int bits) { return sum.enclose(bits); });
}

}  // namespace

Example<Real> exact_example(const Law& q, const Law& r, const std::vector<Logit>& log_g) {
  Example<Real> example{
      q.entries(), r.entries(), {}, 0, sealed(divergence(Divergence::kl, q, r, Unit::nats)),
      q == r};
  // Measured from one of the log-likelihoods, the mean is exact if they are all the same.
  Logit base;
  for (std::size_t z = 0; z < q.size(); ++z) {
    example.log_g.emplace_back(log_g[z].value_or(0));
    if (!q.is_positive(z)) continue;
    if (!base) base = log_g[z];
    example.reconstruction +=
        log_g[z] ? scaled(*base - *log_g[z], example.q.probabilities[z]) : Real::infinity();
  }
  example.reconstruction = sealed(example.reconstruction) - base.value_or(0);
  return example;
}

// With c(z) = -log_g(z) + beta·log(q(z)/r(z)), the loss is the mean of c under q. Its derivatives
// are q(z)·(c(z) - loss), beta·(r(z) - q(z)) and -q(z).
template <class Number>
std::array<std::vector<Derivative<Number>>, 3> gradients(const Example<Number>& example,
                                                         double beta) {
  const auto& [q, r, log_g, reconstruction, rate, are_equal] = example;
  const bool has_rate = beta > 0 && !are_equal;
  const Number factor = exactly<Number>(beta);
  const Number loss = has_rate ? reconstruction + (factor * rate) : reconstruction;
  std::array<std::vector<Derivative<Number>>, 3> result;
  result.fill(std::vector<Derivative<Number>>(log_g.size()));
  auto& [of_q, of_r, of_g] = result;
  double mean_size = 0;
  for (std::size_t z = 0; z < log_g.size(); ++z) {
    const Number& mass = q.probabilities[z];
    // A probability is the exponential of its log, and so has that log's rounding error too.
    const double own_size = 1 + size_of(q.logs[z]);
    const double prior_size = 1 + size_of(r.logs[z]);
    const double weight = size_of(mass);
    of_g[z] = {-mass, weight * own_size};
    if (has_rate && (q.has_mass[z] || r.has_mass[z]))
      of_r[z].value = factor * (r.probabilities[z] - mass);
    of_r[z].summands = beta * ((weight * own_size) + (size_of(r.probabilities[z]) * prior_size));
    if (!q.has_mass[z]) continue;
    const Number cost = has_rate ? (factor * (q.logs[z] - r.logs[z])) - log_g[z] : -log_g[z];
    of_q[z] = {mass * (cost - loss),
               weight * (size_of(log_g[z]) + (beta * (own_size + prior_size)))};
    mean_size += of_q[z].summands;
    of_q[z].summands += size_of(of_q[z].value) * own_size;
  }
  for (std::size_t z = 0; z < log_g.size(); ++z)
    of_q[z].summands += size_of(q.probabilities[z]) * mean_size;
  return result;
}

template std::array<std::vector<Derivative<Real>>, 3> gradients(const Example<Real>&, double);
template std::array<std::vector<Derivative<Ball>>, 3> gradients(const Example<Ball>&, double);

}  // namespace exactinfo
