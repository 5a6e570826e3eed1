#pragma once

#include <algorithm>
#include "lib/model/graph.hpp"
#include "lib/model/setting.hpp"

namespace exactinfo {

enum class MeasureKind : std::uint8_t {
  graph_tv,
  graph_l2,
  router_tv,
  modules,
  mdl,
  norm,
  row,
  edge
};
constexpr std::array<std::string_view, 8> kMeasureNames{
    "graph-tv", "graph-l2", "router-tv", "modules", "mdl", "norm", "row", "edge"};

struct WeightedMeasure {
  MeasureKind kind;
  Rational weight;
  SourceText expression = {};  ///< Of `row` and `edge`, which the user defines.

  bool is_users() const { return kind == MeasureKind::row || kind == MeasureKind::edge; }
  bool is_convex() const { return kind <= MeasureKind::router_tv || kind == MeasureKind::norm; }
  bool uses_graph() const {
    return kind == MeasureKind::graph_tv || kind == MeasureKind::graph_l2 ||
           kind == MeasureKind::router_tv || kind == MeasureKind::edge;
  }
};

/// How a router and a decoder are priced.
struct Pricing {
  std::vector<WeightedMeasure> measures;  ///< Empty if none is given.
  Graph graph;

  bool uses_graph() const { return std::ranges::any_of(measures, &WeightedMeasure::uses_graph); }
};

struct ListedLatent {
  std::string name;
  Latent labels;
  std::optional<Rational> cost;
  Place place;
};

struct LatentClass {
  std::vector<ListedLatent> listed;  ///< Empty for the class of all latents.
  std::optional<Rational> budget;
};

/// What the theory of hard latents sees of an instance.
struct LatentProblem {
  const Setting& setting;
  const Pricing& pricing;
  const LatentClass& latents;
};

}  // namespace exactinfo
