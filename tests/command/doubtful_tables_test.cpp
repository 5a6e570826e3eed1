// Tables that could be meant two ways: the question, and the result after each answer.

#include <boost/test/unit_test.hpp>

#include "tests/support/command.hpp"

namespace exactinfo::testing {
namespace {

constexpr const char* kVisits = "city,sky,days\nOslo,sun,3\nOslo,rain,5\nRome,rain,1\nRome,sun,7\n";

struct DoubtfulTables : Workspace {
  Outcome verify(const std::string& text) const {
    write("case.yaml", text);
    return run({"verify", "case.yaml"});
  }
  void asks(const std::string& text, const std::string& question) const {
    const Outcome outcome = verify(text + "\nclaims: 1 > 0\n");
    BOOST_TEST(exits(outcome, kBadInput));
    BOOST_TEST(mentions(outcome.err, question));
  }
  void proves(const std::string& text, const std::string& claim,
              const std::string& note = "") const {
    const Outcome outcome = verify(text + "\ncheck: []\nclaims: " + claim + "\n");
    BOOST_TEST(exits(outcome, kPassed));
    BOOST_TEST(mentions(outcome.out, note));
  }
  /// The table P, with these options, is to equal the typed one.
  void reads_as(const std::string& source, const std::string& weights,
                const std::string& note = "") const {
    proves("tables: {P: {weights: " + source + "}, Q: {weights: " + weights + "}}", "KL(P||Q) == 0",
           note);
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_doubtful_tables, DoubtfulTables)

BOOST_AUTO_TEST_CASE(a_column_of_numbers_may_hold_the_counts) {
  write("t.csv", kVisits);
  const std::string joint = "joint: {weights: t.csv, columns: [city, sky]";
  asks(joint + "}", "t.csv:1: the column 'days' may hold counts");
  write("gap.csv", "city,days\nOslo,NaN\n");
  asks("mu: {weights: gap.csv, columns: city, count: days}", "gap.csv:2: 'NaN' is not a number");
  proves(joint + ", count: none}", "I(X;Y) == 0", "4 lines, each counted once");
  proves(joint + ", count: days}", "I(X;Y) == 7/16*log(7) - 3/16*log(3) - 5/16*log(5)",
         "weighted by 'days'; inputs from the column 'city' (Oslo, Rome)");
}

BOOST_AUTO_TEST_CASE(no_result_depends_on_the_order_of_lines) {
  const std::string joint = "joint: {weights: t.csv, columns: [x, y], count: n}\n";
  write("q.csv", "1,7\n");
  for (const char* lines :
       {"x,y,n\nA,a,1\nA,b,1\nA,c,2\nB,c,4\n", "x,y,n\nB,c,4\nA,b,1\nA,c,2\nA,a,1\n"}) {
    write("t.csv", lines);
    asks(joint + "strategy: [0, 0, 1]", "list them in 'outputs'");
    const std::string ordered = joint + "outputs: [a, b, c]\n";
    proves(ordered + "strategy: [0, 0, 1]", "H(S) == 2*log(2) - 3/4*log(3)");
    asks(ordered + "strategy: [[0, 0, 1], [0, 1, 1]]", "list them in 'inputs'");
    asks(ordered + "r: [[1, 0], [0, 1]]", "list them in 'inputs'");
    asks(ordered + "graph: path", "list them in 'inputs'");
    proves(ordered + "graph: [[A, B]]", "H(X) == log(2)");
    for (const std::string other : {"[1, 7]", "q.csv"}) {
      asks("tables: {P: {weights: t.csv, columns: x, count: n}, Q: {weights: " + other + "}}",
           "matched by position");
    }
  }
}

BOOST_AUTO_TEST_CASE(variables_are_bound_to_columns_by_name) {
  write("t.csv", kVisits);
  write("wide.csv", "City,sun,rain\nOslo,3,5\nRome,7,1\n");
  const std::string joint = "joint: {weights: t.csv, columns: [city, sky], count: days";
  for (const std::string variables :
       {"[sky, city]", "[{sky: 2}, {city: [Rome, Oslo]}]", "{sky: 2, city: 2}", "[other, city]"}) {
    proves("variables: " + variables + "\n" + joint + "}", "H(city) == log(2)");
    proves("variables: " + variables + "\njoint: {weights: wide.csv}", "H(city) == log(2)");
  }
  asks("variables: [sky, city]\n" + joint + ", axes: [0, 1]}", "contradicts the names");
}

BOOST_AUTO_TEST_CASE(a_list_of_sized_variables_keeps_its_order) {
  const std::string variables = "variables: [{Sex: 2}, {Admit: 3}]\n";
  proves(variables + "joint: {weights: [[1, 1, 1], [1, 1, 1]]}", "H(Admit) == log(3)");
  proves(variables + "sweep: {over: joint, denominator: 3}", "H(Sex) <= log(2)", "56 instances");
}

BOOST_AUTO_TEST_CASE(a_missing_label_is_dropped_or_kept) {
  const std::string joint = "joint: {weights: t.csv, columns: [tool, grade]";
  for (const std::string gap : {"NA", ""}) {
    write("t.csv", "tool,grade\nsaw,pass\nsaw," + gap + "\n" + gap + "," + gap + "\ndrill,fail\n");
    asks(joint + "}", "t.csv:3: ");
    asks(joint + "}", "'missing: drop'");
    proves(joint + ", missing: drop}", "H(X,Y) == log(2)", "line(s) with a missing label");
    proves(joint + ", missing: keep}", "H(X,Y) == log(4)", "read as 3 x 3");
  }
}

BOOST_AUTO_TEST_CASE(numbers_may_be_labels) {
  const std::string table = "tables: {P: {weights: t.csv}}";
  for (const char* ids : {"id,a,b\n101,3,5\n102,7,1\n", "dose,a,b\n2.5,3,5\n0.5,7,1\n"}) {
    write("t.csv", ids);
    asks(table, "'index: true'");
    reads_as("t.csv, index: true", "[[3, 5], [7, 1]]");
  }
  for (const std::string header : {"2019,2020,2024", "10,20,30"}) {
    write("t.csv", header + "\n3,5,1\n3,1,2\n");
    asks(table, "'header: true'");
    reads_as("t.csv, header: true", "[[3, 5, 1], [3, 1, 2]]");
  }
}

BOOST_AUTO_TEST_CASE(a_comma_may_be_within_a_number) {
  write("t.csv", "0,25\n0,75\n");
  asks("joint: {weights: t.csv}", "'0,25' may be one number or two");
  reads_as("t.csv, separator: ';'", "[1, 3]");
  reads_as("t.csv, separator: ','", "[[0, 1], [0, 1]]");
  for (const char* lines : {"7,5\n2,25\n", "city,share\nOslo,0,25\nRome,0,75\n"}) {
    write("t.csv", lines);
    asks("tables: {P: {weights: t.csv}}", "decimal comma");
  }
}

BOOST_AUTO_TEST_CASE(a_last_line_that_adds_up_may_be_a_total) {
  write("t.csv", "Trips\n,a,b\nOslo,1,3\nRome,2,2\nBoth,3,5\n");
  asks("joint: {weights: t.csv}", "t.csv:5: the row 'Both' is the sum of the others");
  reads_as("t.csv, totals: true", "[[1, 3], [2, 2]]",
           "left out the title 'Trips' and the row 'Both', a total");
  reads_as("t.csv, totals: false", "[[1, 3], [2, 2], [3, 5]]");
  write("t.csv", "3,1,4\n2,2,4\n5,3,8\n");
  asks("joint: {weights: t.csv}", "the last row is the sum of the others");
  reads_as("t.csv, totals: true", "[[3, 1], [2, 2]]");
}

BOOST_AUTO_TEST_CASE(r_writes_a_short_header) {
  write("t.tsv", "\"bus\"\t\"bike\"\n\"Mon\"\t14\t3\n\"Wed\"\t6\t9\n");
  write("t.txt", "\"bus\" \"bike\"\n\"Mon\" 14 3\n\"Wed\" 6 9\n");
  for (const char* file : {"t.tsv", "t.txt"})
    reads_as(file, "[[14, 3], [6, 9]]", "(Mon, Wed); axis 1 from the columns (bus, bike)");
}

BOOST_AUTO_TEST_CASE(each_column_of_an_index_is_an_axis) {
  write("t.csv",
        "Pitch,Sky,won,lost,Total\ngrass,dry,1,1,2\ngrass,wet,2,0,2\nturf,wet,1,3,4\nAll,,4,4,8\n");
  proves("variables: [Sky, Result, Pitch]\njoint: {weights: t.csv, index: [Pitch, Sky]}",
         "H(Sky) == 2*log(2) - 3/4*log(3) and H(Result) == log(2) and H(Pitch,Sky) == 3/2*log(2)",
         "read as 2 x 2 x 2");
}

BOOST_AUTO_TEST_CASE(k_settles_doubtful_labels) {
  const std::string law = "p: [[1/4, 1/4, 1/4, 1/4]]\n";
  proves(law + "strategy: [1, 1, 2, 2]\nK: 3", "H(S) == log(2)");
  proves(law + "strategy: [dry, Dry, wet, wet]\nK: [dry, Dry, wet]", "H(S) == 3/2*log(2)");
  proves(law + "strategy: [1_0, 1_0, 10, 10]", "H(S) == log(2)");
  write("t.csv", "x,y\na,no\nb,No\n");
  asks("joint: {weights: t.csv, columns: [x, y]}", "'no' and 'No' may be one");
}

BOOST_AUTO_TEST_CASE(a_stored_sweep_is_not_asked_about) {
  for (const std::string labels : {R"("1", "1", "2", "2")", R"("dry", "Dry", "wet", "wet")"}) {
    write("old.json", R"({"format": "exactinfo-certificate", "version": 1,
      "instance": {"p": [["1/6", "1/6", "1/2", "1/6"]], "strategy": [)" +
                          labels + R"(],
        "complexity": "graph-tv", "alpha": ["1/4", "1/2"], "check": ["penalized-recovery"]},
      "recovered": null,
      "statements": [{"id": "penalized-recovery", "verdict": "vacuous",
        "counts": {"vacuous": 2, "holds": 0, "undecided": 0, "refuted": 0},
        "reason": "hypothesis not met: margin > 0", "values": {}}],
      "evidence": {"sweep": {"counterexamples": {},
        "tally": {"begin": 0, "end": 2, "statements": [[2, 0, 0, 0, 0, 0, 0, null]]}}}})");
    BOOST_TEST(exits(run({"check", "old.json"}), kPassed));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
