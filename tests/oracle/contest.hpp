#pragma once

#include "tests/oracle/profiled.hpp"

namespace exactinfo::oracle {

struct Contender {
  std::vector<Precise> losses;  ///< On each live cell, in row order.
  bool is_good = false;
};

/// Latents or triples, as a learner from samples sees them.
struct Contest {
  Row law;  ///< Of the live cells.
  /// The first is the strategy, with its best pair.
  std::vector<Contender> contenders;

  [[nodiscard]] Precise mean(const Contender& contender) const;
  /// The least mean loss of a bad contender, less the first's.
  [[nodiscard]] Precise gap() const;
  /// s.
  [[nodiscard]] Precise half_range() const;
};

Contest latent_contest(const Problem& problem);
Contest triple_contest(const ProfiledProblem& problem);

}  // namespace exactinfo::oracle
