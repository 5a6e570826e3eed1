#include "tests/oracle/causes.hpp"

#include "tests/oracle/latents.hpp"

namespace exactinfo::oracle {
namespace {

/// Whether live cells that share a label of `fine` share one of `coarse`.
bool refines(const Problem& problem, const Labels& fine, const Labels& coarse, bool within_inputs) {
  std::map<std::pair<int, int>, int> owners;
  for (int x = 0; x < problem.inputs; ++x) {
    for (int y = 0; y < problem.outputs; ++y) {
      if (!problem.is_live(x, y)) continue;
      const std::pair key(within_inputs ? x : 0, fine[x][y]);
      if (owners.emplace(key, coarse[x][y]).first->second != coarse[x][y]) return false;
    }
  }
  return true;
}

}  // namespace

std::set<std::string> latent_causes(const Problem& problem) {
  const Survey survey = survey_latents(problem);
  std::set<std::string> causes;
  const auto add = [&](const char* id, bool applies) {
    if (applies) causes.insert(id);
  };
  add("budget-outside-interval",
      problem.budget && (*problem.budget < survey.C_star || survey.B_bad <= *problem.budget));
  if (survey.recovered) return causes;

  add("no-information-pressure", problem.beta >= 1);
  add("wrong-bias", survey.B_bad <= survey.C_star);
  add("below-frontier", survey.B_bad > survey.C_star && survey.alpha_minus >= survey.alpha_plus);
  const auto latents = distinct_latents(problem);
  for (std::size_t i = 1; i < latents.size(); ++i) {
    const auto& [labels, information, cost] = latents[i];
    if ((information - survey.I_star) * Fraction(1 - problem.beta) <
        Fraction(problem.lambda * (cost - survey.C_star)))
      continue;
    add("penalty-too-weak", problem.beta < 1 && cost > survey.C_star);
    add("penalty-too-strong", problem.beta < 1 && cost < survey.C_star);
    add("labels-not-aligned", refines(problem, labels, problem.strategy, true) &&
                                  refines(problem, problem.strategy, labels, true));
    add("spare-labels", refines(problem, labels, problem.strategy, false));
  }
  return causes;
}

}  // namespace exactinfo::oracle
