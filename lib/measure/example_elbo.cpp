#include "lib/measure/example_elbo.hpp"

#include <cmath>

namespace exactinfo {
namespace {

double size_of(const Real& value) {
  return std::abs(value.enclose(next_precision(kFastBits)).estimate());
}

/// The same value in one part, so that each use of a long sum costs one step.
Real sealed(const Real& sum) {
  return sum.parts().size() < 2 ? sum
                                : Real::computed([sum](int bits) { return sum.enclose(bits); });
}

}  // namespace

ExampleElbo::ExampleElbo(Law q, Law r, std::vector<Logit> log_g, Rational beta)
    : q_(std::move(q)),
      r_(std::move(r)),
      log_g_(std::move(log_g)),
      beta_(std::move(beta)),
      own_(q_.entries()),
      rate_(sealed(divergence(Divergence::kl, q_, r_, Unit::nats))) {
  // Measured from one of the log-likelihoods, the mean is exact if they are all the same.
  Logit base;
  for (std::size_t z = 0; z < q_.size(); ++z) {
    if (!q_.is_positive(z)) continue;
    if (!base) base = log_g_[z];
    reconstruction_ +=
        log_g_[z] ? scaled(*base - *log_g_[z], own_.probabilities[z]) : Real::infinity();
  }
  reconstruction_ = sealed(reconstruction_) - base.value_or(0);
}

// With c(z) = -log_g(z) + beta·log(q(z)/r(z)), the loss is the mean of c under q. Its derivatives
// are q(z)·(c(z) - loss), beta·(r(z) - q(z)) and -q(z).
std::array<std::vector<Derivative>, 3> ExampleElbo::gradients() const {
  const Law::Entries prior = r_.entries();
  const bool has_rate = !beta_.is_zero() && !(q_ == r_);
  const Real mean = loss();
  const double beta = size_of(beta_);
  std::array<std::vector<Derivative>, 3> result;
  auto& [of_q, of_r, of_g] = result;
  double mean_size = 0;
  for (std::size_t z = 0; z < q_.size(); ++z) {
    const Real& mass = own_.probabilities[z];
    // A probability is the exponential of its log, and so has that log's rounding error too.
    const double own_size = q_.is_positive(z) ? 1 + size_of(own_.logs[z]) : 0;
    const double prior_size = r_.is_positive(z) ? 1 + size_of(prior.logs[z]) : 0;
    const double weight = size_of(mass);
    of_g.push_back({-mass, weight * own_size});
    of_r.push_back({has_rate ? scaled(beta_, prior.probabilities[z] - mass) : 0,
                    beta * ((weight * own_size) + (size_of(prior.probabilities[z]) * prior_size))});
    of_q.emplace_back();
    if (!q_.is_positive(z)) continue;
    const Real cost = (has_rate ? scaled(beta_, own_.logs[z] - prior.logs[z]) : 0) - *log_g_[z];
    of_q[z] = {mass * (cost - mean),
               weight * (size_of(*log_g_[z]) + (beta * (own_size + prior_size)))};
    mean_size += of_q[z].summands;
    of_q[z].summands += size_of(of_q[z].value) * own_size;
  }
  for (std::size_t z = 0; z < q_.size(); ++z)
    of_q[z].summands += size_of(own_.probabilities[z]) * mean_size;
  return result;
}

}  // namespace exactinfo
