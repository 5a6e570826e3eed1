#pragma once

#include "tests/oracle/contest.hpp"
#include "tests/support/random.hpp"

namespace exactinfo::oracle {

struct Failure {
  Fraction probability;
  /// Whether a good contender and a bad one share the least loss on some sample.
  bool has_tie = false;
};

/// Visits every sequence of draws, with no count vectors and no multinomial coefficients.
Failure failure_by_sequences(const Contest& contest, int samples);

/// The share of random samples on which a bad contender is within 1e-9 of the least loss.
double simulated_failure(const Contest& contest, int samples, int repeats, testing::Random& random);

/// What `sample_bound` is the ceiling of.
Precise hoeffding_samples(const Contest& contest, const Fraction& eta);

/// The Chernoff bound, in floating point.
long double chernoff_sum(const Contest& contest, long double samples);

struct Observation {
  Precise deviation;
  int good_minimisers = 0;
  int bad_minimisers = 0;
};

/// For finite losses, and a count for each live cell.
Observation observe(const Contest& contest, const std::vector<int>& counts);

}  // namespace exactinfo::oracle
