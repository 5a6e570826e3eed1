#include "tests/oracle/case_text.hpp"

#include <algorithm>

namespace exactinfo::oracle {
namespace {

using testing::Random;

std::string joined(const std::vector<std::string>& items) {
  std::string all;
  for (const auto& item : items) all += (all.empty() ? "" : ", ") + item;
  return all;
}

std::string text(int value) { return std::to_string(value); }

std::string text(const Fraction& value) { return value.get_str(); }

std::string text(const Edge& edge) {
  const std::string weight = edge.weight == 1 ? "" : ", " + text(edge.weight);
  return "[" + text(edge.from) + ", " + text(edge.to) + weight + "]";
}

template <typename T>
std::string text(const std::vector<T>& values) {
  std::vector<std::string> items;
  items.reserve(values.size());
  for (const auto& value : values) items.push_back(text(value));
  return "[" + joined(items) + "]";
}

std::string line(const std::string& key, const std::string& value) {
  return key + ": " + value + "\n";
}

std::string cost_option(const std::optional<Fraction>& cost) {
  return cost ? ", cost: " + text(*cost) : "";
}

/// Whole numbers in the same proportions, not in lowest terms.
Row as_weights(Row row) {
  mpz_class denominator = 1;
  for (const auto& entry : row) denominator = lcm(denominator, entry.get_den());
  for (auto& entry : row) entry *= 2 * denominator;
  return row;
}

template <typename T>
std::vector<std::vector<T>> as_weights(std::vector<std::vector<T>> table) {
  for (auto& part : table) part = as_weights(part);
  return table;
}

template <typename Table>
std::string table_text(const Table& table, Random& random,
                       const std::optional<Fraction>& cost = {}) {
  if (random.one_in(2)) return "{weights: " + text(as_weights(table)) + cost_option(cost) + "}";
  return cost ? "{probs: " + text(table) + cost_option(cost) + "}" : text(table);
}

template <typename T>
bool all_equal(const std::vector<T>& values) {
  return std::equal(values.begin() + 1, values.end(), values.begin());
}

std::string law_lines(const Problem& problem, Random& random) {
  if (random.one_in(4)) {
    Matrix joint = problem.p;
    for (int x = 0; x < problem.inputs; ++x) {
      for (auto& entry : joint[x]) entry *= problem.mu[x];
    }
    return line("joint", text(joint));
  }
  const std::string mu = all_equal(problem.mu) ? "" : line("mu", table_text(problem.mu, random));
  return mu + line("p", table_text(problem.p, random));
}

std::string triple_lines(const Problem& problem, Random& random) {
  std::string lines;
  if (!problem.q.empty()) lines += line("q", table_text(problem.q, random));
  if (!problem.r.empty()) lines += line("r", table_text(problem.r, random, problem.router_cost));
  if (!problem.g.empty()) lines += line("g", table_text(problem.g, random, problem.decoder_cost));
  return lines;
}

std::string graph_text(const Problem& problem) {
  const Graph& graph = problem.graph;
  switch (graph.kind) {
    case Graph::Kind::kComplete:
      return "complete";
    case Graph::Kind::kPath:
      return "path";
    case Graph::Kind::kRing:
      return "ring";
    case Graph::Kind::kGrid:
      return "{grid: " +
             text(std::vector{problem.inputs / graph.grid_columns, graph.grid_columns}) + "}";
    case Graph::Kind::kListed:
      break;
  }
  return text(graph.listed);
}

std::string complexity_text(const Problem& problem) {
  std::vector<std::string> terms;
  for (const auto& [name, weight] : problem.complexity) {
    if (problem.complexity.size() == 1 && weight == 1) return name;
    terms.push_back(name + ": " + text(weight));
  }
  return "{" + joined(terms) + "}";
}

std::string class_lines(const Problem& problem) {
  std::string lines = problem.listed.empty() ? "" : "latents:\n";
  int number = 0;
  for (const auto& latent : problem.listed) {
    lines += line("  latent" + text(++number),
                  "{labels: " + text(latent.labels) + cost_option(latent.cost) + "}");
  }
  if (!problem.complexity.empty()) {
    lines += line("complexity", complexity_text(problem)) + line("graph", graph_text(problem));
  }
  return lines;
}

std::string parameter_lines(const Problem& problem, Random& random) {
  std::string lines = problem.in_bits ? line("unit", "bits") : "";
  if (problem.beta != 0) lines += line("beta", text(problem.beta));
  lines += problem.beta < 1 && random.one_in(2)
               ? line("alpha", text(Fraction(problem.lambda / (1 - problem.beta))))
               : line("lambda", text(problem.lambda));
  if (problem.budget) lines += line("budget", text(*problem.budget));
  return lines;
}

template <typename Table>
std::string member_lines(const std::string& key, const std::string& prefix,
                         const std::vector<Table>& tables, const Row& costs, Random& random) {
  std::string lines = key + ":\n";
  for (std::size_t i = 0; i < tables.size(); ++i) {
    const auto cost = costs.empty() ? std::nullopt : std::optional(costs[i]);
    lines += line("  " + prefix + std::to_string(i), table_text(tables[i], random, cost));
  }
  return lines;
}

std::string pair_cost_lines(const ProfiledProblem& problem) {
  std::string lines = problem.pair_costs.empty() ? "" : "pair_costs:\n";
  for (const auto& [pair, cost] : problem.pair_costs) {
    const std::string router = problem.routers.empty() ? "" : ", router: r" + text(pair.first);
    lines += "  - {decoder: g" + text(pair.second) + router + cost_option(cost) + "}\n";
  }
  return lines;
}

}  // namespace

std::string case_text(const Problem& problem, Random& random) {
  std::string lines = line("K", text(problem.labels)) + law_lines(problem, random);
  lines += line("strategy",
                all_equal(problem.strategy) ? text(problem.strategy[0]) : text(problem.strategy));
  lines += triple_lines(problem, random);
  lines += class_lines(problem);
  lines += parameter_lines(problem, random);
  return lines;
}

std::string case_text(const ProfiledProblem& problem, Random& random) {
  std::string lines = case_text(problem.base, random) + line("delta", text(problem.delta));
  if (problem.uses_weak_distance) lines += line("distance", "weak");
  lines += problem.has_hard_encoders ? line("encoders", "hard")
                                     : member_lines("encoders", "q", problem.encoders, {}, random);
  if (!problem.routers.empty()) {
    lines += member_lines("routers", "r", problem.routers, problem.router_costs, random);
  } else if (random.one_in(2)) {
    lines += line("routers", "all");
  }
  lines += member_lines("decoders", "g", problem.decoders, problem.decoder_costs, random);
  if (problem.induced_cost) {
    lines += line("induced_pairs", "{strategy: " + text(*problem.induced_cost) + "}");
  }
  return lines + pair_cost_lines(problem);
}

}  // namespace exactinfo::oracle
