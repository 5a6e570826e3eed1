#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>
#include "tests/support/random.hpp"

namespace exactinfo::oracle {

/// A case with free decoders on a complete graph, in doubles. Tables are whole weights.
struct FreeProblem {
  std::vector<int> mu;
  std::vector<std::vector<int>> p;
  std::vector<int> strategy;  ///< By output.
  int labels = 2;
  std::vector<std::vector<int>> router;  ///< Empty for all routers.
  std::map<std::string, double> complexity;
  std::optional<double> max_cost;
  bool is_shared = false;
  bool is_weak = false;
  bool in_bits = false;
  double beta = 0;
  double lambda = 0;
  double delta = 0;
};

/// With zeros, dead cells and inputs, and labels that the strategy does not use.
FreeProblem random_free_problem(testing::Random& random);
std::string case_text(const FreeProblem& problem);

/// The least loss met by gradient descent on the logits of q, r and g from several starts, among
/// triples of the class whose distance is at least `delta`.
double trained_loss(const FreeProblem& problem, double delta, testing::Random& random);

}  // namespace exactinfo::oracle
