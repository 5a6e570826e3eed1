#pragma once

#include "lib/information/measures.hpp"

namespace exactinfo {

/// A weighted sum of measures on a task graph, sorted into the four kinds of term.
class Complexity {
 public:
  struct RowTerm {
    Rational weight;
    std::function<Rational(const Row&)> cost;
  };
  struct EdgeTerm {
    Rational weight;
    PairTerm term;
  };

  /// It refers to the setting.
  Complexity(const Setting& setting, const Pricing& pricing);

  /// C(r, g). Only rows of live inputs count.
  Rational cost(const Table& router, const Table& decoder) const;

  /// Its terms, for rows that exist, before the weight of an edge.
  Rational row_cost(const Row& row) const { return total(rows_, row); }
  Rational distinct_row_cost(const Row& row) const { return total(distinct_rows_, row); }
  Rational decoder_edge_cost(const Row& a, const Row& b) const {
    return total(decoder_edges_, a, b);
  }
  Rational router_edge_cost(const Row& a, const Row& b) const { return total(router_edges_, a, b); }

  const std::vector<EdgeTerm>& decoder_edges() const { return decoder_edges_; }
  const std::vector<EdgeTerm>& router_edges() const { return router_edges_; }
  bool has_row_terms() const { return !rows_.empty(); }
  bool has_distinct_row_terms() const { return !distinct_rows_.empty(); }
  /// The edges that can cost anything: of positive weight, and between live inputs.
  const std::vector<Edge>& edges() const { return edges_; }

  /// A positive number of which every cost is a multiple, if the terms make one plain.
  std::optional<Rational> step() const;
  /// True only if no relabelling at a single input changes the cost of any hard latent.
  bool ignores_alignment() const;

  /// Whether no row or pair of rows can have a negative cost, as far as that is known unpriced.
  bool is_never_negative() const;

 private:
  static Rational total(const std::vector<RowTerm>& terms, const Row& row);
  static Rational total(const std::vector<EdgeTerm>& terms, const Row& a, const Row& b);

  /// One term over all edges. Input x has the row x·stride + offset of the table.
  Rational over_edges(const PairTerm& term, const Table& table, std::size_t stride,
                      std::size_t offset) const;

  const Source& source_;
  bool has_all_edges_;
  std::vector<std::function<bool()>> sign_proofs_;
  std::vector<RowTerm> rows_;
  std::vector<RowTerm> distinct_rows_;
  std::vector<EdgeTerm> decoder_edges_;
  std::vector<EdgeTerm> router_edges_;
  std::vector<Edge> edges_;
};

}  // namespace exactinfo
