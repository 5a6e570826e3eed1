#include <fmt/format.h>

#include <boost/test/unit_test.hpp>
#include <cmath>
#include <sstream>

#include "tests/support/command.hpp"

namespace exactinfo::testing {
namespace {

/// The entropy of each input's p, by the textbook formula in long double.
std::string answers_to(const std::string& vectors, bool skips_zeros) {
  std::istringstream lines(vectors.substr(vectors.find('\n') + 1));
  std::string answers;
  for (std::string line; std::getline(lines, line);) {
    line.resize(line.rfind(','));
    std::istringstream cell(line.substr(line.rfind(',') + 1));
    std::vector<long double> row;
    long double total = 0;
    for (double weight = 0; cell >> weight; total += weight) row.push_back(weight);
    long double entropy = 0;
    for (const long double weight : row) {
      if (weight > 0 || !skips_zeros) entropy -= weight / total * std::log(weight / total);
    }
    answers += fmt::format("{}\n", static_cast<double>(entropy));
  }
  return answers;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_grade, Workspace)

BOOST_AUTO_TEST_CASE(right_answers_pass_and_wrong_ones_are_explained) {
  BOOST_TEST_REQUIRE(
      exits(run({"vectors", "entropy", "--dtype", "float16", "--out", "in.csv"}), kPassed));
  write("right.txt", answers_to(read("in.csv"), true));
  BOOST_TEST(exits(run({"grade", "in.csv", "right.txt"}), kPassed));
  write("wrong.txt", answers_to(read("in.csv"), false));
  const Outcome outcome = run({"grade", "in.csv", "wrong.txt"});
  BOOST_TEST(exits(outcome, kFailed));
  BOOST_TEST(mentions(outcome.out, "FAILED  zeros: 8 of 8"));
  BOOST_TEST(mentions(outcome.out, "zero-times-infinity"));
  BOOST_TEST(
      mentions(run({"grade", "in.csv", "wrong.txt", "--json"}).out, "\"zero-times-infinity\""));
  write("short.txt", "0.5\n");
  BOOST_TEST(exits(run({"grade", "in.csv", "short.txt"}), kBadInput));
}

BOOST_AUTO_TEST_CASE(the_inputs_depend_on_the_seed_alone) {
  for (const auto& [seed, file] : {std::pair{"1", "a.csv"}, {"1", "b.csv"}, {"2", "c.csv"}})
    BOOST_TEST_REQUIRE(exits(run({"vectors", "kl", "--seed", seed, "--out", file}), kPassed));
  BOOST_TEST((read("a.csv") == read("b.csv")));
  BOOST_TEST((read("a.csv") != read("c.csv")));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
