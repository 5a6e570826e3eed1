#include "verifiers/latents/latent_tables.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "lib/base/cancellation.hpp"
#include "lib/number/fixed_point.hpp"
#include "lib/number/log_domain.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kMostOutputs = 20;
constexpr std::size_t kMostSubsetEntries = std::size_t{1} << 25;
constexpr std::size_t kMostValueEntries = std::size_t{1} << 25;

/// Lists the values of a site whose labels can appear in order after `in_use` others are in use.
/// Returns false once there are more than `most`.
class ValueLister {
 public:
  ValueLister(Site& site, std::size_t labels, std::size_t most)
      : site_(site), most_(most), subsets_(labels), chosen_(site.outputs.size()) {}

  bool list(std::size_t in_use, std::size_t output = 0) {
    if (output == chosen_.size()) return record();
    for (std::size_t z = 0; z < std::min(subsets_.size(), in_use + 1); ++z) {
      chosen_[output] = static_cast<Label>(z);
      subsets_[z] ^= Subset{1} << output;
      if (!list(std::max(in_use, z + 1), output + 1)) return false;
      subsets_[z] ^= Subset{1} << output;
    }
    return true;
  }

 private:
  bool record() {
    heed_cancellation(chosen_.size());
    // A label that skips ahead of those before it must already be in use, or be the next new one.
    Label needed = 0;
    Label used = 0;
    for (const Label z : chosen_) {
      if (z > used) needed = z;
      used = std::max<Label>(used, z + 1);
    }
    site_.subsets.insert(site_.subsets.end(), subsets_.begin(), subsets_.end());
    site_.labels_needed.push_back(needed);
    site_.labels_used.push_back(used);
    return site_.labels_used.size() <= most_;
  }

  Site& site_;
  std::size_t most_;
  std::vector<Subset> subsets_;
  std::vector<Label> chosen_;
};

/// -mu·r·log r in units, for r = mass/total. It is below 0.54.
std::int64_t round_information(const Enclosure& factor, const Integer& mass, const Integer& total) {
  if (mass.is_zero()) return 0;
  const Enclosure term = factor * Enclosure::ratio(mass, total, kFastBits) *
                         (Enclosure::log_of(total, kFastBits) - Enclosure::log_of(mass, kFastBits));
  return nearest_units(term, LatentTables::kInformationBits);
}

/// A short number that is at least the cost.
Rational power_above(const Rational& cost) {
  return cost.is_zero() ? 0 : Rational::power_of_two(cost.exponent_bound());
}

}  // namespace

LatentTables::LatentTables(const LatentSpace& space)
    : space_(space),
      labels_(std::min(space.labels(), space.source().live_cells().size())),
      partitions_only_(space.complexity().ignores_alignment()) {}

std::unique_ptr<LatentTables> LatentTables::make(const LatentSpace& space, const Control& control) {
  std::unique_ptr<LatentTables> tables(new LatentTables(space));
  auto link_costs = tables->add_sites() ? tables->add_links(control) : std::nullopt;
  if (!link_costs) return nullptr;
  std::vector<RowCosts> costs;
  Rational ceiling;
  for (std::size_t site = 0; site < tables->sites_.size(); ++site) {
    const auto& [each, distinct] = costs.emplace_back(tables->price_rows(site));
    for (const auto* kind : {&each, &distinct})
      ceiling += kind->empty() ? 0 : power_above(std::ranges::max(*kind));
  }
  for (const auto& link : tables->links_) ceiling += link.ceiling;
  tables->cost_bits_ =
      kCostRange - (ceiling.is_zero() ? 0 : (ceiling * tables->labels_).exponent_bound());
  tables->coupling_ceilings_.resize(tables->sites_.size() + 1);
  tables->fill_sites(costs);
  tables->fill_links(std::move(*link_costs));
  auto& ceilings = tables->coupling_ceilings_;
  for (std::size_t depth = tables->sites_.size(); depth-- > 0;)
    ceilings[depth] += ceilings[depth + 1];
  return tables;
}

bool LatentTables::add_sites() {
  const Source& source = space_.source();
  std::size_t cells_before = 0;
  std::size_t subset_entries = 0;
  std::size_t values = 0;
  for (const std::size_t x : source.live_inputs()) {
    Site& site = sites_.emplace_back();
    site.input = x;
    for (std::size_t y = 0; y < source.outputs(); ++y) {
      if (source.is_live(x, y)) site.outputs.push_back(y);
    }
    if (site.outputs.size() > kMostOutputs) return false;
    subset_entries += site.subset_count() * site.outputs.size();
    if (subset_entries > kMostSubsetEntries) return false;

    const std::size_t most = std::min((kMostHeldValues - held_values_) / sites_.size(),
                                      (kMostValueEntries / labels_) - values);
    if (!ValueLister(site, labels_, most).list(partitions_only_ ? 0 : cells_before)) return false;
    values += site.labels_used.size();
    held_values_ += site.labels_used.size() * sites_.size();
    cells_before += site.outputs.size();
  }
  return true;
}

std::int64_t LatentTables::round_cost(const Rational& cost) const {
  if (cost.is_zero()) return 0;
  return (shifted(cost.numerator(), cost_bits_) / cost.denominator()).small();
}

LatentTables::RowCosts LatentTables::price_rows(std::size_t site) const {
  const Complexity& complexity = space_.complexity();
  const std::size_t count = sites_[site].subset_count();
  RowCosts costs;
  costs.each.resize(complexity.has_row_terms() ? count : 0);
  costs.distinct.resize(complexity.has_distinct_row_terms() ? count : 0);
  for (Subset subset = 1; subset < std::max(costs.each.size(), costs.distinct.size()); ++subset) {
    const Table table = row(site, subset);
    if (!costs.each.empty()) costs.each[subset] = complexity.row_cost(table[0]);
    if (!costs.distinct.empty()) costs.distinct[subset] = complexity.distinct_row_cost(table[0]);
  }
  return costs;
}

void LatentTables::fill_sites(const std::vector<RowCosts>& costs) {
  const Source& source = space_.source();
  const Complexity& complexity = space_.complexity();
  const Enclosure per_nat = in_unit(Enclosure::of(1, kFastBits), space_.setting().unit, kFastBits);
  struct Seen {
    std::int32_t id;
    std::int32_t site;
  };
  std::map<std::vector<Integer>, Seen> rows;

  for (std::size_t index = 0; index < sites_.size(); ++index) {
    Site& site = sites_[index];
    const Row p = source.p[site.input];
    const Enclosure factor = per_nat * Enclosure::of(source.mu[0][site.input], kFastBits);
    const std::size_t count = site.subset_count();
    std::vector<std::int64_t> information(count);
    std::vector<std::int64_t> cost(count);
    if (complexity.has_distinct_row_terms()) {
      site.distinct_cost.resize(count);
      site.row_id.resize(count, Site::kNone);
      site.last_seen.resize(count, Site::kNone);
    }
    if (!complexity.edges().empty()) {
      site.share.resize(count);
      site.entry.assign(site.outputs.size(), site.share);
    }

    std::int64_t most_shared = 0;
    for (Subset subset = 1; subset < count; ++subset) {
      const Table table = row(index, subset);
      const Row g = table[0];
      heed_cancellation(50);
      information[subset] = round_information(factor, g.sum, p.sum);
      if (complexity.has_row_terms()) cost[subset] = round_cost(costs[index].each[subset]);
      if (!site.share.empty()) site.share[subset] = to_double(g.sum, p.sum);
      for (std::size_t i = 0; i < site.entry.size(); ++i) {
        site.entry[i][subset] = to_double(g.weights[site.outputs[i]], g.sum);
      }
      if (!complexity.has_distinct_row_terms()) continue;
      const Seen fresh{static_cast<std::int32_t>(rows.size()), Site::kNone};
      Seen& seen = rows.try_emplace(lowest_terms(g.weights), fresh).first->second;
      site.row_id[subset] = seen.id;
      site.last_seen[subset] = std::exchange(seen.site, static_cast<std::int32_t>(index));
      site.distinct_cost[subset] = round_cost(costs[index].distinct[subset]);
      if (site.last_seen[subset] == Site::kNone) {
        cost[subset] += site.distinct_cost[subset];
      } else {
        most_shared = std::max(most_shared, site.distinct_cost[subset] + 1);
      }
    }
    if (index > 0)
      coupling_ceilings_[index - 1] += most_shared * static_cast<std::int64_t>(labels_);

    site.information.resize(site.labels_used.size());
    site.cost.resize(site.labels_used.size());
    heed_cancellation(site.subsets.size());
    for (std::size_t value = 0; value < site.value_count(); ++value) {
      for (const Subset subset : subsets(index, value)) {
        site.information[value] += information[subset];
        site.cost[value] += cost[subset];
      }
    }
  }
}

Table LatentTables::row(std::size_t site, Subset subset) const {
  const Row p = space_.source().p[sites_[site].input];
  Table table(1, p.size());
  for (; subset != 0; subset &= subset - 1) {
    const std::size_t y = sites_[site].outputs[std::countr_zero(subset)];
    table.add(0, y, p.weights[y]);
  }
  return table;
}

void LatentTables::label(std::size_t site, std::uint32_t value, Latent& latent) const {
  const Site& own = sites_[site];
  for (std::size_t z = 0; z < labels_; ++z) {
    for (Subset subset = subsets(site, value)[z]; subset != 0; subset &= subset - 1) {
      latent[space_.source().cell(own.input, own.outputs[std::countr_zero(subset)])] =
          static_cast<Label>(z);
    }
  }
}

Latent LatentTables::latent(std::span<const std::uint32_t> values) const {
  Latent result(space_.source().cells());
  for (std::size_t site = 0; site < sites_.size(); ++site) label(site, values[site], result);
  return result;
}

Domains LatentTables::domains(const LatentFilter* wanted) const {
  Domains result(sites_.size());
  Latent latent(space_.source().cells());
  const bool has_form = wanted != nullptr && wanted->at_each_input;
  for (std::size_t site = 0; site < sites_.size(); ++site) {
    const auto cells = space_.source().live_cells(sites_[site].input);
    for (std::uint32_t value = 0; value < sites_[site].value_count(); ++value) {
      if (has_form) label(site, value, latent);
      if (!has_form || wanted->at_each_input(latent, cells)) result[site].push_back(value);
    }
  }
  return result;
}

}  // namespace exactinfo
