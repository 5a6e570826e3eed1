#pragma once

// The ELBO of one training example, as training code has it. Values are in nats.

#include "lib/information/law.hpp"

namespace exactinfo {

/// An encoder's row q, a router's row r, and the log-likelihood of the observed output under each
/// label. A Number is a Real, or for speed a Ball.
template <class Number>
struct Example {
  LawEntries<Number> q;
  LawEntries<Number> r;
  std::vector<Number> log_g;  ///< Read only where q has mass.
  Number reconstruction;
  Number rate;
  bool are_equal = false;  ///< Whether q and r are known to be one law.
};

Example<Real> exact_example(const Law& q, const Law& r, const std::vector<Logit>& log_g);

/// An entry of a gradient.
template <class Number>
struct Derivative {
  Number value;
  /// Roughly the size of what is added to get it, which sets the error of careful code.
  double summands = 0;
};

/// Of a finite loss, with respect to the logits of q, those of r, and log_g. It is 0 at a mask.
template <class Number>
std::array<std::vector<Derivative<Number>>, 3> gradients(const Example<Number>& example,
                                                         double beta);

}  // namespace exactinfo
