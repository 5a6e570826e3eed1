#include <boost/test/unit_test.hpp>

#include "tests/command/samples.hpp"
#include "tests/support/remedy.hpp"

namespace exactinfo::testing {

BOOST_FIXTURE_TEST_SUITE(command_causes, Workspace)

BOOST_AUTO_TEST_CASE(each_stored_failure_has_its_cause_and_a_remedy_that_works) {
  const auto names = files_under(source_path("cases/failures"));
  BOOST_TEST(names.size() == 10U);
  for (const auto& name : names) {
    BOOST_TEST_CONTEXT(name) {
      const std::string id = name.substr(0, name.find('.'));
      const std::string file = example("failures/" + id);
      const Outcome outcome = run({"verify", file, "--json"});
      BOOST_TEST(exits(outcome, kPassed));
      const PrintedCause cause = printed_case(outcome).causes.at(id);
      BOOST_TEST(mentions(run({"verify", file}).out, id + ": " + cause.sentence));
      BOOST_TEST(cause.witness.empty() == (id == "too-few-samples"));
      BOOST_TEST(cause.remedy.empty() == (id == "wrong-bias" || id == "labels-not-aligned"));
      if (cause.remedy.empty()) continue;
      const std::string text = read_file(file);
      BOOST_TEST(remedy_works(*this, text.substr(0, text.find("expect:")), cause.remedy));
    }
  }
}

BOOST_AUTO_TEST_CASE(fewer_labels_are_offered_where_no_slope_works) {
  const std::string text =
      "p: [[1/2, 1/4, 1/4]]\nstrategy: [0, 1, 1]\nK: 3\ncomplexity: graph-tv\n";
  write("case.yaml", text);
  const std::string remedy =
      printed_case(run({"verify", "case.yaml", "--json"})).causes.at("spare-labels").remedy;
  BOOST_TEST(remedy == "K = 2");
  BOOST_TEST(remedy_works(*this, text, remedy));
}

BOOST_AUTO_TEST_CASE(expect_asks_for_exactly_the_causes) {
  for (const auto& [causes, code] :
       std::map<std::string, Exit>{{"[penalty-too-weak]", kPassed},
                                   {"[]", kFailed},
                                   {"[penalty-too-strong]", kFailed},
                                   {"[penalty-too-weak, wrong-bias]", kFailed}}) {
    write("case.yaml", two_tasks("alpha: 1/50\nexpect: {causes: " + causes + "}\n"));
    BOOST_TEST(exits(run({"verify", "case.yaml"}), code));
  }
}

BOOST_AUTO_TEST_CASE(a_certificate_holds_no_causes) {
  write("case.yaml", two_tasks("alpha: 1/50\n"));
  BOOST_TEST(mentions(run({"verify", "case.yaml"}).out, "penalty-too-weak"));
  BOOST_TEST(!mentions(read("certificates/case.json"), "penalty-too-weak"));
  BOOST_TEST(exits(run({"check", "certificates/case.json"}), kPassed));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
