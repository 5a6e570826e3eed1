#pragma once

#include <string>

namespace exactinfo::testing {

/// The two tasks with no parameters and no expectations, and then `more`. The strategy is
/// recovered for 0.0849 < alpha < 0.5542, and for budgets 1/4 <= B < 7/12.
inline std::string two_tasks(const std::string& more = "beta: 1/2\nlambda: 1/8\n") {
  return "p: [[1/6, 1/6, 1/2, 1/6], [1/3, 1/3, 1/6, 1/6]]\n"
         "strategy: [0, 0, 1, 1]\n"
         "complexity: graph-tv\n" +
         more;
}

/// One fair coin whose face is the strategy, and then `more`.
inline std::string coin(const std::string& more = "") {
  return "p: [[1/2, 1/2]]\nstrategy: [0, 1]\n" + more;
}

/// The coin with a fair router and a decoder that is right three times in four, and then `more`.
inline std::string soft_coin(const std::string& more) {
  return coin(
      "routers: {fair: [[1/2, 1/2]]}\n"
      "decoders: {soft: [[[3/4, 1/4], [1/4, 3/4]]]}\n" +
      more);
}

/// Random triples at two values of beta, so twice `draws` instances. One claim is often false.
inline std::string random_triples(int draws, int seed = 1) {
  return "inputs: 2\noutputs: 3\nK: 2\nbeta: [1/4, 1/2]\n"
         "claims:\n"
         "  bound: marginal_kl <= dec_gap + prior_gap + 1/100\n"
         "  weighted: marginal_kl <= dec_gap + beta*prior_gap\n"
         "expect: {weighted: refuted}\n"
         "sweep: {over: [p, q, r, g], denominator: 12, random: " +
         std::to_string(draws) + ", seed: " + std::to_string(seed) + "}\n";
}

}  // namespace exactinfo::testing
