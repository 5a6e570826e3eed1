#pragma once

#include "lib/information/complexity.hpp"
#include "lib/information/divergence.hpp"

namespace exactinfo {

/// The router and decoder that a hard latent induces. A dead branch has no row.
struct InducedPair {
  InducedPair(const Source& source, const Latent& latent, std::size_t labels);

  Table router;
  Table decoder;
};

/// Adds mu(x)·H(Z|X=x), where the labels split the weights of p(.|x) into `branches`.
void add_label_entropy(LogSum& sum, const Source& source, std::size_t x,
                       std::span<const Integer> branches);

/// I(phi) = H(Z_phi|X).
Real latent_information(const Source& source, const Latent& latent, std::size_t labels, Unit unit);

/// C(phi), by the measure.
Rational latent_cost(const Complexity& complexity, const Source& source, const Latent& latent,
                     std::size_t labels);

/// A latent's place in the plane of information against complexity.
struct Point {
  Real information;
  Rational cost;

  /// J = I - alpha·C.
  Real score(const Rational& alpha) const { return information - (alpha * cost); }
};

}  // namespace exactinfo
