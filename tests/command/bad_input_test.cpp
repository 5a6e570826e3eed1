// To add a bad case, add a file to bad/ whose first line is `# line N: FRAGMENT`. The error must be
// at that line and its cause must hold that fragment. Either may list alternatives, split by `|`.

#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <sstream>

#include "tests/command/samples.hpp"
#include "tests/support/command.hpp"

namespace exactinfo::testing {
namespace {

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

/// The cause in `case.yaml:LINE: cause`, or nothing if the error is at none of these lines.
std::string cause_at(const std::string& errors, const std::vector<std::string>& lines) {
  for (const auto& line : lines) {
    const std::string place = "case.yaml:" + line + ": ";
    const auto start = errors.find(place);
    if (start != std::string::npos) return errors.substr(start + place.size());
  }
  return "";
}

bool matches_header(const std::string& errors, const std::string& header) {
  const auto start = std::string_view("# line ").size();
  const auto colon = header.find(": ");
  const std::string cause = cause_at(errors, split(header.substr(start, colon - start), '|'));
  const auto fragments = split(header.substr(colon + 2), '|');
  return std::any_of(fragments.begin(), fragments.end(), [&](const std::string& fragment) {
    return cause.find(fragment) != std::string::npos;
  });
}

/// A table of 10^12 entries in a few hundred bytes.
std::string nested_aliases() {
  std::string table = "&level0 [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]";
  for (int level = 1; level < 12; ++level) {
    table.insert(0, "&level" + std::to_string(level) + " [");
    for (int copy = 1; copy < 10; ++copy) table += ", *level" + std::to_string(level - 1);
    table += "]";
  }
  return "variables: [A, B, C, D, E, F, G, L, M, N, O, P]\njoint: {weights: " + table + "}\n";
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_bad_input, Workspace)

BOOST_AUTO_TEST_CASE(each_bad_case_gets_its_file_line_and_cause) {
  const std::string folder = source_path("tests/command/bad/");
  const auto names = files_under(folder);
  BOOST_REQUIRE(!names.empty());
  for (const auto& name : names) {
    BOOST_TEST_CONTEXT(name) {
      const std::string text = read_file(folder + name);
      const std::string header = split(text, '\n').at(0);
      write("case.yaml", text);
      const Outcome outcome = run({"verify", "case.yaml"});
      BOOST_TEST(exits(outcome, kBadInput));
      BOOST_CHECK_MESSAGE(matches_header(outcome.err, header),
                          "expected " << header << ", but got " << outcome.err);
      BOOST_TEST(!exists("certificates/case.json"));
      remove("certificates/case.json");
    }
  }
}

BOOST_AUTO_TEST_CASE(a_file_that_is_no_case_is_refused) {
  const std::string deep = std::string(100000, '[') + std::string(100000, ']');
  for (const std::string& text : std::vector<std::string>{
           "", "words", "[1, 2]", "p: [[1/2, 1/2]\n", "title: \"unclosed\n" + coin(),
           "p: *missing\n", "p: &loop [*loop]\n", std::string("\0\xff\xfe\x01", 4), "p: " + deep,
           nested_aliases()}) {
    BOOST_TEST_CONTEXT(text.substr(0, 40)) {
      write("case.yaml", text);
      const Outcome outcome = run({"verify", "case.yaml"});
      BOOST_TEST(exits(outcome, kBadInput));
      BOOST_TEST(mentions(outcome.err, "case.yaml"));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_missing_file_is_named) {
  for (const auto& arguments : std::vector<std::vector<std::string>>{
           {"verify", "missing"}, {"check", "missing"}, {"eval", "missing", "1"}}) {
    const Outcome outcome = run(arguments);
    BOOST_TEST(exits(outcome, kBadInput));
    BOOST_TEST(mentions(outcome.err, "missing"));
  }
}

BOOST_AUTO_TEST_CASE(bad_usage_is_explained_on_standard_error) {
  write("coin.yaml", coin());
  for (const auto& arguments : std::vector<std::vector<std::string>>{
           {"prove", "coin.yaml"},
           {"verify"},
           {"check"},
           {"eval", "coin.yaml"},
           {"verify", "coin.yaml", "--no-such-option"},
           {"verify", "coin.yaml", "--out"},
           {"verify", "coin.yaml", "--threads", "many"},
           {"verify", "coin.yaml", "--threads", "-1"},
           {"verify", "coin.yaml", "--time-limit", "-1"},
           {"verify", "coin.yaml", "--set", "beta"},
           {"verify", "coin.yaml", "--set", "betta=1/2"},
           {"verify", "coin.yaml", "--set", "beta=1/0"},
           {"verify", "coin.yaml", "--update-baseline"},
           {"eval", "coin.yaml", "rate", "--digits", "0"},
           {"eval", "coin.yaml", "rate +"},
           {"eval", "coin.yaml", "rates"},
           {"eval", "coin.yaml", "margin"},
           {"eval", "coin.yaml", std::string(50000, '(') + "1"}}) {
    const Outcome outcome = run(arguments);
    BOOST_TEST(exits(outcome, kBadInput));
    BOOST_TEST(!outcome.err.empty(), outcome.command_line.substr(0, 80));
  }
}

BOOST_AUTO_TEST_CASE(a_certificate_that_cannot_be_written_is_an_error) {
  write("coin.yaml", coin());
  write("occupied", "a file, not a folder");
  const Outcome outcome = run({"verify", "coin.yaml", "--out", "occupied"});
  BOOST_TEST(exits(outcome, kBadInput));
  BOOST_TEST(mentions(outcome.err, "occupied"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
