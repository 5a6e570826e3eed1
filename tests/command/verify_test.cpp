#include <boost/test/unit_test.hpp>

#include "tests/command/samples.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::testing {

BOOST_FIXTURE_TEST_SUITE(command_verify, Workspace)

BOOST_AUTO_TEST_CASE(the_examples_pass_and_their_certificates_check) {
  const std::map<std::string, std::string> recovery = {
      {"two-tasks", "true"},       {"two-tasks-bits", "true"}, {"weak-only", "false"},
      {"below-frontier", "false"}, {"soft-triple", "null"},    {"berkeley", "null"},
      {"penguins", "true"}};
  for (const auto& [name, recovered] : recovery) {
    BOOST_TEST_CONTEXT(name) {
      const Outcome outcome = run({"verify", example(name), "--json"});
      BOOST_TEST(exits(outcome, kPassed));
      const PrintedCase printed = printed_case(outcome);
      BOOST_TEST(printed.path == example(name));
      BOOST_TEST(printed.certificate == "certificates/" + name + ".json");
      BOOST_TEST(printed.instances == 1);
      BOOST_TEST(printed.recovered == recovered);
      BOOST_TEST(printed.failures.empty());
      BOOST_TEST(exits(run({"check", printed.certificate, "--case", example(name)}), kPassed));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_answer_comes_first) {
  const Outcome outcome = run({"verify", example("two-tasks")});
  BOOST_TEST(exits(outcome, kPassed));
  BOOST_TEST(mentions(outcome.out.substr(0, outcome.out.find('\n')), "is recovered"));
  for (const char* fragment :
       {"K = 2", "beta = 1/2", "alpha = 1/4", "complete", "0.03549", "0.08494", "0.55422", "7/12",
        "induced", "certificates/two-tasks.json"}) {
    BOOST_TEST(mentions(outcome.out, fragment));
  }
  BOOST_TEST(outcome.err.empty());
}

BOOST_AUTO_TEST_CASE(a_failure_to_recover_names_the_latent_that_wins) {
  // At alpha = 3/25 the constant latent scores 0, and the strategy -0.038.
  const Outcome outcome = run({"verify", example("below-frontier")});
  BOOST_TEST(exits(outcome, kPassed));
  BOOST_TEST(mentions(outcome.out, "not recovered"));
  BOOST_TEST(mentions(outcome.out, "constant"));
}

BOOST_AUTO_TEST_CASE(a_witness_is_shown_in_the_users_labels) {
  write("case.yaml",
        "inputs: [spring, autumn]\noutputs: [oak, elm, fir, yew]\n"
        "p: [[1/6, 1/6, 1/2, 1/6], [1/3, 1/3, 1/6, 1/6]]\n"
        "strategy: [leafy, leafy, needled, needled]\ncomplexity: graph-tv\nalpha: 1/100\n");
  const Outcome outcome = run({"verify", "case.yaml"});
  for (const char* fragment : {"not recovered", "autumn", "yew", "needled"}) {
    BOOST_TEST(mentions(outcome.out, fragment));
  }
}

BOOST_AUTO_TEST_CASE(set_overrides_a_key) {
  write("case.yaml", two_tasks());
  const auto recovered = [&](const std::string& setting) {
    return printed_case(run({"verify", "case.yaml", "--json", "--set", setting})).recovered;
  };
  BOOST_TEST(recovered("lambda=1/4") == "true");
  BOOST_TEST(recovered("lambda=1/2") == "false");
  BOOST_TEST(recovered("beta=9/10") == "false");
  // The case gives lambda, which a new alpha replaces.
  BOOST_TEST(recovered("alpha=0.0849") == "false");
  BOOST_TEST(recovered("alpha=0.0850") == "true");
}

BOOST_AUTO_TEST_CASE(set_repeats_and_applies_to_eval) {
  write("case.yaml", two_tasks("alpha: 1/4\n"));
  const auto values =
      printed_values(run({"eval", "case.yaml", "alpha", "log(4)", "--json", "--set", "lambda=1/3",
                          "--set", "beta=1/2", "--set", "unit=bits"}));
  BOOST_TEST(values.at("alpha").exact.value_or("none") == "2/3");
  BOOST_TEST(values.at("log(4)").exact.value_or("none") == "2");
}

BOOST_AUTO_TEST_CASE(expectations_that_are_met_pass) {
  for (const std::string expectation :
       {"C_star: 0.25", "I_star: log(27/4)/3", "margin: ~0.035", "margin: ~0.0355",
        "weak-only: vacuous", "claim-1: refuted"}) {
    const std::string claims = expectation.starts_with("claim") ? "claims: [margin < 0]\n" : "";
    write("case.yaml", two_tasks("alpha: 1/4\n" + claims).append("expect:\n  " + expectation));
    BOOST_TEST(exits(run({"verify", "case.yaml"}), kPassed), expectation);
  }
}

BOOST_AUTO_TEST_CASE(an_unmet_expectation_fails_and_says_what_came) {
  const std::map<std::string, std::string> what_came = {
      {"C_star: 1/3", "1/4"},        {"C_star: 1/4 + 2^-2000", "1/4"},
      {"margin: ~0.0354", "0.035"},  {"margin: 0.0354933069150", "0.035"},
      {"alpha_plus: inf", "0.554"},  {"weak-only: holds", "vacuous"},
      {"max-info: refuted", "holds"}};
  for (const auto& [expectation, came] : what_came) {
    BOOST_TEST_CONTEXT(expectation) {
      write("case.yaml", two_tasks("alpha: 1/4\nexpect:\n  " + expectation));
      const Outcome outcome = run({"verify", "case.yaml", "--json"});
      BOOST_TEST(exits(outcome, kFailed));
      const PrintedCase printed = printed_case(outcome);
      BOOST_REQUIRE(printed.failures.size() == 1U);
      BOOST_TEST(mentions(printed.failures[0], expectation.substr(0, expectation.find(':'))));
      BOOST_TEST(mentions(printed.failures[0], came));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_run_ends_with_its_failures) {
  write("a.yaml", coin("expect: {max-info: vacuous}\n"));
  write("b.yaml", coin());
  const Outcome outcome = run({"verify", "a.yaml", "b.yaml"});
  BOOST_TEST(exits(outcome, kFailed));
  const std::string last_line =
      outcome.out.substr(outcome.out.rfind('\n', outcome.out.size() - 2) + 1);
  for (const char* fragment : {"a.yaml", "vacuous", "holds"})
    BOOST_TEST(mentions(last_line, fragment));
}

BOOST_AUTO_TEST_CASE(a_key_that_nothing_used_gets_a_warning) {
  write("case.yaml", coin("budget: 1\n"));
  const Outcome outcome = run({"verify", "case.yaml"});
  BOOST_TEST(exits(outcome, kPassed));
  BOOST_TEST(mentions(outcome.err, "budget"));
}

BOOST_AUTO_TEST_CASE(a_folder_maps_onto_the_output_folder) {
  write("suite/top.yaml", coin());
  write("suite/a/same.yaml", coin());
  write("suite/b/same.yaml", two_tasks());
  write("suite/notes.txt", "not a case");
  const Outcome outcome = run({"verify", "suite", "--out", "proofs", "--json"});
  BOOST_TEST(exits(outcome, kPassed));
  BOOST_TEST(printed_cases(outcome).size() == 3U);
  const std::vector<std::string> expected = {"a/same.json", "b/same.json", "top.json"};
  BOOST_TEST(files_under(path("proofs")) == expected, boost::test_tools::per_element());
  BOOST_TEST(!exists("certificates"));
}

BOOST_AUTO_TEST_CASE(two_cases_may_not_share_a_certificate) {
  write("a/same.yaml", coin());
  write("b/same.yaml", two_tasks());
  for (const Outcome& outcome :
       {run({"verify", "a/same.yaml", "b/same.yaml"}), run({"verify", "a", "b"})}) {
    BOOST_TEST(exits(outcome, kBadInput));
    BOOST_TEST(mentions(outcome.err, "same"));
  }
}

BOOST_AUTO_TEST_CASE(a_folder_without_cases_is_an_error) {
  write("suite/notes.txt", "not a case");
  BOOST_TEST(exits(run({"verify", "suite"}), kBadInput));
}

BOOST_AUTO_TEST_CASE(certificates_are_the_same_at_any_thread_count) {
  // Under `norm`, and with equal rows, many latents tie for each optimum.
  write("suite/ties.yaml",
        "p: {weights: [[1, 1, 2, 2], [1, 1, 2, 2], [2, 1, 1, 2], [1, 1, 1, 1]]}\n"
        "strategy: [0, 1, 2, 2]\ncomplexity: norm\nalpha: 1/3\n");
  write("suite/edges.yaml",
        "p: {weights: [[3, 3, 1, 1, 2], [3, 3, 1, 1, 2], [1, 1, 4, 4, 2]]}\n"
        "strategy: [0, 0, 1, 1, 2]\ncomplexity: {graph-tv: 1, modules: 1/10}\nalpha: 1/20\n");
  for (const char* threads : {"1", "2", "7"}) {
    BOOST_TEST(exits(run({"verify", "suite", "--threads", threads, "--out", threads}), kPassed));
  }
  for (const std::string name : {"/ties.json", "/edges.json"}) {
    BOOST_CHECK_MESSAGE(read("1" + name) == read("2" + name), name << " differs on 2 threads");
    BOOST_CHECK_MESSAGE(read("1" + name) == read("7" + name), name << " differs on 7 threads");
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
