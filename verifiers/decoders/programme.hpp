#pragma once

#include "lib/model/classes.hpp"
#include "verifiers/decoders/free_evidence.hpp"

namespace exactinfo {

/// Where each part of a dual point starts. A part that the programme lacks is empty.
struct DualLayout {
  static constexpr std::size_t kOfDistance = 0;  ///< nu.
  static constexpr std::size_t kOfMaxCost = 1;   ///< gamma.

  std::size_t strata;         ///< [stratum][z]: weights from which a(z|s) and b(s|z) come.
  std::size_t shares;         ///< [site][z]: kappa.
  std::size_t router_sums;    ///< [site]: rho.
  std::size_t decoder_sums;   ///< [site][z]: tau.
  std::size_t router_edges;   ///< [edge][z], from -1 to 1.
  std::size_t decoder_edges;  ///< [edge][z][y], from -1 to 1.
  std::size_t tangent;        ///< [site][z][y]: where the squares are touched.
  std::size_t transfers;      ///< [site - 1][z][y]: taken from the first site of a shared decoder.
  std::size_t size;
};

/// The least loss over free decoders, with one listed router or with all routers, written out for
/// the rule and its provers. A *site* is a live input. It refers to the instance.
struct FreeProgramme {
  struct Cell {
    std::size_t index;
    std::size_t site;
    std::size_t y;
    /// A stratum is the cells with one label of the strategy; for d_weak, at one site.
    std::size_t stratum;
  };

  /// With a distance, dual points bound loss - nu·distance; with none, the loss alone.
  FreeProgramme(const EncoderProblem& problem, const Table* listed_router, Rational router_cost,
                std::optional<Distance> distance);

  std::size_t sites() const { return inputs.size(); }
  /// The laws over the labels: q(.|x,y) for each cell, and then for a free router q(.|x).
  std::size_t groups() const { return cells.size() + (has_free_router ? sites() : 0); }
  std::size_t entry(std::size_t site, std::size_t z, std::size_t y) const {
    return (((site * labels) + z) * outputs) + y;
  }
  /// Whether a finite loss lets a site use a label.
  bool allows(std::size_t site, std::size_t z) const {
    return router == nullptr || setting.beta.is_zero() || (*router)[inputs[site]].is_positive(z);
  }

  bool allows(const Table& encoder) const;

  const Setting& setting;
  std::size_t labels;
  std::size_t outputs;
  std::vector<std::size_t> inputs;
  std::vector<Cell> cells;
  std::vector<std::size_t> first_cells;  ///< Of each site, and one past the last.
  /// For each stratum, which part of the distance it is in: its site for d_weak, and else 0.
  std::vector<std::size_t> stratum_parts;

  const Table* router;
  bool has_free_router;  ///< At beta = 0 the loss ignores it, and the cheapest is constant.
  bool is_shared;
  std::optional<Rational> max_cost;
  Rational fixed_cost;  ///< All that a listed router adds to the cost.
  /// The weights of the measures that can vary and can matter, and their edges between sites.
  Rational graph_tv;
  Rational graph_l2;
  Rational router_tv;
  Rational norm;
  std::vector<Edge> edges;

  DualLayout layout;
};

/// The variables of an encoder, by group and then by label.
std::vector<Rational> variables_of(const FreeProgramme& programme, const Table& encoder);

}  // namespace exactinfo
