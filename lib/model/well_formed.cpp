#include "lib/model/well_formed.hpp"

#include <algorithm>
#include <set>

#include "lib/model/family.hpp"

namespace exactinfo {
namespace {

class Premises {
 public:
  /// A sweep may bring any row to life.
  Premises(const Instance& instance, const Place& place, bool is_swept)
      : instance_(instance), place_(place), is_swept_(is_swept) {}

  void require_all() const {
    for (const auto& [name, law] : instance_.tables) require_rows(law.support());
    require(!instance_.tolerance.delta || instance_.tolerance.delta->sign() > 0,
            "delta must be positive");
    require(!instance_.sampling.eta ||
                (instance_.sampling.eta->sign() > 0 && *instance_.sampling.eta < 1),
            "eta must lie between 0 and 1");
    if (instance_.joint) require_joint();
    if (instance_.source_support()) require_source();
    require(instance_.source_support() || instance_.pricing.measures.empty(),
            "a complexity needs a source");
    if (instance_.classes) require_classes();
    if (instance_.with_logits) require_fit_for_logits();
  }

  void require(bool premise, std::string_view cause) const {
    if (!premise) place_.fail("the instance is not well formed: " + std::string(cause));
  }

 private:
  void require_rows(const Table& table,
                    const std::function<bool(std::size_t)>& is_live = nullptr) const {
    for (std::size_t row = 0; row < table.rows(); ++row)
      require(table[row].exists() || (is_live && !is_live(row) && !is_swept_),
              "a row that is reached sums to zero");
  }

  /// `kind` is 'q', 'r' or 'g'.
  void require_part(const Table& table, char kind) const {
    const Source& source = *instance_.source_support();
    require_rows(table, [&](std::size_t row) {
      if (kind == 'q') return source.is_live(row / source.outputs(), row % source.outputs());
      return source.is_live(kind == 'r' ? row : row / instance_.labels.size);
    });
  }

  void require_joint() const {
    const auto& [variables, law] = *instance_.joint;
    require(!instance_.source_support() && law.is_normalised,
            "a joint law of variables stands alone, normalised");
    require(variables.size() == law.shape.size() && variables.size() <= kMostVariables,
            "a joint law needs an axis for each variable");
    require_rows(law.support());
  }

  void require_source() const {
    const Source& source = *instance_.source_support();
    require_rows(source.mu);
    for (const std::size_t x : source.live_inputs())
      require(source.p[x].exists(), "a row of p sums to zero");
    if (instance_.triple_support().q) require_part(*instance_.triple_support().q, 'q');
    if (instance_.triple_support().r) require_part(instance_.triple_support().r->table, 'r');
    if (instance_.triple_support().g) require_part(instance_.triple_support().g->table, 'g');
    require(!instance_.strategy || source.cells() * instance_.labels.size <= kMostEncoderEntries,
            "cells times labels is too large");
    for (const ListedLatent& latent : instance_.latents.listed)
      require(instance_.strategy && (latent.cost || !instance_.pricing.measures.empty()),
              "a listed latent needs a strategy and a cost");
    require_graph();
    if (!instance_.sampling.observed) return;
    Integer total;
    for (std::size_t cell = 0; cell < source.cells(); ++cell) {
      const std::int64_t count = instance_.sampling.observed->at(cell);
      require(count == 0 || source.is_live(cell / source.outputs(), cell % source.outputs()),
              "a cell of probability 0 was observed");
      total += count;
    }
    require(total > 0 && total <= kMostSamples, "the observed sample is empty or too large");
  }

  void require_graph() const {
    const Graph& graph = instance_.pricing.graph;
    require(!instance_.pricing.uses_graph() || graph.shape != Graph::Shape::complete ||
                instance_.inputs.size <= kMostInputsOfCompleteGraph,
            "the complete graph is too large");
    std::set<std::pair<std::size_t, std::size_t>> seen;
    for (const Edge& edge : graph.listed)
      require(edge.first < edge.second && seen.emplace(edge.first, edge.second).second,
              "an edge is repeated, or does not lead to a later input");
  }

  void require_members(const std::vector<NamedTable>& members, char kind, bool has_own,
                       const std::vector<std::string>& names) const {
    require(std::set(names.begin(), names.end()).size() == names.size() &&
                std::ranges::count(names, "") == 0,
            "the members of a class need distinct names");
    for (const NamedTable& member : members) {
      require(member.table || has_own, "a class names a table that the instance lacks");
      if (member.table) require_part(*member.table, kind);
    }
  }

  void require_free_decoders() const {
    require(std::ranges::all_of(instance_.pricing.measures, &WeightedMeasure::is_convex),
            "free decoders need convex measures");
    require(!instance_.triple_support().g || !instance_.triple_support().g->cost,
            "beside free decoders g has no cost of its own");
    require(fits_free_decoders(instance_, instance_.pricing), "it is too large for free decoders");
  }

  void require_classes() const {
    const Classes& classes = *instance_.classes;
    require(instance_.strategy.has_value(), "classes need a strategy");
    const auto encoders = classes.encoder_names();
    const auto routers = classes.router_names();
    const auto decoders = classes.decoder_names();
    require_members(classes.encoders, 'q', instance_.triple_support().q.has_value(), encoders);
    require_members(classes.routers, 'r', instance_.triple_support().r.has_value(), routers);
    require_members(classes.decoders, 'g', instance_.triple_support().g.has_value(), decoders);
    if (classes.has_free_decoders()) require_free_decoders();
    require(classes.has_free_decoders() || !classes.max_cost, "max_cost needs free decoders");
    require(decoders.empty() == classes.has_free_decoders() &&
                (classes.has_all_routers || !routers.empty()) &&
                routers.size() * decoders.size() <= kMostPairs,
            "there are no pairs, or too many");
    require(classes.encoder_class != EncoderClass::all || classes.has_free_decoders() ||
                fits_solver(instance_),
            "there are too many labels for all encoders");
    for (const InducedPairRequest& request : classes.induced_pairs)
      require(std::ranges::count(encoders, request.encoder) == 1,
              "an induced pair is of no encoder");

    const std::set known_routers(routers.begin(), routers.end());
    const std::set known_decoders(decoders.begin(), decoders.end());
    std::set<std::pair<std::string, std::string>> priced;
    for (const auto& [router, decoder, cost] : classes.pair_costs) {
      const bool has_router =
          classes.has_all_routers ? router.empty() : known_routers.contains(router);
      require(
          has_router && known_decoders.contains(decoder) && priced.emplace(router, decoder).second,
          "a cost is of no pair, or is repeated");
    }
    require(!prices_free_routers(classes, instance_.pricing.measures),
            "over all routers a cost cannot depend on the router");
  }

  void require_fit_for_logits() const {
    for (const auto& [key, law] : instance_.with_logits->logits) require_rows(law.support());
    const bool is_source = (instance_.logit_parts() & on::kSource) != 0;
    const auto& classes = instance_.classes;
    require(classes ? !is_source && classes->has_free_decoders() && classes->has_all_routers &&
                          classes->routers.empty() && classes->encoders.empty()
                    : !instance_.tolerance.delta,
            "listed classes need rational tables");
    require(is_source ? instance_.pricing.measures.empty() && instance_.latents.listed.empty()
                      : can_price_logits(instance_),
            "these costs need rational tables");
  }

  const Instance& instance_;
  const Place& place_;
  bool is_swept_;
};

bool has_table(const Instance& base, const SweptTable& swept) {
  switch (swept.kind) {
    case SweptTable::Kind::mu:
    case SweptTable::Kind::p:
      return base.source.has_value();
    case SweptTable::Kind::joint:
      return base.source || base.joint;
    case SweptTable::Kind::strategy:
      return base.strategy && swept.denominator == 1;
    case SweptTable::Kind::q:
      return base.triple.q.has_value();
    case SweptTable::Kind::named:
      return base.tables.contains(swept.name) && base.tables.at(swept.name).is_normalised;
    case SweptTable::Kind::r:
      return base.triple.r.has_value();
    case SweptTable::Kind::g:
      break;
  }
  return base.triple.g.has_value();
}

void require_family(const Family& family, const Place& place) {
  const auto& tables = family.tables;
  const auto is_swept = [&](SweptTable::Kind kind) {
    return std::ranges::count(tables, kind, &SweptTable::kind) > 0;
  };
  const auto is_out_of_order = [](const SweptTable& a, const SweptTable& b) {
    return std::tie(a.kind, a.name) >= std::tie(b.kind, b.name);
  };
  for (const Instance& base : family.bases) {
    const Premises premises(base, place, !tables.empty());
    premises.require_all();
    premises.require(std::ranges::adjacent_find(tables, is_out_of_order) == tables.end(),
                     "the swept tables are out of order");
    premises.require(!is_swept(SweptTable::Kind::joint) ||
                         (!is_swept(SweptTable::Kind::mu) && !is_swept(SweptTable::Kind::p)),
                     "'joint' is swept with a part of it");
    premises.require(!base.with_logits && base.questions.crosschecks.empty() &&
                         (!base.classes || (base.classes->encoder_class != EncoderClass::all &&
                                            !base.classes->has_free_decoders())),
                     "a sweep has no logits, crosschecks, free decoders or class of all encoders");
    premises.require(base.latents.listed.empty() == family.bases[0].latents.listed.empty() &&
                         base.pricing.measures.empty() == family.bases[0].pricing.measures.empty(),
                     "the settings of a sweep have different statements");
    for (const SweptTable& swept : tables) {
      premises.require(
          has_table(base, swept) && has_table(family.bases[0], swept) && !base.sampling.observed,
          "a table cannot be swept");
      premises.require(
          swept.kind != SweptTable::Kind::named || base.tables.at(swept.name).logits() == nullptr,
          "a swept table holds logits");
      const Table own = swept.read(base);
      const Table first = swept.read(family.bases[0]);
      premises.require(own.rows() == first.rows() && own.columns() == first.columns(),
                       "a swept table changes its shape");
    }
    if (!base.source || !is_swept(SweptTable::Kind::mu)) continue;
    for (std::size_t x = 0; x < base.source->inputs(); ++x)
      premises.require(base.source->p[x].exists(), "a row of p sums to zero");
  }
}

}  // namespace

bool prices_free_routers(const Classes& classes, const std::vector<WeightedMeasure>& complexity) {
  const auto lacks_cost = [](const auto& member) { return !member.cost; };
  return classes.has_all_routers &&
         std::ranges::count(complexity, MeasureKind::router_tv, &WeightedMeasure::kind) > 0 &&
         (std::ranges::any_of(classes.decoders, lacks_cost) ||
          std::ranges::any_of(classes.induced_pairs, lacks_cost));
}

void require_well_formed(const Instance& instance, const Place& place) {
  if (instance.family) return require_family(*instance.family, place);
  Premises(instance, place, false).require_all();
}

}  // namespace exactinfo
