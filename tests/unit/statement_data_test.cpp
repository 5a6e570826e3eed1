#include <boost/test/unit_test.hpp>

#include "lib/case/case_reader.hpp"
#include "lib/case/yaml.hpp"
#include "tests/command/samples.hpp"
#include "verifiers/kernel/agenda.hpp"
#include "verifiers/statements/statement_check.hpp"

namespace exactinfo::testing {
namespace {

Instance instance_of(const std::string& text) {
  return read_case(parse_yaml(text, "case"), "case").instance;
}

Judgement judge_steps(const std::string& steps, const std::string& text = two_tasks()) {
  const auto written = parse_statements("statement new\n  needs costs\n" + steps);
  const Instance instance = instance_of(text);
  const Control control;
  Examination examination(instance, control);
  Judgement judgement;
  StatementCheck(written.at(0), instance).judge(examination.facts, judgement);
  return judgement;
}

/// An equality that is true, and that no precision settles.
const std::string kOpenEquality = "exp(1/3)*exp(2/3) == exp(1)";

}  // namespace

BOOST_AUTO_TEST_SUITE(statement_data)

BOOST_AUTO_TEST_CASE(a_new_statement_needs_only_its_text) {
  const Judgement judgement = judge_steps(
      "  let twice = 2*I_star\n  show twice, C_star\n  each latent\n  conclude I <= twice\n"
      "      and C >= 0\n");
  BOOST_TEST(name(judgement.verdict) == "holds");
  BOOST_CHECK(judgement.scope.of(Population::latents) == Breadth::all);
  BOOST_CHECK(equal(*judgement.value("C_star"), Rational(1, 4)).is_true());
  BOOST_TEST(judgement.values.size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_member_that_refutes_is_the_witness) {
  const Judgement judgement =
      judge_steps("  each latent\n  conclude I <= I_star :: none is richer\n");
  BOOST_TEST(name(judgement.verdict) == "refuted");
  BOOST_TEST(judgement.snag.clause == "none is richer");
  BOOST_TEST(!std::get<Member>(judgement.witnesses.at(0).member).good);
}

BOOST_AUTO_TEST_CASE(each_kind_of_step_has_its_effect_on_the_verdict) {
  for (const auto& [steps, verdict] : std::vector<std::pair<std::string, std::string>>{
           {"assume 2 < 1\nconclude 2 < 1\n", "vacuous"},
           {"require 1 < 2\n", "vacuous"},
           {"require 2 < 1\nassume 2 < 1\n", "refuted"},
           {"assume 2 < 1\nrequire 2 < 1\n", "vacuous"},
           {"require " + kOpenEquality + "\nconclude 1 < 2\n", "undecided"},
           {"assume " + kOpenEquality + "\nconclude 2 < 1\n", "undecided"},
           {"assume " + kOpenEquality + "\nassume 2 < 1\n", "vacuous"},
           {"bound 2 <= 1\nconclude 1 < 2\n", "refuted"}}) {
    BOOST_TEST(name(judge_steps(steps).verdict) == verdict, steps);
  }
}

BOOST_AUTO_TEST_CASE(a_parameter_cannot_capture_a_name_of_a_statement) {
  BOOST_TEST(
      name(judge_steps("conclude live_inputs == 2\n", two_tasks("params: {live_inputs: 7}\n"))
               .verdict) == "holds");
}

BOOST_AUTO_TEST_CASE(a_table_of_logits_gives_no_exact_value) {
  const Instance instance = instance_of(coin("r: {logits: [[0, 1]]}\n"));
  BOOST_TEST(!instance.triple.r.has_value());
  const Control control;
  Examination examination(instance, control);
  BOOST_CHECK(equal(examination.facts.triple().dec_gap(), 0).is_true());
  BOOST_CHECK_THROW(examination.facts.triple().prior_gap(), std::logic_error);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
