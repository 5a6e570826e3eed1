#include "verifiers/decoders/programme.hpp"

#include <map>
#include "lib/information/complexity.hpp"

namespace exactinfo {
namespace {

Rational weight_of(MeasureKind kind, const Pricing& pricing) {
  Rational total;
  for (const WeightedMeasure& measure : pricing.measures)
    total += measure.kind == kind ? measure.weight : 0;
  return total;
}

DualLayout layout_of(const FreeProgramme& programme) {
  std::size_t size = DualLayout::kOfMaxCost + 1;
  const auto part = [&](std::size_t length, bool is_there = true) {
    return std::exchange(size, size + (is_there ? length : 0));
  };
  const std::size_t labels = programme.labels;
  const std::size_t sites = programme.sites();
  const std::size_t row_entries = labels * programme.outputs;
  return {.strata = part(programme.stratum_parts.size() * labels),
          .shares = part(sites * labels, programme.has_free_router),
          .router_sums = part(sites, programme.has_free_router),
          .decoder_sums = part(sites * labels),
          .router_edges = part(programme.edges.size() * labels, programme.router_tv > 0),
          .decoder_edges = part(programme.edges.size() * row_entries, programme.graph_tv > 0),
          .tangent = part(sites * row_entries, programme.graph_l2 + programme.norm > 0),
          .transfers = part((sites - 1) * row_entries, programme.is_shared),
          .size = size};
}

}  // namespace

FreeProgramme::FreeProgramme(const EncoderProblem& problem, const Table* listed_router,
                             Rational router_cost, std::optional<Distance> distance)
    : setting(problem.setting),
      labels(setting.labels.size),
      outputs(setting.outputs.size),
      inputs(setting.source->live_inputs()),
      router(listed_router),
      has_free_router(router == nullptr && setting.beta.sign() > 0),
      is_shared(problem.classes.decoder_class == DecoderClass::shared),
      max_cost(problem.classes.max_cost),
      fixed_cost(std::move(router_cost)) {
  std::map<std::pair<std::size_t, Label>, std::size_t> strata;
  for (std::size_t site = 0; site < sites(); ++site) {
    first_cells.push_back(cells.size());
    const std::size_t part = distance == Distance::weak ? site : 0;
    for (const std::size_t cell : setting.source->live_cells(inputs[site])) {
      const auto [stratum, is_new] =
          strata.try_emplace({part, (*setting.strategy)[cell]}, strata.size());
      if (is_new && distance) stratum_parts.push_back(part);
      cells.push_back({cell, site, cell % outputs, stratum->second});
    }
  }
  first_cells.push_back(cells.size());

  const Complexity complexity(setting, problem.pricing);
  const auto site_of = [&](std::size_t input) -> std::size_t {
    return std::ranges::lower_bound(inputs, input) - inputs.begin();
  };
  for (const auto& [first, second, weight] : complexity.edges()) {
    edges.push_back({site_of(first), site_of(second), weight});
    if (router != nullptr)
      fixed_cost += weight * complexity.router_edge_cost((*router)[first], (*router)[second]);
  }
  if (setting.lambda.sign() > 0 || max_cost) {
    graph_tv = is_shared ? 0 : weight_of(MeasureKind::graph_tv, problem.pricing);
    graph_l2 = is_shared ? 0 : weight_of(MeasureKind::graph_l2, problem.pricing);
    router_tv = has_free_router ? weight_of(MeasureKind::router_tv, problem.pricing) : 0;
    norm = weight_of(MeasureKind::norm, problem.pricing);
  }
  layout = layout_of(*this);
}

bool FreeProgramme::allows(const Table& encoder) const {
  for (const Cell& cell : cells) {
    for (std::size_t z = 0; z < labels; ++z) {
      if (encoder[cell.index].is_positive(z) && !allows(cell.site, z)) return false;
    }
  }
  return true;
}

std::vector<Rational> variables_of(const FreeProgramme& programme, const Table& encoder) {
  const std::size_t labels = programme.labels;
  std::vector<Rational> values(programme.groups() * labels);
  for (std::size_t group = 0; group < programme.cells.size(); ++group) {
    const auto& cell = programme.cells[group];
    const Rational p = programme.setting.source->p[programme.inputs[cell.site]][cell.y];
    for (std::size_t z = 0; z < labels; ++z) {
      values[(group * labels) + z] = encoder[cell.index][z];
      if (programme.has_free_router)
        values[((programme.cells.size() + cell.site) * labels) + z] +=
            p * values[(group * labels) + z];
    }
  }
  return values;
}

}  // namespace exactinfo
