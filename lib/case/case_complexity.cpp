#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "lib/case/case_sections.hpp"
#include "lib/model/well_formed.hpp"

namespace exactinfo {
namespace {

MeasureKind read_measure(const Field& name) {
  return static_cast<MeasureKind>(name.choice(kMeasureNames));
}

std::vector<Edge> read_edges(const Field& list, const Axis& inputs) {
  const auto items = list.items();
  std::vector<Field> ends;
  for (const auto& item : items) {
    if (!item.is_list() || item.items().size() < 2 || item.items().size() > 3) {
      item.fail("write an edge as [x, x'] or [x, x', weight]");
    }
    const auto parts = item.items();
    ends.insert(ends.end(), parts.begin(), parts.begin() + 2);
  }
  const auto indices = read_indices(ends, inputs, "input");
  std::vector<Edge> edges;
  std::set<std::pair<std::size_t, std::size_t>> seen;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const auto [first, second] = std::minmax(indices[2 * i], indices[(2 * i) + 1]);
    if (first == second) items[i].fail("this edge joins an input to itself; remove it");
    if (!seen.emplace(first, second).second) {
      items[i].fail(
          "this edge is repeated (edges have no direction); keep one, and give it a weight");
    }
    const auto parts = items[i].items();
    edges.push_back({first, second, parts.size() == 3 ? parts[2].non_negative() : 1});
  }
  return edges;
}

Graph read_graph(const Field& field, const Axis& inputs) {
  Graph graph;
  if (field.is_list()) {
    graph.shape = Graph::Shape::listed;
    graph.listed = read_edges(field, inputs);
  } else if (field.is_map()) {
    field.allow_only({"grid"});
    const auto sides = field.at("grid").items();
    if (sides.size() != 2) field.fail("write a grid as {grid: [rows, columns]}");
    graph.shape = Graph::Shape::grid;
    graph.grid_columns = sides[1].whole_number(1, 1'000'000);
    const std::size_t size = sides[0].whole_number(1, 1'000'000) * graph.grid_columns;
    if (size != inputs.size) {
      field.fail(fmt::format("the grid has {} places but there are {} inputs", size, inputs.size));
    }
  } else {
    constexpr std::array<std::string_view, 3> kShapes{"complete", "path", "ring"};
    graph.shape = static_cast<Graph::Shape>(field.choice(kShapes));
  }
  return graph;
}

}  // namespace

void read_complexity(const Field& root, Instance& instance) {
  if (!instance.source_support()) {
    for (const auto* key : {"complexity", "graph"}) forbid(root, key, "needs the key 'p'; add it");
  }
  if (const auto graph = root.find("graph"))
    instance.pricing.graph = read_graph(*graph, instance.inputs);
  const auto complexity = root.find("complexity");
  if (!complexity) return;
  if (complexity->is_scalar()) {
    instance.pricing.measures = {{read_measure(*complexity), 1}};
    if (instance.pricing.measures[0].is_users())
      complexity->fail("give its expression, as {row: g^2} or {edge: abs(g - h)/2}");
  } else {
    for (const auto& entry : complexity->entries()) {
      Tree name = Tree::string(entry.key());
      name.line = entry.tree().key_line;
      const std::string file = entry.place().file;
      WeightedMeasure& added = instance.pricing.measures.emplace_back(
          WeightedMeasure{read_measure({name, file, "complexity"}), 1});
      if (added.is_users()) {
        added.expression = entry.source();
      } else {
        added.weight = entry.non_negative();
      }
    }
    if (instance.pricing.measures.empty()) complexity->fail("name at least one measure");
  }
  if (instance.with_logits && !can_price_logits(instance)) {
    complexity->fail(
        "this measure needs rational tables; beside logits use graph-tv, graph-l2, router-tv or "
        "norm, or give r or g a 'cost'");
  }
  if (instance.pricing.uses_graph() && instance.pricing.graph.shape == Graph::Shape::complete &&
      instance.inputs.size > kMostInputsOfCompleteGraph) {
    complexity->fail(
        fmt::format("a complete graph may have at most {} inputs; give a sparser 'graph'",
                    kMostInputsOfCompleteGraph));
  }
}

}  // namespace exactinfo
