#include "verifiers/latents/optimisers.hpp"

#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"

namespace exactinfo {

Truth BestScores::only_good_win() const { return less(bad, good); }

BestScores best_scores(HardClass& latents, const std::function<Real(const Member&)>& score) {
  BestScores best;
  for (const auto& member : latents.members()) {
    Real& most = member.good ? best.good : best.bad;
    most = max(most, score(member));
  }
  return best;
}

void explain_conclusion(HardClass& latents, Finding& finding) {
  finding.cover(Population::latents, true);
  if (!finding.is_full()) return;
  finding.explain(latents.is_enumerable()
                      ? "optimisers found directly among " + latents.coverage()
                      : "follows from certified bounds over the class; checked on " +
                            latents.coverage());
}

void check_each_member(HardClass& latents, Finding& finding,
                       const std::function<void(const Member&, Finding&)>& check) {
  finding.cover(Population::latents, latents.is_enumerable());
  if (finding.is_full()) finding.explain("checked on " + latents.coverage());
  for (const auto& member : latents.members()) {
    const Verdict before = finding.verdict();
    check(member, finding);
    if (finding.verdict() > std::max(before, Verdict::holds) && finding.is_full()) {
      finding.exhibit(latents.exhibit("latent", member));
    }
  }
}

std::vector<std::pair<Label, Label>> exchanges(std::size_t labels) {
  constexpr std::size_t kMostExchanged = 16;
  std::vector<std::pair<Label, Label>> pairs;
  for (std::size_t a = 0; a < (labels <= 4 ? labels : 1); ++a) {
    for (std::size_t b = a + 1; b < std::min(labels, kMostExchanged); ++b) pairs.emplace_back(a, b);
  }
  return pairs;
}

}  // namespace exactinfo
