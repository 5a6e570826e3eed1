#include "lib/measure/complexity.hpp"

#include <algorithm>
#include <set>

#include "lib/measure/user_measure.hpp"

namespace exactinfo {

Complexity::Complexity(const Instance& instance) : source_(*instance.source) {
  for (const auto& given : instance.complexity) {
    if (given.weight.is_zero()) continue;
    const Measure terms =
        given.is_users() ? user_measure(given, instance.params) : measure(given.kind);
    if (terms.row) rows_.push_back({given.weight, terms.row});
    if (terms.distinct_row) distinct_rows_.push_back({given.weight, terms.distinct_row});
    if (terms.decoder_edge.exact) decoder_edges_.push_back({given.weight, terms.decoder_edge});
    if (terms.router_edge.exact) router_edges_.push_back({given.weight, terms.router_edge});
  }
  if (decoder_edges_.empty() && router_edges_.empty()) return;
  edges_ = instance.graph.edges(source_.inputs());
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
  Rational sum;
  for (std::size_t z = 0; z < labels; ++z) {
    std::set<std::vector<Integer>> seen;
    for (std::size_t x = 0; x < source_.inputs(); ++x) {
      const Row row = decoder[(x * labels) + z];
      if (!source_.is_live(x) || !row.exists()) continue;
      sum += row_cost(row);
      if (has_distinct_row_terms() && seen.insert(lowest_terms(row.weights)).second) {
        sum += distinct_row_cost(row);
      }
    }
  }
  for (const auto& [first, second, weight] : edges_) {
    Rational on_edge = router_edge_cost(router[first], router[second]);
    for (std::size_t z = 0; z < labels; ++z) {
      const Row a = decoder[(first * labels) + z];
      const Row b = decoder[(second * labels) + z];
      if (a.exists() && b.exists()) on_edge += decoder_edge_cost(a, b);
    }
    sum += weight * on_edge;
  }
  return sum;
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
