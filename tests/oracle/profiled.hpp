#pragma once

#include "tests/oracle/triple.hpp"

namespace exactinfo::oracle {

/// A case with finite classes. Members are named q0, r0, g0 and so on.
struct ProfiledProblem {
  Problem base;  ///< The law, the strategy, the unit, beta < 1 and lambda.
  bool has_hard_encoders = false;
  std::vector<Cube> encoders;
  std::vector<Matrix> routers;  ///< None stands for all routers.
  std::vector<Cube> decoders;
  Row router_costs;
  Row decoder_costs;
  /// By router and decoder. All routers count as router 0.
  std::map<std::pair<int, int>, Fraction> pair_costs;
  /// The cost of the strategy's induced pair, if that is added to the classes.
  std::optional<Fraction> induced_cost;
  Fraction delta;
  bool uses_weak_distance = false;
};

struct ProfiledExpectation {
  Quantities values;
  std::map<std::string, std::string> verdicts;
  bool recovered = false;
  /// Whether the test of the cause `variational-gap` is met, be the strategy recovered or not.
  bool has_variational_gap = false;
};

/// Tries every encoder with every pair.
ProfiledExpectation profiled_expectation(const ProfiledProblem& problem);

struct ListedTriple {
  Cube q;
  Matrix r;
  Cube g;
  Fraction cost;
  bool is_strategy = false;
  bool is_good = false;
};

/// Every triple, for listed routers or beta = 0. At beta = 0 a decoder has its cheapest router.
std::vector<ListedTriple> list_triples(const ProfiledProblem& problem);

Cube one_hot(const Problem& problem, const Labels& labels);

}  // namespace exactinfo::oracle
