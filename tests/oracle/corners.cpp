#include "tests/oracle/corners.hpp"

#include "tests/oracle/random_problem.hpp"

namespace exactinfo::oracle {
namespace {

using Corners = std::map<std::string, bool>;

void add_law_corners(const Problem& problem, Corners& reached) {
  std::set<int> used_labels;
  for (int x = 0; x < problem.inputs; ++x) {
    reached["dead input"] |= !problem.is_live(x);
    if (!problem.is_live(x)) continue;
    for (int y = 0; y < problem.outputs; ++y) {
      reached["dead cell"] |= !problem.is_live(x, y);
      reached["53-bit weights"] |= problem.p[x][y].get_den() >= mpz_class(1) << 52;
      if (problem.is_live(x, y)) used_labels.insert(problem.strategy[x][y]);
    }
  }
  const bool has_choice = problem.inputs > 1 && problem.outputs > 1;
  const Matrix uniform(problem.inputs, normalised(Row(problem.outputs, 1)));
  reached["uniform p"] = has_choice && problem.p == uniform;
  reached["equal rows"] = has_choice && problem.p != uniform && problem.p[0] == problem.p[1];
  reached["unused label"] = static_cast<int>(used_labels.size()) < problem.labels;
  reached["K = 1"] = problem.labels == 1;
}

void add_triple_corners(const Problem& problem, const Quantities& values, Corners& reached) {
  for (unsigned given = 0; given < 8; ++given) {
    const bool q = (given & 1U) != 0;
    const bool r = (given & 2U) != 0;
    const bool g = (given & 4U) != 0;
    reached[std::string("tables given: [") + (q ? "q" : "") + (r ? "r" : "") + (g ? "g" : "") +
            "]"] = q != problem.q.empty() && r != problem.r.empty() && g != problem.g.empty();
  }
  reached["a table's own cost"] = problem.router_cost || problem.decoder_cost;
  reached["a zero of r is hit"] = values.at("rate").is_infinite();
  reached["a zero of r is hit at beta = 0"] = values.at("rate").is_infinite() && problem.beta == 0;
  reached["a zero of g is hit"] = values.at("reconstruction").is_infinite();
  reached["beta = 1"] = problem.beta == 1;
  reached["beta > 1"] = problem.beta > 1;
  reached["lambda = 0"] = problem.lambda == 0;
  reached["bits"] = problem.in_bits;
}

void add_cost_corners(const Problem& problem, Corners& reached) {
  for (const std::string measure : kMeasures) {
    reached[measure + " alone"] =
        problem.complexity.size() == 1 && problem.complexity.contains(measure);
  }
  reached["weighted sum"] = problem.complexity.size() > 1;
  reached["listed class"] = !problem.listed.empty();
  reached["no costs"] = !problem.has_costs();

  const bool graph_matters = problem.inputs > 2 && (problem.complexity.contains("graph-tv") ||
                                                    problem.complexity.contains("graph-l2") ||
                                                    problem.complexity.contains("router-tv"));
  reached["complete graph"] = graph_matters && problem.graph.kind == Graph::Kind::kComplete;
  reached["path"] = graph_matters && problem.graph.kind == Graph::Kind::kPath;
  reached["ring"] = graph_matters && problem.graph.kind == Graph::Kind::kRing;
  reached["grid"] = graph_matters && problem.graph.grid_columns > 1 &&
                    problem.graph.grid_columns < problem.inputs;
  reached["listed edges"] = graph_matters && problem.graph.kind == Graph::Kind::kListed;
}

void add_search_corners(const Problem& problem, const Expectation& expected, Corners& reached) {
  const Precise& margin = expected.values.at("margin");
  const Precise tiny = Precise::parse("1e-14");
  reached["exact tie"] = margin == 0;
  reached["near tie"] = margin != 0 && -tiny < margin && margin < tiny;
  reached["negative margin"] = margin < 0;
  reached["finite positive margin"] = margin > 0 && !margin.is_infinite();
  reached["no bad latent"] = margin.is_infinite();
  reached["positive alpha_minus"] = expected.values.at("alpha_minus") > 0;
  reached["negative alpha_plus"] = expected.values.at("alpha_plus") < 0;
  reached["recovery at beta >= 1"] = problem.beta >= 1 && expected.recovered == "true";
  for (const std::string id : {"budget-interval", "slope-interval", "weak-only"}) {
    for (const std::string verdict : {"holds", "vacuous"}) {
      reached[std::string(id).append(" ").append(verdict)] =
          expected.verdicts.at(id) == std::set{verdict};
    }
  }
}

}  // namespace

Corners corners(const Problem& problem, const Expectation& expected) {
  Corners reached;
  add_law_corners(problem, reached);
  add_triple_corners(problem, expected.values, reached);
  add_cost_corners(problem, reached);
  if (problem.has_costs()) add_search_corners(problem, expected, reached);
  return reached;
}

}  // namespace exactinfo::oracle
