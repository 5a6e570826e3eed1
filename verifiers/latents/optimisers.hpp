#pragma once

// Conclusions checked directly on the members of a class, apart from the walk.

#include "verifiers/latents/hard_class.hpp"

namespace exactinfo {

/// The greatest scores among good members and among bad ones; -∞ where there is none.
struct BestScores {
  Real good = Real::infinity(-1);
  Real bad = Real::infinity(-1);

  /// Whether there is a maximiser, and every one is good.
  Truth only_good_win() const;
};

/// A member that scores -∞ does not take part.
BestScores best_scores(HardClass& latents, const std::function<Real(const Member&)>& score);

/// Says whether a conclusion was checked on every latent, or rests on the walk's bounds.
void explain_conclusion(HardClass& latents, Finding& finding);

/// Runs `check` on each member, and shows the first on which it does not hold.
void check_each_member(HardClass& latents, Finding& finding,
                       const std::function<void(const Member&, Finding&)>& check);

/// Pairs of labels to exchange: all of them among up to four labels, and otherwise 0 with each of
/// the next 15.
std::vector<std::pair<Label, Label>> exchanges(std::size_t labels);

}  // namespace exactinfo
