#pragma once

#include "tests/oracle/problem.hpp"

namespace exactinfo::oracle {

/// What a pass over the whole class of latents finds.
struct Survey {
  Precise I_star;
  Fraction C_star;
  Precise alpha;   ///< Undefined if beta >= 1.
  Precise margin;  ///< Likewise.
  Precise B_bad = Precise::infinity();
  Precise alpha_minus = 0;
  Precise alpha_plus = Precise::infinity();

  /// Every minimiser of the hard loss is good.
  bool recovered = true;
  /// Some bad latent has C = C_star and I >= I_star.
  bool matched_at_equal_cost = false;
  /// No two latents that differ by a permutation per input differ in cost.
  bool cost_is_invariant_per_input = true;
};

/// Visits the listed latents, or else all K^cells labellings, with no use of symmetry.
Survey survey_latents(const Problem& problem);

struct ScoredLatent {
  Labels labels;
  Precise information;
  Fraction cost;
};

/// One latent of each equivalence class, the strategy first.
std::vector<ScoredLatent> distinct_latents(const Problem& problem);

/// Whether one permutation of labels turns `left` into `right` on the live cells.
bool are_equivalent(const Problem& problem, const Labels& left, const Labels& right);

}  // namespace exactinfo::oracle
