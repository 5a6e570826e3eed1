// The part of LatentTables that rounds the costs of edges.

#include <algorithm>

#include "lib/base/cancellation.hpp"
#include "lib/base/control.hpp"
#include "verifiers/latents/latent_tables.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kMostKeptEntries = std::size_t{1} << 22;
constexpr std::size_t kEntriesWorthThreads = 1 << 12;
constexpr double kCostScale = std::int64_t{1} << LatentTables::kCostRange;

constexpr std::size_t kMostExactEntries = std::size_t{1} << 27;

std::size_t count_entries(const std::vector<Site>& sites, const std::vector<Link>& links) {
  std::size_t entries = 0;
  for (const auto& link : links)
    entries += sites[link.first].subset_count() * sites[link.second].subset_count();
  return entries;
}

}  // namespace

std::optional<LatentTables::LinkCosts> LatentTables::add_links(const Control& control) {
  if (partitions_only_) return LinkCosts();  // Then no edge ever costs anything.
  const Complexity& complexity = space_.complexity();
  const auto site_of = [&](std::size_t input) -> std::size_t {
    return std::ranges::lower_bound(sites_, input, {}, &Site::input) - sites_.begin();
  };
  Rational rough_ceiling;
  bool has_exact_part = false;
  for (const auto* terms : {&complexity.decoder_edges(), &complexity.router_edges()}) {
    for (const auto& [weight, term] : *terms) {
      has_exact_part = has_exact_part || term.add_rough == nullptr;
      if (term.add_rough != nullptr) rough_ceiling += 2 * weight;
    }
  }
  require_memory(complexity.edges().size() * sizeof(Link));
  links_.reserve(complexity.edges().size());
  for (const auto& edge : complexity.edges()) {
    heed_cancellation(10);
    links_.push_back({site_of(edge.first),
                      site_of(edge.second),
                      edge.weight,
                      edge.weight * rough_ceiling,
                      {},
                      {},
                      {}});
  }
  if (!has_exact_part) return LinkCosts();
  const std::size_t entries = count_entries(sites_, links_);
  if (entries > kMostExactEntries) return std::nullopt;
  require_memory(entries * sizeof(Rational));
  LinkCosts costs(links_.size());
  control.for_each(links_.size(), entries < kEntriesWorthThreads ? 1 : control.threads,
                   [&](std::size_t i, unsigned) {
                     costs[i] = exact_link_costs(links_[i]);
                     links_[i].ceiling += std::ranges::max(costs[i]);
                   });
  return costs;
}

std::vector<Rational> LatentTables::exact_link_costs(const Link& link) const {
  const std::size_t width = sites_[link.second].subset_count();
  std::vector<Table> others;
  for (Subset second = 0; second < width; ++second) others.push_back(row(link.second, second));
  std::vector<Rational> costs(sites_[link.first].subset_count() * width);
  for (Subset first = 1; first < sites_[link.first].subset_count(); ++first) {
    const Table own = row(link.first, first);
    for (const auto& [weight, term] : space_.complexity().decoder_edges()) {
      for (Subset second = 1; second < width && term.add_rough == nullptr; ++second) {
        costs[(first * width) + second] +=
            link.weight * weight * term.exact(own[0], others[second][0]);
      }
    }
  }
  return costs;
}

void LatentTables::fill_links(LinkCosts exact) {
  for (std::size_t i = 0; i < exact.size(); ++i) {
    heed_cancellation(10 * exact[i].size());
    for (const Rational& cost : std::exchange(exact[i], {}))
      links_[i].exact_part.push_back(round_cost(cost));
  }
  const Complexity& complexity = space_.complexity();
  const Rational scale = Rational::power_of_two(cost_bits_ - kCostRange);
  for (auto& link : links_) {
    for (const auto* terms : {&complexity.decoder_edges(), &complexity.router_edges()}) {
      for (const auto& [own_weight, term] : *terms) {
        const Rational weight = term.add_rough == nullptr ? 0 : scale * link.weight * own_weight;
        link.term_weights.push_back(to_double(weight.numerator(), weight.denominator()) *
                                    kCostScale);
      }
    }
    heed_cancellation(30);
    coupling_ceilings_[link.first] += 1 + round_cost(link.ceiling * labels_);
  }
  const std::size_t entries = count_entries(sites_, links_);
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
// below 2^40, by 2^-6; and the weights by 2^-9. Rounding to an integer adds 1/2, and
// the exact part less than 1.
void LatentTables::fill_link_costs(const Link& link, Subset first,
                                   std::span<std::int64_t> out) const {
  const Complexity& complexity = space_.complexity();
  const Site& a = sites_[link.first];
  const Site& b = sites_[link.second];
  static thread_local std::vector<double> sums;
  static thread_local std::vector<double> zeros;
  heed_cancellation(4 + (out.size() * b.outputs.size() / 16));
  sums.assign(out.size(), 0);
  zeros.resize(std::max(zeros.size(), out.size()));

  auto weight = link.term_weights.begin();
  for (const auto& edge : complexity.decoder_edges()) {
    // Runs through the outputs that are live at either end.
    const bool is_paid = first != 0 && edge.term.add_rough != nullptr;
    for (std::size_t i = 0, j = 0; is_paid && (i < a.outputs.size() || j < b.outputs.size());) {
      const bool in_a =
          j == b.outputs.size() || (i < a.outputs.size() && a.outputs[i] <= b.outputs[j]);
      const bool in_b =
          i == a.outputs.size() || (j < b.outputs.size() && b.outputs[j] <= a.outputs[i]);
      edge.term.add_rough(in_a ? a.entry[i++][first] : 0, in_b ? b.entry[j++] : zeros, *weight,
                          sums);
    }
    ++weight;
  }
  sums[0] = 0;  // The empty subset has no row.
  for (const auto& edge : complexity.router_edges()) {
    edge.term.add_rough(a.share[first], b.share, *weight++, sums);
  }
  std::ranges::transform(sums, out.begin(), [](double sum) {
    return std::bit_cast<std::int64_t>(sum + detail::kRounder) - detail::kRounderBits;
  });
  for (std::size_t i = 0; i < out.size() && !link.exact_part.empty(); ++i)
    out[i] += link.exact_part[(first * out.size()) + i];
}

std::span<const std::int64_t> LatentTables::link_costs(const Link& link, Subset first,
                                                       std::vector<std::int64_t>& scratch) const {
  const std::size_t width = sites_[link.second].subset_count();
  if (!link.table.empty()) return {&link.table[first * width], width};
  scratch.resize(width);
  fill_link_costs(link, first, scratch);
  return scratch;
}

Link LatentTables::reversed(const Link& link) const {
  const std::size_t height = sites_[link.first].subset_count();
  const std::size_t width = sites_[link.second].subset_count();
  const auto transposed = [&](const auto& entries) {
    auto result = entries;
    for (std::size_t i = 0; i < entries.size(); ++i)
      result[(i % width * height) + (i / width)] = entries[i];
    return result;
  };
  return {link.second,
          link.first,
          link.weight,
          link.ceiling,
          transposed(link.exact_part),
          link.term_weights,
          transposed(link.table)};
}

bool LatentTables::has_row(std::span<const std::uint32_t> values, std::size_t z,
                           std::int32_t row_id) const {
  for (std::size_t site = values.size(); site-- > 0;) {
    if (sites_[site].row_id[subsets(site, values[site])[z]] == row_id) return true;
  }
  return false;
}

std::pair<std::int64_t, std::int64_t> LatentTables::rounded_point(
    std::span<const std::uint32_t> values) const {
  std::int64_t information = 0;
  std::int64_t cost = 0;
  for (std::size_t index = 0; index < values.size(); ++index) {
    const Site& site = sites_[index];
    information += site.information[values[index]];
    cost += site.cost[values[index]];
    for (std::size_t z = 0; z < labels_ && !site.row_id.empty(); ++z) {
      const Subset subset = subsets(index, values[index])[z];
      if (site.last_seen[subset] != Site::kNone &&
          !has_row(values.first(index), z, site.row_id[subset]))
        cost += site.distinct_cost[subset];
    }
  }
  std::vector<std::int64_t> scratch;
  for (const auto& link : links_) {
    for (std::size_t z = 0; z < labels_; ++z) {
      cost += link_costs(link, subsets(link.first, values[link.first])[z],
                         scratch)[subsets(link.second, values[link.second])[z]];
    }
  }
  return {information, cost};
}

}  // namespace exactinfo
