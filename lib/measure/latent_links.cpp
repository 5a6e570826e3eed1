// The part of LatentTables that rounds the costs of edges.

#include <algorithm>

#include "lib/measure/latent_tables.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kMostKeptEntries = std::size_t{1} << 22;
constexpr double kCostScale = std::int64_t{1} << LatentTables::kCostRange;

}  // namespace

void LatentTables::add_links() {
  if (partitions_only_) return;  // Then no edge ever costs anything.
  const Complexity& complexity = space_.complexity();
  const auto site_of = [&](std::size_t input) -> std::size_t {
    return std::ranges::lower_bound(sites_, input, {}, &Site::input) - sites_.begin();
  };
  const Rational scale = Rational::power_of_two(cost_bits_ - kCostRange);
  std::size_t entries = 0;
  for (const auto& edge : complexity.edges()) {
    Link link{site_of(edge.first), site_of(edge.second), edge.weight, {}, {}};
    for (const auto* terms : {&complexity.decoder_edges(), &complexity.router_edges()}) {
      for (const auto& term : *terms) {
        const Rational weight = scale * edge.weight * term.weight;
        link.term_weights.push_back(to_double(weight.numerator(), weight.denominator()) *
                                    kCostScale);
      }
    }
    coupling_ceilings_[link.first] +=
        1 + round_cost(edge.weight * complexity.edge_ceiling() * labels_);
    entries += sites_[link.first].subset_count() * sites_[link.second].subset_count();
    links_.push_back(std::move(link));
  }
  if (entries > kMostKeptEntries) return;
  for (auto& link : links_) {
    const std::size_t width = sites_[link.second].subset_count();
    link.table.resize(sites_[link.first].subset_count() * width);
    for (Subset first = 0; first < sites_[link.first].subset_count(); ++first) {
      fill_link_costs(link, first, {&link.table[first * width], width});
    }
  }
}

// Error, in units. The scaled weights sum to at most 2^39. There are at most 40 outputs, so the
// terms are off by at most 40·2^-49·2^39 < 0.04 in all; the fewer than 128 additions, of numbers
// below 2^40, by 2^-6; and the weights by 2^-9. Rounding to an integer adds 1/2.
void LatentTables::fill_link_costs(const Link& link, Subset first,
                                   std::span<std::int64_t> out) const {
  const Complexity& complexity = space_.complexity();
  const Site& a = sites_[link.first];
  const Site& b = sites_[link.second];
  static thread_local std::vector<double> sums;
  static thread_local std::vector<double> zeros;
  sums.assign(out.size(), 0);
  zeros.resize(std::max(zeros.size(), out.size()));

  auto weight = link.term_weights.begin();
  for (const auto& edge : complexity.decoder_edges()) {
    // Runs through the outputs that are live at either end.
    for (std::size_t i = 0, j = 0; first != 0 && (i < a.outputs.size() || j < b.outputs.size());) {
      const bool in_a =
          j == b.outputs.size() || (i < a.outputs.size() && a.outputs[i] <= b.outputs[j]);
      const bool in_b =
          i == a.outputs.size() || (j < b.outputs.size() && b.outputs[j] <= a.outputs[i]);
      edge.term->add_rough(in_a ? a.entry[i++][first] : 0, in_b ? b.entry[j++] : zeros, *weight,
                           sums);
    }
    ++weight;
  }
  sums[0] = 0;  // The empty subset has no row.
  for (const auto& edge : complexity.router_edges()) {
    edge.term->add_rough(a.share[first], b.share, *weight++, sums);
  }
  std::ranges::transform(sums, out.begin(), [](double sum) {
    return std::bit_cast<std::int64_t>(sum + detail::kRounder) - detail::kRounderBits;
  });
}

std::span<const std::int64_t> LatentTables::link_costs(const Link& link, Subset first,
                                                       std::vector<std::int64_t>& scratch) const {
  const std::size_t width = sites_[link.second].subset_count();
  if (!link.table.empty()) return {&link.table[first * width], width};
  scratch.resize(width);
  fill_link_costs(link, first, scratch);
  return scratch;
}

}  // namespace exactinfo
