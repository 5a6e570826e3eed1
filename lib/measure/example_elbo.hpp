#pragma once

// The ELBO of one training example, as training code has it.

#include "lib/measure/law.hpp"

namespace exactinfo {

/// An entry of a gradient.
struct Derivative {
  Real value;
  /// Roughly the size of what is added to get it, which sets the error of careful code.
  double summands = 0;
};

/// An encoder's row q, a router's row r, and the log-likelihood of the observed output under each
/// label. Values are in nats.
class ExampleElbo {
 public:
  ExampleElbo(Law q, Law r, std::vector<Logit> log_g, Rational beta);

  const Real& reconstruction() const { return reconstruction_; }
  const Real& rate() const { return rate_; }
  Real loss() const { return reconstruction_ + (beta_ * rate_); }

  /// Of a finite loss, with respect to the logits of q, those of r, and log_g. It is 0 at a mask.
  std::array<std::vector<Derivative>, 3> gradients() const;

 private:
  Law q_;
  Law r_;
  std::vector<Logit> log_g_;
  Rational beta_;
  Law::Entries own_;
  Real reconstruction_;
  Real rate_;
};

}  // namespace exactinfo
