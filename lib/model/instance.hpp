#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "lib/formula/constants.hpp"
#include "lib/model/cache_keys.hpp"
#include "lib/model/classes.hpp"
#include "lib/model/crosscheck.hpp"
#include "lib/model/graph.hpp"
#include "lib/model/latent.hpp"
#include "lib/model/logits.hpp"

namespace exactinfo {

/// The symbols of X, Y or Z. Without names they are called 0, 1, ...
struct Axis {
  std::size_t size = 0;
  std::vector<std::string> names;

  std::string name(std::size_t index) const {
    return names.empty() ? std::to_string(index) : names[index];
  }
};

constexpr std::array<std::string_view, 2> kUnitNames{"nats", "bits"};

constexpr std::string_view name(Unit unit) { return kUnitNames.at(static_cast<std::size_t>(unit)); }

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
  bool uses_graph() const {
    return kind == MeasureKind::graph_tv || kind == MeasureKind::graph_l2 ||
           kind == MeasureKind::router_tv || kind == MeasureKind::edge;
  }
};

struct ListedLatent {
  std::string name;
  Latent labels;
  std::optional<Rational> cost;
  Place place;
};

struct CostedTable {
  Table table;
  std::optional<Rational> cost;
};

/// A table of any shape. The rows of `table` run along the last axis.
struct ShapedTable {
  std::vector<std::size_t> shape;
  Table table;
  /// If there are any, these give the laws, and `table` has only their support.
  std::vector<Logit> logits = {};
  /// If not, each entry is a weight over its row's `sum`, or e to a logit, whatever they add up to.
  bool is_normalised = true;
};

/// A joint law of named variables: one row, in row-major order of the variables.
struct JointLaw {
  std::vector<std::string> variables;
  ShapedTable law;
};

struct Claim {
  std::string id;
  SourceText condition;
};

struct Family;

/// Everything that a certificate speaks about.
struct Instance {
  std::string title;
  Unit unit = Unit::nats;
  Axis inputs;
  Axis outputs;
  Axis labels;

  std::optional<Source> source;
  std::optional<JointLaw> joint;
  std::optional<Latent> strategy;

  std::vector<WeightedMeasure> complexity;  ///< Empty if none is given.
  Graph graph;
  std::vector<ListedLatent> latents;  ///< Empty for the class of all latents.

  std::optional<bool> frontier;  ///< Whether to find the frontier, if the case says.

  std::optional<Table> q;
  std::optional<CostedTable> r;
  std::optional<CostedTable> g;
  /// Those of mu, p, joint, q, r and g that are given as logits. The tables above then have only
  /// their supports, so nothing that depends on `logit_parts` may be computed from those.
  std::map<std::string, ShapedTable> logit_tables;
  std::optional<Classes> classes;

  Rational beta;
  Rational lambda;
  std::optional<Rational> budget;
  std::optional<Rational> delta;
  Distance distance = Distance::strong;
  std::optional<Rational> eta;
  std::optional<std::int64_t> samples;
  std::optional<Rational> variance_proxy;
  std::optional<std::vector<std::int64_t>> observed;  ///< A sample, as the count of each cell.

  std::map<std::string, ShapedTable> tables;
  std::optional<std::vector<SourceText>> check;
  std::vector<Crosscheck> crosschecks;
  std::vector<Claim> claims;
  Constants params;
  Place params_place;
  /// For a sweep, all its instances; the rest of this one is then only the first base.
  std::shared_ptr<const Family> family;

  bool uses_graph() const { return std::ranges::any_of(complexity, &WeightedMeasure::uses_graph); }
  Depends logit_parts() const {
    Depends parts = 0;
    for (const auto& [key, table] : logit_tables)
      parts |= key == "q"   ? on::kEncoder
               : key == "r" ? on::kRouter
               : key == "g" ? on::kDecoder
                            : on::kSource;
    return parts;
  }

  /// lambda/(1 - beta), which needs beta < 1.
  std::optional<Rational> alpha() const {
    return beta < 1 ? std::optional(lambda / (1 - beta)) : std::nullopt;
  }
};

/// Whether the convex programmes over encoders are small enough: each input needs a square matrix
/// of side K².
inline bool fits_solver(const Instance& instance) {
  return instance.labels.size <= 32 &&
         instance.inputs.size * power(instance.labels.size, 4) <= 1 << 26;
}

}  // namespace exactinfo
