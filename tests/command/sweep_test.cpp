#include <boost/test/unit_test.hpp>

#include "tests/command/samples.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::testing {

BOOST_FIXTURE_TEST_SUITE(command_sweep, Workspace)

BOOST_AUTO_TEST_CASE(the_example_has_729_instances_and_28_refutations) {
  const Outcome outcome = run({"verify", example("sweep"), "--json"});
  BOOST_TEST(exits(outcome, kPassed));
  const PrintedCase printed = printed_case(outcome);
  BOOST_TEST(printed.instances == 729);
  BOOST_TEST(printed.statements.at("claim-1").counts.at("holds") == 729);
  BOOST_TEST(printed.statements.at("claim-2").counts.at("refuted") == 28);
  BOOST_TEST(exits(run({"check", printed.certificate, "--case", example("sweep")}), kPassed));
}

BOOST_AUTO_TEST_CASE(a_false_inequality_gets_a_counterexample_that_stands_alone) {
  for (const auto& [name, id] : {std::pair{"sweep", "claim-2"},
                                 {"counterexamples/conditioning", "conditioning-lowers"},
                                 {"counterexamples/kl-triangle", "triangle"},
                                 {"counterexamples/ingleton", "ingleton"}}) {
    BOOST_TEST_CONTEXT(name) {
      const PrintedCase swept = printed_case(run({"verify", example(name), "--json"}));
      BOOST_TEST(swept.verdict(id) == "refuted");
      BOOST_TEST_REQUIRE(swept.counterexamples.size() == 1U);
      const Outcome outcome = run({"verify", swept.counterexamples[0], "--json"});
      BOOST_TEST(exits(outcome, kFailed));
      BOOST_TEST(printed_case(outcome).instances == 1);
      BOOST_TEST(printed_case(outcome).verdict(id) == "refuted");
    }
  }
}

BOOST_AUTO_TEST_CASE(ingleton_fails_on_16_of_3876_laws) {
  const PrintedCase printed =
      printed_case(run({"verify", example("counterexamples/ingleton"), "--json"}));
  BOOST_TEST(printed.instances == 3876);
  BOOST_TEST(printed.statements.at("ingleton").counts.at("refuted") == 16);
}

BOOST_AUTO_TEST_CASE(true_inequalities_get_no_counterexample) {
  for (const auto& [name, id] :
       {std::pair{"sweeps/submodularity", "submodular"}, {"sweeps/zhang-yeung", "zhang-yeung"}}) {
    const PrintedCase printed = printed_case(run({"verify", example(name), "--json"}));
    BOOST_TEST(printed.statements.at(id).counts.at("holds") == printed.instances, name);
    BOOST_TEST(printed.counterexamples.empty(), name);
  }
}

BOOST_AUTO_TEST_CASE(the_stored_sweeps_exercise_every_statement) {
  std::map<std::string, int> held;
  for (const auto& printed :
       printed_cases(run({"verify", source_path("cases/sweeps"), "--json"}))) {
    for (const auto& [id, statement] : printed.statements) held[id] += statement.counts.at("holds");
  }
  for (const char* id : kTripleStatements) BOOST_TEST(held[id] > 0, id);
  for (const char* id : kLatentStatements) BOOST_TEST(held[id] > 0, id);
  for (const char* id : kProfiledStatements) BOOST_TEST(held[id] > 0, id);
  for (const char* id : kSampleStatements) BOOST_TEST(held[id] > 0, id);
}

BOOST_AUTO_TEST_CASE(a_counterexample_is_shrunk_to_a_fair_coin) {
  write("case.yaml",
        "tables: {P: 5}\nclaims: [H(P) == 0]\n"
        "sweep: {over: [P], denominator: 997, random: 20, seed: 1}\n");
  BOOST_TEST(exits(run({"verify", "case.yaml"}), kFailed));
  BOOST_TEST(mentions(read("certificates/case.claim-1.counterexample.yaml"), "P: [1/2, 1/2]"));
}

BOOST_AUTO_TEST_CASE(a_claim_that_is_vacuous_everywhere_is_called_so) {
  write("case.yaml",
        "tables: {P: 2}\nsweep: {over: [P], denominator: 4}\nclaims: [H(P) > 1 => 1 < 0]\n");
  const PrintedCase printed = printed_case(run({"verify", "case.yaml", "--json"}));
  BOOST_TEST(printed.verdict("claim-1") == "vacuous");
  BOOST_TEST(printed.statements.at("claim-1").counts.at("vacuous") == 5);
}

BOOST_AUTO_TEST_CASE(a_strict_bound_shows_its_tightest_instance) {
  write("case.yaml", "tables: {P: 2}\nsweep: {over: [P], denominator: 4}\nclaims: [H(P) <= 1]\n");
  const PrintedStatement claim =
      printed_case(run({"verify", "case.yaml", "--json"})).statements.at("claim-1");
  BOOST_TEST(claim.values.at("equalities").exact.value() == "0");
  BOOST_TEST(claim.values.at("least_slack").decimal.value() == "0.30685281944005469");  // 1 - ln 2
  BOOST_TEST(mentions(claim.witness, R"(["1/2","1/2"])"));
}

BOOST_AUTO_TEST_CASE(lists_of_parameters_are_swept_in_every_combination) {
  write("case.yaml", coin("beta: [0, 1/2, 1]\nparams: {c: [1/4, 3/4]}\nclaims: [beta < c]\n"));
  const PrintedCase printed = printed_case(run({"verify", "case.yaml", "--json"}));
  BOOST_TEST(printed.instances == 6);
  BOOST_TEST(printed.statements.at("claim-1").counts.at("holds") == 3);
  BOOST_TEST(printed.statements.at("soft-score").counts.at("vacuous") == 2);
}

BOOST_AUTO_TEST_CASE(counts_can_be_expected) {
  const std::string family =
      "tables: {P: 2}\nsweep: {over: [P], denominator: 4}\nclaims: {sure: H(P) <= 0}\n"
      "expect:\n  sure: refuted\n  ";
  for (const std::string key : {"instances: 5", "sure.refuted: 3", "sure.equalities: 2"}) {
    write("case.yaml", family + key + "\n");
    BOOST_TEST(exits(run({"verify", "case.yaml"}), kPassed));
    write("case.yaml", family + key + "0\n");
    const Outcome outcome = run({"verify", "case.yaml"});
    BOOST_TEST(exits(outcome, kFailed));
    BOOST_TEST(mentions(outcome.out + outcome.err, std::string("got ") + key.back()));
  }
}

BOOST_AUTO_TEST_CASE(the_certificate_depends_on_the_seed_but_not_on_threads) {
  write("case.yaml", random_triples(1500));
  for (const char* threads : {"1", "2", "5"}) {
    BOOST_TEST(exits(
        run({"verify", "case.yaml", example("sweep"), "--threads", threads, "--out", threads}),
        kPassed));
    for (const std::string& name : files_under(path("1")))
      BOOST_CHECK_MESSAGE(read(threads + ("/" + name)) == read("1/" + name), name << " differs");
  }
  const auto refutations = [&](const char* seed) {
    const Outcome outcome = run({"verify", "case.yaml", "--set", seed, "--json"});
    return printed_case(outcome).statements.at("weighted").counts.at("refuted");
  };
  BOOST_TEST(refutations("seed=1") != refutations("seed=2"));
}

BOOST_AUTO_TEST_CASE(a_family_too_large_is_given_up_with_advice) {
  write("case.yaml", "inputs: 3\noutputs: 3\nK: 3\nsweep: {over: [p, q, r, g], denominator: 6}\n");
  const Outcome outcome = run({"verify", "case.yaml"});
  BOOST_TEST(exits(outcome, kUndecided));
  // It has 24 rows, each one of 28.
  for (const char* fragment : {"too large", "5.39e34 instances", "years", "random", "--shard"})
    BOOST_TEST(mentions(outcome.out, fragment));
}

BOOST_AUTO_TEST_CASE(a_malformed_claim_gets_a_caret_under_the_fault) {
  write("case.yaml",
        "tables: {P: 2}\nsweep: {over: [P], denominator: 4}\nclaims:\n  - H(P) <= * 2\n");
  const Outcome outcome = run({"verify", "case.yaml"});
  BOOST_TEST(exits(outcome, kBadInput));
  BOOST_TEST(mentions(outcome.err, "case.yaml:4: "));
  BOOST_TEST(mentions(outcome.err, "\n    H(P) <= * 2\n            ^\n"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
