#include "tests/oracle/training.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

namespace exactinfo::oracle {
namespace {

using Laws = std::vector<std::vector<double>>;

struct Measured {
  double loss = 0;
  double cost = 0;
  double distance = 0;
};

std::vector<double> shares_of(const std::vector<int>& weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0);
  std::vector<double> shares(weights.begin(), weights.end());
  for (double& share : shares) share /= total;
  return shares;
}

/// The next rows of a list of logits, as laws.
Laws next_laws(const double*& logit, std::size_t rows, std::size_t columns) {
  Laws laws(rows, std::vector<double>(columns));
  for (auto& law : laws) {
    for (double& entry : law) entry = std::exp(*logit++);
    const double total = std::accumulate(law.begin(), law.end(), 0.0);
    for (double& entry : law) entry /= total;
  }
  return laws;
}

double pair_cost(const FreeProblem& problem, const Laws& r, const Laws& g) {
  double tv = 0;
  double l2 = 0;
  double router_tv = 0;
  double norm = 0;
  const std::size_t labels = problem.labels;
  for (std::size_t row = 0; row < g.size(); ++row) {
    if (problem.mu[row / labels] == 0) continue;
    for (const double entry : g[row]) norm += entry * entry;
    for (std::size_t other = row + labels; other < g.size(); other += labels) {
      if (problem.mu[other / labels] == 0) continue;
      router_tv += std::abs(r[row / labels][row % labels] - r[other / labels][row % labels]) / 2;
      for (std::size_t y = 0; y < g[row].size(); ++y) {
        tv += std::abs(g[row][y] - g[other][y]) / 2;
        l2 += std::pow(g[row][y] - g[other][y], 2);
      }
    }
  }
  double total = 0;
  for (const auto& [name, weight] : problem.complexity)
    total += weight * (name == "graph-tv"   ? tv
                       : name == "graph-l2" ? l2
                       : name == "norm"     ? norm
                                            : router_tv);
  return total;
}

/// H(Z|S) + H(S|Z), times the total mass of a table [s][z].
double variation(const Laws& joint) {
  double total = 0;
  for (const auto& row : joint) {
    for (std::size_t z = 0; z < row.size(); ++z) {
      double of_label = 0;
      for (const auto& other : joint) of_label += other[z];
      if (row[z] > 0)
        total += row[z] * std::log(std::accumulate(row.begin(), row.end(), 0.0) / row[z] *
                                   of_label / row[z]);
    }
  }
  return total;
}

Measured measure_triple(const FreeProblem& problem, const std::vector<double>& logits) {
  const std::size_t inputs = problem.p.size();
  const std::size_t outputs = problem.strategy.size();
  const std::size_t labels = problem.labels;
  const double* next = logits.data();
  const Laws q = next_laws(next, inputs * outputs, labels);
  Laws r = next_laws(next, inputs, labels);
  Laws g = next_laws(next, inputs * labels, outputs);
  for (std::size_t x = 0; x < problem.router.size(); ++x) r[x] = shares_of(problem.router[x]);
  for (std::size_t row = labels; row < g.size() && problem.is_shared; ++row)
    g[row] = g[row % labels];

  Measured result{.cost = pair_cost(problem, r, g)};
  std::vector joints(inputs, Laws(labels, std::vector<double>(labels)));
  const auto mu = shares_of(problem.mu);
  for (std::size_t x = 0; x < inputs; ++x) {
    const auto p = shares_of(problem.p[x]);
    for (std::size_t i = 0; i < outputs * labels; ++i) {
      const std::size_t y = i / labels;
      const std::size_t z = i % labels;
      const double own = q[(x * outputs) + y][z];
      const double mass = mu[x] * p[y] * own;
      result.loss +=
          mass * ((problem.beta * std::log(own / r[x][z])) - std::log(g[(x * labels) + z][y]));
      joints[problem.is_weak ? x : 0][problem.strategy[y]][z] += mass;
    }
  }
  const double unit = problem.in_bits ? std::log(2.0) : 1;
  for (const Laws& joint : joints) result.distance += variation(joint) / unit;
  result.loss = (result.loss / unit) + (problem.lambda * result.cost);
  return result;
}

}  // namespace

FreeProblem random_free_problem(testing::Random& random) {
  const auto row = [&](int size, int least) {
    std::vector<int> weights(size);
    for (int& weight : weights) weight = std::max(least, random.pick({0, 1, 2, 5, 9}));
    ++weights[random.below(size)];
    return weights;
  };
  FreeProblem problem;
  problem.labels = random.pick({2, 2, 2, 3});
  const int inputs = random.between(1, problem.labels == 2 ? 3 : 2);
  const int outputs = problem.labels == 2 ? random.between(2, 3) : 2;
  problem.mu = row(inputs, 0);
  const bool lists_router = random.one_in(4);
  for (int x = 0; x < inputs; ++x) {
    problem.p.push_back(row(outputs, 0));
    if (lists_router) problem.router.push_back(row(problem.labels, 1));
  }
  for (int y = 0; y < outputs; ++y) problem.strategy.push_back(y % 2);
  for (int term = 0; term < 2; ++term)
    problem.complexity[random.pick({"graph-tv", "graph-l2", "router-tv", "norm"})] =
        random.pick({0.5, 1.0});
  if (!problem.complexity.contains("norm") && !lists_router && random.one_in(3))
    problem.max_cost = random.pick({0.0625, 0.5});
  problem.is_shared = random.one_in(4);
  problem.is_weak = random.one_in(3);
  problem.in_bits = random.one_in(4);
  problem.beta = random.pick({0.0, 0.25, 0.5, 0.75});
  problem.lambda = random.pick({0.03125, 0.125, 0.5});
  problem.delta = random.pick({0.125, 0.25, 0.5});
  return problem;
}

std::string case_text(const FreeProblem& problem) {
  nlohmann::json text{{"mu", {{"weights", problem.mu}}},
                      {"p", {{"weights", problem.p}}},
                      {"K", problem.labels},
                      {"strategy", problem.strategy},
                      {"complexity", problem.complexity},
                      {"encoders", "all"},
                      {"decoders", problem.is_shared ? "shared" : "all"},
                      {"distance", problem.is_weak ? "weak" : "strong"},
                      {"unit", problem.in_bits ? "bits" : "nats"},
                      {"beta", problem.beta},
                      {"lambda", problem.lambda},
                      {"delta", problem.delta}};
  if (!problem.router.empty()) text["routers"]["fixed"]["weights"] = problem.router;
  if (problem.max_cost) text["max_cost"] = *problem.max_cost;
  return text.dump();
}

// Adam on differences, with a penalty for each constraint.
double trained_loss(const FreeProblem& problem, double delta, testing::Random& random) {
  constexpr int kStarts = 4;
  constexpr int kSteps = 150;
  constexpr double kNudge = 1e-6;
  double least = INFINITY;
  const auto objective = [&](const std::vector<double>& logits) {
    const auto [loss, cost, distance] = measure_triple(problem, logits);
    const double excess =
        std::max(0.0, delta - distance) + std::max(0.0, cost - problem.max_cost.value_or(cost));
    if (excess == 0) least = std::min(least, loss);
    return loss + (3 * excess);
  };
  const std::size_t size = problem.p.size() * problem.labels * ((2 * problem.strategy.size()) + 1);
  for (int start = 0; start < kStarts; ++start) {
    std::vector<double> logits(size);
    std::vector<double> mean(size);
    std::vector<double> square(size);
    for (double& logit : logits) logit = random.between(-200, 200) / 100.0;
    for (int step = 0; step < kSteps; ++step) {
      const double here = objective(logits);
      for (std::size_t i = 0; i < size; ++i) {
        logits[i] += kNudge;
        const double slope = (objective(logits) - here) / kNudge;
        logits[i] -= kNudge;
        mean[i] = std::lerp(mean[i], slope, 0.2);
        square[i] = std::lerp(square[i], slope * slope, 0.05);
      }
      const double rate = 0.3 * (kSteps - step) / kSteps;
      for (std::size_t i = 0; i < size; ++i)
        logits[i] -= rate * mean[i] / (std::sqrt(square[i]) + 1e-8);
    }
  }
  return least;
}

}  // namespace exactinfo::oracle
