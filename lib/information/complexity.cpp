#include "lib/information/complexity.hpp"

#include <algorithm>
#include <set>

#include "lib/base/cancellation.hpp"
#include "lib/information/user_measure.hpp"
#include "lib/number/balanced_sum.hpp"

namespace exactinfo {

Complexity::Complexity(const Setting& setting, const Pricing& pricing)
    : source_(*setting.source), has_all_edges_(pricing.graph.shape == Graph::Shape::complete) {
  for (const auto& given : pricing.measures) {
    if (given.weight.is_zero()) continue;
    const Measure terms =
        given.is_users() ? user_measure(given, setting.params) : measure(given.kind);
    if (terms.is_never_negative) sign_proofs_.push_back(terms.is_never_negative);
    if (terms.row) rows_.push_back({given.weight, terms.row});
    if (terms.distinct_row) distinct_rows_.push_back({given.weight, terms.distinct_row});
    if (terms.decoder_edge.exact) decoder_edges_.push_back({given.weight, terms.decoder_edge});
    if (terms.router_edge.exact) router_edges_.push_back({given.weight, terms.router_edge});
  }
  if (decoder_edges_.empty() && router_edges_.empty()) return;
  edges_ = pricing.graph.edges(source_.inputs());
  std::erase_if(edges_, [&](const Edge& edge) {
    return edge.weight.is_zero() || !source_.is_live(edge.first) || !source_.is_live(edge.second);
  });
}

Rational Complexity::total(const std::vector<RowTerm>& terms, const Row& row) {
  Rational sum;
  for (const auto& term : terms) sum += term.weight * term.cost(row);
  return sum;
}

Rational Complexity::total(const std::vector<EdgeTerm>& terms, const Row& a, const Row& b) {
  Rational sum;
  for (const auto& [weight, term] : terms) sum += weight * term.exact(a, b);
  return sum;
}

Rational Complexity::cost(const Table& router, const Table& decoder) const {
  const std::size_t labels = router.columns();
  BalancedSum sum;
  for (std::size_t z = 0; z < labels; ++z) {
    heed_cancellation(source_.cells());
    std::set<std::vector<Integer>> seen;
    for (std::size_t x = 0; x < source_.inputs(); ++x) {
      const Row row = decoder[(x * labels) + z];
      if (!source_.is_live(x) || !row.exists()) continue;
      if (has_row_terms()) sum.add(row_cost(row));
      if (has_distinct_row_terms() && seen.insert(lowest_terms(row.weights)).second) {
        sum.add(distinct_row_cost(row));
      }
    }
    for (const auto& [weight, term] : decoder_edges_)
      sum.add(weight * over_edges(term, decoder, labels, z));
  }
  for (const auto& [weight, term] : router_edges_) sum.add(weight * over_edges(term, router, 1, 0));
  return sum.value();
}

Rational Complexity::over_edges(const PairTerm& term, const Table& table, std::size_t stride,
                                std::size_t offset) const {
  constexpr std::size_t kFewEdges = 30;
  const auto row_of = [&](std::size_t x) { return table[(x * stride) + offset]; };
  if (has_all_edges_ && term.over_all_pairs != nullptr && edges_.size() > kFewEdges) {
    std::vector<Row> rows;
    for (const std::size_t x : source_.live_inputs()) {
      if (row_of(x).exists()) rows.push_back(row_of(x));
    }
    return rows.empty() ? 0 : term.over_all_pairs(rows);
  }
  BalancedSum sum;
  for (const auto& [first, second, weight] : edges_) {
    heed_cancellation(4 * table.columns());
    if (row_of(first).exists() && row_of(second).exists())
      sum.add(weight * term.exact(row_of(first), row_of(second)));
  }
  return sum.value();
}

bool Complexity::is_never_negative() const {
  return std::ranges::all_of(sign_proofs_, [](const auto& proof) { return proof(); });
}

std::optional<Rational> Complexity::step() const {
  if (has_row_terms() || !edges_.empty()) return std::nullopt;
  Integer denominator = 1;
  for (const auto& term : distinct_rows_) denominator = lcm(denominator, term.weight.denominator());
  return Rational(1, denominator);
}

bool Complexity::ignores_alignment() const {
  // Two inputs that always give the same output have one row each, and it is the same row.
  const auto inert = [&](const Edge& edge) {
    const Row a = source_.p[edge.first];
    return router_edges_.empty() && a.support() == 1 && same_law(a, source_.p[edge.second]) &&
           decoder_edge_cost(a, a).is_zero();
  };
  if (!std::ranges::all_of(edges_, inert)) return false;
  if (!has_distinct_row_terms()) return true;
  // Inputs with no output in common never have a row in common.
  std::vector<bool> taken(source_.outputs());
  for (const std::size_t cell : source_.live_cells()) {
    if (taken[cell % source_.outputs()]) return false;
    taken[cell % source_.outputs()] = true;
  }
  return true;
}

}  // namespace exactinfo
