#pragma once

// The ELBO decomposition over any number type with + - * /, log and exact construction.

#include <numeric>
#include <vector>

#include "bench/peers/case_file.hpp"

namespace bench {

struct ElboCase {
  explicit ElboCase(const nlohmann::json& file)
      : mu(weights_of<Weights>(file, "mu")),
        p(weights_of<WeightRows>(file, "p")),
        r(weights_of<WeightRows>(file, "r")),
        q(weights_of<std::vector<WeightRows>>(file, "q")),
        g(weights_of<std::vector<WeightRows>>(file, "g")),
        beta(file.at("beta")),
        lambda(file.at("lambda")),
        cost(file.at("g").at("cost")) {}

  Weights mu;
  WeightRows p, r;
  std::vector<WeightRows> q, g;
  double beta, lambda, cost;  // the driver picks numbers that a double holds exactly
};

template <class Number>
std::vector<Number> normalised(const Weights& weights) {
  const Number total(std::reduce(weights.begin(), weights.end()));
  std::vector<Number> law;
  law.reserve(weights.size());
  for (const auto weight : weights) law.push_back(Number(weight) / total);
  return law;
}

/// L - [H(Y|X) - (1 - beta) I_q + dec_gap + beta prior_gap + lambda cost], with each quantity
/// computed from its own definition.
template <class Number>
Number elbo_difference(const ElboCase& tables) {
  Number reconstruction, rate, entropy, information, dec_gap, prior_gap;
  const auto mu = normalised<Number>(tables.mu);
  for (std::size_t x = 0; x < mu.size(); ++x) {
    const auto p = normalised<Number>(tables.p[x]);
    const auto r = normalised<Number>(tables.r[x]);
    std::vector<std::vector<Number>> q;
    q.reserve(p.size());
    for (std::size_t y = 0; y < p.size(); ++y) {
      q.push_back(normalised<Number>(tables.q[x][y]));
      entropy -= mu[x] * p[y] * log(p[y]);
    }
    for (std::size_t z = 0; z < r.size(); ++z) {
      const auto g = normalised<Number>(tables.g[x][z]);
      Number branch;  // q(z|x)
      for (std::size_t y = 0; y < p.size(); ++y) branch += p[y] * q[y][z];
      prior_gap += mu[x] * branch * log(branch / r[z]);
      for (std::size_t y = 0; y < p.size(); ++y) {
        const Number joint = p[y] * q[y][z];
        const Number mass = mu[x] * joint;
        reconstruction -= mass * log(g[y]);
        rate += mass * log(q[y][z] / r[z]);
        information += mass * log(q[y][z] / branch);
        dec_gap += mass * log(joint / (branch * g[y]));
      }
    }
  }
  const Number beta(tables.beta);
  const Number penalty = Number(tables.lambda) * Number(tables.cost);
  const Number loss = reconstruction + beta * rate + penalty;
  return loss -
         (entropy - (Number(1.0) - beta) * information + dec_gap + beta * prior_gap + penalty);
}

}  // namespace bench
