#pragma once

// The ELBO decomposition over any number type with + - * /, log and exact construction.

#include <algorithm>
#include <numeric>
#include <ranges>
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

/// A sum that may be infinite, after which its terms are no longer computed.
template <class Number>
struct Sum {
  template <class Term>
  void add(bool is_finite_term, Term term) {
    is_finite = is_finite && is_finite_term;
    if (is_finite) value += term();
  }

  Number value;
  bool is_finite = true;
};

/// Each quantity from its own definition. Terms of mass 0 are skipped.
template <class Number>
struct ElboTerms {
  explicit ElboTerms(const ElboCase& tables) {
    const auto mu = normalised<Number>(tables.mu);
    for (std::size_t x = 0; x < mu.size(); ++x) add_input(tables, x, mu[x]);
  }

  Number entropy, information;
  Sum<Number> log_likelihood, rate, dec_gap, prior_gap;

 private:
  void add_input(const ElboCase& tables, std::size_t x, const Number& mu) {
    const auto p = normalised<Number>(tables.p[x]);
    const auto r = normalised<Number>(tables.r[x]);
    std::vector<std::vector<Number>> q;
    q.reserve(p.size());
    for (std::size_t y = 0; y < p.size(); ++y) {
      q.push_back(normalised<Number>(tables.q[x][y]));
      if (tables.p[x][y] > 0) entropy -= mu * p[y] * log(p[y]);
    }
    for (std::size_t z = 0; z < r.size(); ++z) {
      const auto is_live = [&](std::size_t y) {
        return tables.p[x][y] > 0 && tables.q[x][y][z] > 0;
      };
      if (std::ranges::none_of(std::views::iota(std::size_t{0}, p.size()), is_live)) continue;
      const auto g = normalised<Number>(tables.g[x][z]);
      Number branch;  // q(z|x)
      for (std::size_t y = 0; y < p.size(); ++y) branch += p[y] * q[y][z];
      const bool is_routed = tables.r[x][z] > 0;
      prior_gap.add(is_routed, [&] { return mu * branch * log(branch / r[z]); });
      for (std::size_t y = 0; y < p.size(); ++y) {
        if (!is_live(y)) continue;
        const Number joint = p[y] * q[y][z];
        const Number mass = mu * joint;
        const bool is_decoded = tables.g[x][z][y] > 0;
        log_likelihood.add(is_decoded, [&] { return mass * log(g[y]); });
        rate.add(is_routed, [&] { return mass * log(q[y][z] / r[z]); });
        information += mass * log(q[y][z] / branch);
        dec_gap.add(is_decoded, [&] { return mass * log(joint / (branch * g[y])); });
      }
    }
  }
};

/// L - [H(Y|X) - (1 - beta) I_q + dec_gap + beta prior_gap + lambda cost], if the terms are finite.
template <class Number>
Number elbo_difference(const ElboCase& tables, const ElboTerms<Number>& terms) {
  const Number beta(tables.beta);
  const Number penalty = Number(tables.lambda) * Number(tables.cost);
  const Number loss = beta * terms.rate.value - terms.log_likelihood.value + penalty;
  return loss - (terms.entropy - (Number(1.0) - beta) * terms.information + terms.dec_gap.value +
                 beta * terms.prior_gap.value + penalty);
}

/// The same, for tables with no zero.
template <class Number>
Number elbo_difference(const ElboCase& tables) {
  return elbo_difference(tables, ElboTerms<Number>(tables));
}

}  // namespace bench
