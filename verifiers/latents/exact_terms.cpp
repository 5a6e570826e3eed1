#include "verifiers/latents/exact_terms.hpp"

#include "lib/base/cancellation.hpp"

namespace exactinfo {
namespace {

/// The decoder rows of one value of a site, and its router row.
struct Branches {
  Branches(const LatentTables& tables, std::size_t site, std::uint32_t value)
      : router(1, tables.labels()) {
    for (const Subset subset : tables.subsets(site, value)) {
      rows.push_back(tables.row(site, subset));
      router.add(0, rows.size() - 1, rows.back()[0].sum);
    }
  }
  std::vector<Table> rows;
  Table router;
};

Rational link_cost(const Complexity& complexity, const Branches& a, const Branches& b) {
  Rational cost = complexity.router_edge_cost(a.router[0], b.router[0]);
  for (std::size_t z = 0; z < a.rows.size(); ++z) {
    if (a.rows[z][0].exists() && b.rows[z][0].exists()) {
      cost += complexity.decoder_edge_cost(a.rows[z][0], b.rows[z][0]);
    }
  }
  return cost;
}

}  // namespace

Point exact_terms(const LatentTables& tables, const HalfPlane& plane,
                  std::span<const std::uint32_t> chosen, std::size_t site, std::uint32_t value) {
  const LatentSpace& space = tables.space();
  const Complexity& complexity = space.complexity();
  const Site& here = tables.sites()[site];
  const Branches branches(tables, site, value);
  Point point;
  if (!plane.reward.is_zero()) {
    LogSum sum;
    add_label_entropy(sum, space.source(), here.input, branches.router[0].weights);
    point.information = Real(std::move(sum), space.setting().unit);
  }
  if (plane.penalty.is_constant() && plane.penalty.constant().is_zero()) return point;

  for (std::size_t z = 0; z < tables.labels(); ++z) {
    const Subset subset = tables.subsets(site, value)[z];
    if (subset == 0) continue;
    point.cost += complexity.row_cost(branches.rows[z][0]);
    // A row is surely new only when no site that is still open could supply it.
    if (complexity.has_distinct_row_terms() &&
        std::cmp_less(here.last_seen[subset], chosen.size()) &&
        !tables.has_row(chosen, z, here.row_id[subset])) {
      point.cost += complexity.distinct_row_cost(branches.rows[z][0]);
    }
  }
  heed_cancellation(tables.links().size() / 4);
  for (const auto& link : tables.links()) {
    if (link.second != site || link.first >= chosen.size()) continue;
    const Branches other(tables, link.first, chosen[link.first]);
    point.cost += link.weight * link_cost(complexity, other, branches);
  }
  return point;
}

}  // namespace exactinfo
