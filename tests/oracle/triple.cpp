#include "tests/oracle/triple.hpp"

#include <array>

#include "tests/oracle/complexity.hpp"

namespace exactinfo::oracle {
namespace {

constexpr std::string_view kVariables = "XYZS";

/// An outcome (x, y, z, s) of positive probability.
struct Point {
  std::array<int, 4> at;
  Fraction mass;
};

Fraction encoder(const Problem& problem, int x, int y, int z) {
  if (!problem.q.empty()) return problem.q[x][y][z];
  return problem.strategy[x][y] == z ? 1 : 0;
}

std::vector<Point> support(const Problem& problem) {
  std::vector<Point> points;
  for (int x = 0; x < problem.inputs; ++x) {
    for (int y = 0; y < problem.outputs; ++y) {
      for (int z = 0; z < problem.labels; ++z) {
        const Fraction mass = problem.mu[x] * problem.p[x][y] * encoder(problem, x, y, z);
        if (mass > 0) points.push_back({{x, y, z, problem.strategy[x][y]}, mass});
      }
    }
  }
  return points;
}

/// The probability that the variables of `group` are what they are at `point`.
Fraction probability(const std::vector<Point>& points, const Point& point, std::string_view group) {
  Fraction sum;
  for (const auto& other : points) {
    bool agrees = true;
    for (const char variable : group) {
      const auto axis = kVariables.find(variable);
      agrees = agrees && other.at.at(axis) == point.at.at(axis);
    }
    if (agrees) sum += other.mass;
  }
  return sum;
}

Fraction conditional(const std::vector<Point>& points, const Point& point, std::string_view group,
                     std::string_view given) {
  return probability(points, point, std::string(group).append(given)) /
         probability(points, point, given);
}

Pair induced_pair(const Problem& problem, const std::vector<Point>& points) {
  Pair pair{Matrix(problem.inputs, Row(problem.labels)),
            Cube(problem.inputs, Matrix(problem.labels))};
  for (const auto& point : points) {
    const auto [x, y, z, s] = point.at;
    pair.r[x][z] = conditional(points, point, "Z", "X");
    pair.g[x][z].resize(problem.outputs);
    pair.g[x][z][y] = conditional(points, point, "Y", "XZ");
  }
  return pair;
}

Fraction cost(const Problem& problem, const Pair& pair) {
  if (problem.router_cost || problem.decoder_cost) {
    return problem.router_cost.value_or(0) + problem.decoder_cost.value_or(0);
  }
  if (problem.q.empty() && problem.r.empty() && problem.g.empty()) {
    for (const auto& latent : problem.listed) {
      if (latent.labels == problem.strategy && latent.cost) return *latent.cost;
    }
  }
  return complexity(problem, pair);
}

/// m(y|x), to which a branch without a row adds nothing.
Fraction model_marginal(const Problem& problem, const Pair& pair, int x, int y) {
  Fraction sum;
  for (int z = 0; z < problem.labels; ++z) {
    if (!pair.g[x][z].empty()) sum += pair.r[x][z] * pair.g[x][z][y];
  }
  return sum;
}

}  // namespace

Precise entropy(const Problem& problem, std::string_view group, std::string_view given) {
  const auto points = support(problem);
  Precise sum;
  for (const auto& point : points) {
    sum += -problem.log(conditional(points, point, group, given)) * point.mass;
  }
  return sum;
}

Precise information(const Problem& problem, std::string_view first, std::string_view second,
                    std::string_view given) {
  return entropy(problem, first, given) -
         entropy(problem, first, std::string(second).append(given));
}

Quantities triple_quantities(const Problem& problem) {
  const auto points = support(problem);
  const Pair induced = induced_pair(problem, points);
  const Pair pair{problem.r.empty() ? induced.r : problem.r,
                  problem.g.empty() ? induced.g : problem.g};

  Quantities values;
  for (const auto& point : points) {
    const auto [x, y, z, s] = point.at;
    const auto add_log_ratio = [&](const char* name, const Fraction& top, const Fraction& bottom) {
      values[name] += (bottom == 0 ? Precise::infinity() : problem.log(top / bottom)) * point.mass;
    };
    add_log_ratio("reconstruction", 1, pair.g[x][z][y]);
    add_log_ratio("rate", encoder(problem, x, y, z), pair.r[x][z]);
    add_log_ratio("dec_gap", induced.g[x][z][y], pair.g[x][z][y]);
    add_log_ratio("prior_gap", induced.r[x][z], pair.r[x][z]);
    add_log_ratio("marginal_kl", problem.p[x][y], model_marginal(problem, pair, x, y));
  }
  values["cost"] = cost(problem, pair);
  values["loss"] = values.at("reconstruction") + values.at("rate") * problem.beta +
                   values.at("cost") * problem.lambda;
  values["d_weak"] = entropy(problem, "Z", "XS") + entropy(problem, "S", "XZ");
  values["d_strong"] = entropy(problem, "Z", "S") + entropy(problem, "S", "Z");
  return values;
}

}  // namespace exactinfo::oracle
