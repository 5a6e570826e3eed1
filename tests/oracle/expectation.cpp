#include "tests/oracle/expectation.hpp"

#include <utility>

namespace exactinfo::oracle {
namespace {

std::set<std::string> holds_if(bool hypotheses) { return {hypotheses ? "holds" : "vacuous"}; }

std::string with_commas(const std::string& group) {
  std::string text;
  for (const char variable : group) text.append(text.empty() ? "" : ",").push_back(variable);
  return text;
}

void add_informations(const Problem& problem, const std::string& first, const std::string& second,
                      const std::string& given, Quantities& values) {
  const std::string ending = given.empty() ? ")" : "|" + with_commas(given) + ")";
  const std::string both = with_commas(first) + ";" + with_commas(second) + ending;
  values["H(" + with_commas(first) + ending] = entropy(problem, first, given);
  values["I(" + both] = information(problem, first, second, given);
  values["VI(" + both] =
      entropy(problem, first, second + given) + entropy(problem, second, first + given);
}

void add_random_informations(const Problem& problem, testing::Random& random, Quantities& values) {
  std::string order = "XYZS";
  for (int i = 1; i < 4; ++i) std::swap(order[i], order[random.between(0, i)]);
  const int first = random.between(1, 2);
  const int second = random.between(1, 2);
  const int given = random.between(0, 4 - first - second);
  add_informations(problem, order.substr(0, first), order.substr(first, second),
                   order.substr(first + second, given), values);
}

std::set<std::string> weak_only_verdicts(const Problem& problem, const Survey& survey) {
  int live_inputs = 0;
  for (int x = 0; x < problem.inputs; ++x) live_inputs += problem.is_live(x) ? 1 : 0;
  if (!problem.listed.empty() || problem.labels < 2 || live_inputs < 2 || problem.beta >= 1 ||
      !survey.cost_is_invariant_per_input) {
    return {"vacuous"};
  }
  if (problem.complexity.size() == 1 && problem.complexity.contains("norm")) return {"holds"};
  // Any other measure is invariant only by an accident of this instance, which need not be noticed.
  return {"holds", "vacuous"};
}

void add_latents(const Problem& problem, Expectation& expected) {
  const Survey survey = survey_latents(problem);
  expected.values.insert({{"I_star", survey.I_star},
                          {"C_star", survey.C_star},
                          {"alpha", survey.alpha},
                          {"margin", survey.margin},
                          {"B_bad", survey.B_bad},
                          {"alpha_minus", survey.alpha_minus},
                          {"alpha_plus", survey.alpha_plus}});
  expected.recovered = survey.recovered ? "true" : "false";

  auto& verdicts = expected.verdicts;
  const Fraction budget = problem.budget.value_or(survey.C_star);
  for (const char* id : {"hard-factorization", "hard-elbo", "relabel-invariance"}) {
    verdicts[id] = {"holds"};
  }
  verdicts["budget-interval"] = holds_if(survey.C_star <= budget && survey.B_bad > budget);
  verdicts["penalized-recovery"] = holds_if(survey.margin > 0);
  verdicts["slope-interval"] =
      holds_if(survey.alpha_minus < survey.alpha && survey.alpha < survey.alpha_plus &&
               !survey.matched_at_equal_cost);
  verdicts["hard-elbo-recovery"] = holds_if(problem.beta < 1 && survey.margin > 0);
  verdicts["weak-only"] = weak_only_verdicts(problem, survey);
}

}  // namespace

Expectation expectation(const Problem& problem, testing::Random& random) {
  Expectation expected;
  expected.values = triple_quantities(problem);
  add_informations(problem, "Y", "Z", "X", expected.values);
  add_random_informations(problem, random, expected.values);
  add_random_informations(problem, random, expected.values);
  for (const char* id : {"induced-law", "elbo-decomposition", "gap-zero", "max-info",
                         "marginal-fidelity", "distance-order", "distance-zero"}) {
    expected.verdicts[id] = {"holds"};
  }
  expected.verdicts["soft-score"] = holds_if(problem.beta < 1);
  if (problem.has_costs()) add_latents(problem, expected);
  return expected;
}

}  // namespace exactinfo::oracle
