// No true statement can be refuted by an instance, so each verifier is given one wrong quantity.

#include <boost/test/unit_test.hpp>

#include "lib/case/case_reader.hpp"
#include "lib/case/yaml.hpp"
#include "tests/command/samples.hpp"
#include "verifiers/statements/statement_check.hpp"

namespace exactinfo::testing {
namespace {

/// Each quantity is computed once, and what is handed out is a reference to it.
template <class T>
T& kept(const T& quantity) {
  return const_cast<T&>(quantity);
}

struct Fault {
  std::string text;
  void (*spoil)(Facts&);
};

std::map<std::string_view, Fault> faults() {
  const std::string recovered = two_tasks();
  const std::string profiled = coin(
      "encoders: {blind: [[[1, 0], [1, 0]]]}\ninduced_pairs: strategy\n"
      "decoders: {flat: [[[1/2, 1/2], [1/2, 1/2]]]}\nbeta: 1/2\ndelta: 1/2\n");
  const std::string sampled =
      "p: [[1/4, 3/4]]\nstrategy: [0, 1]\ncomplexity: modules\nlambda: 1/2\n"
      "samples: 3\neta: 1/20\n";
  const auto raise_margin = [](Facts& s) {
    kept(s.latents().optimum(GoalKind::margin).value) += 1;
  };
  const auto raise_information = [](Facts& s) {
    kept(s.latents().members()[1].point.information) += 1;
  };
  const auto raise_profiled_cost = [](Facts& s) {
    kept(s.classes().reference().cost().value) += 1;
  };
  const auto raise_gap = [](Facts& s) { kept(s.sampled_latents().gap()) += 100; };
  return {
      {"induced-law",
       {recovered, [](Facts& s) { kept(s.triple().induced_decoder()).add(0, 0, 1); }}},
      {"elbo-decomposition", {recovered, [](Facts& s) { kept(s.triple().dec_gap()) += 1; }}},
      {"soft-score", {recovered, [](Facts& s) { kept(s.triple().prior_gap()) += 1; }}},
      {"gap-zero", {recovered, [](Facts& s) { kept(s.triple().dec_gap()) += 1; }}},
      {"max-info", {recovered, [](Facts& s) { kept(s.triple().latent_information()) += 1; }}},
      {"marginal-fidelity", {recovered, [](Facts& s) { kept(s.triple().marginal_kl()) += 1; }}},
      {"distance-order", {recovered, [](Facts& s) { kept(s.triple().d_weak()) += 1; }}},
      {"distance-zero", {recovered, [](Facts& s) { kept(s.triple().d_strong()) += 1; }}},
      {"hard-factorization", {recovered, raise_information}},
      {"hard-elbo", {recovered, raise_information}},
      {"relabel-invariance",
       {recovered, [](Facts& s) { kept(s.latents().members()[1].point.cost) += 1; }}},
      {"budget-interval",
       {two_tasks("budget: 1/2\n"),
        [](Facts& s) {
          s.latents().optimum(GoalKind::b_bad);
          kept(s.latents().strategy().point.information) -= Rational(1, 2);
        }}},
      {"penalized-recovery", {recovered, raise_information}},
      {"slope-interval",
       {recovered, [](Facts& s) { kept(s.latents().optimum(GoalKind::margin).value) -= 1; }}},
      {"hard-elbo-recovery", {recovered, raise_margin}},
      {"weak-only",
       {"p: [[1/4, 3/4], [1/2, 1/2]]\nstrategy: [0, 1]\ncomplexity: norm\n", raise_margin}},
      {"profile-identity", {profiled, raise_profiled_cost}},
      {"profiled-recovery",
       {profiled,
        [](Facts& s) {
          s.classes().margin(Distance::strong);
          kept(s.classes().listed(0).loss().value) -= 100;
        }}},
      {"fidelity-limit",
       {profiled,
        [](Facts& s) {
          Profile& strategy = s.classes().reference();
          kept(strategy.dec_gap(strategy.cost().pairs.at(0))) += 1;
        }}},
      {"zero-gap", {profiled, raise_profiled_cost}},
      {"uniform-deviation", {sampled, raise_gap}},
      {"sample-bound", {sampled, raise_gap}},
      {"class-bounds", {sampled, raise_gap}},
      {"observed-sample",
       {sampled + "observed: [[26, 74]]\n",
        [](Facts& s) {
          const LossTable& table = s.sampled_latents().table();
          kept(table.candidates.at(0).is_good) = false;
        }}},
  };
}

Verdict verdict_of(const Statement& statement, const Fault& fault, bool is_spoilt) {
  const Case input = read_case(parse_yaml(fault.text, "case"), "case");
  const Control control;
  Prover plain_walks;
  Facts facts(input.instance, control, plain_walks);
  if (is_spoilt) fault.spoil(facts);
  Judgement judgement;
  StatementCheck(statement, input.instance).judge(facts, judgement);
  return judgement.verdict;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(refutation)

BOOST_AUTO_TEST_CASE(each_statement_holds_until_one_quantity_is_wrong) {
  const auto all = faults();
  for (const Statement& statement : statements()) {
    BOOST_TEST_CONTEXT(statement.id) {
      BOOST_TEST_REQUIRE(all.contains(statement.id));
      BOOST_TEST(name(verdict_of(statement, all.at(statement.id), false)) == "holds");
      BOOST_TEST(name(verdict_of(statement, all.at(statement.id), true)) == "refuted");
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
