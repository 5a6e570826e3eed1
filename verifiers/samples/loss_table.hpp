#pragma once

#include "verifiers/encoders/pair_class.hpp"
#include "verifiers/latents/latent_space.hpp"

namespace exactinfo {

/// How many times a sample has each live cell.
using Counts = std::vector<std::int64_t>;

/// A latent or a triple, as a learner from samples sees it.
struct Contender {
  std::vector<Real> losses;  ///< On each live cell. None is negative, and a triple's may be +∞.
  bool is_good;
};

/// A finite class of candidates, and the law of the live cells.
struct LossTable {
  explicit LossTable(const Source& source);

  std::vector<Integer> weights;
  Integer total;
  /// The first is the reference: it is good, and its losses are finite.
  std::vector<Contender> candidates;

  std::size_t cells() const { return weights.size(); }
  Rational probability(std::size_t cell) const { return {weights[cell], total}; }
  Real population_loss(const Contender& candidate) const;
  bool is_finite() const;
};

/// Σ counts·losses.
Real total_loss(const std::vector<Real>& losses, const Counts& counts);
/// max - min.
Real loss_range(const std::vector<Real>& losses);

/// -log g - beta·log r + lambda·cost on each live cell, with the latent's own population pair.
std::vector<Real> latent_losses(const Setting& setting, const Latent& latent, const Rational& cost);
/// Σ_z q·[-log g + beta·log(q/r)] + lambda·cost on each live cell.
std::vector<Real> triple_losses(const PairClass& pairs, const Table& encoder, std::size_t pair);

/// The greatest range of losses of any latent at all, for beta < 1.
Real widest_latent_range(const Setting& setting);

}  // namespace exactinfo
