// Files as people and spreadsheets save them.

#include <boost/test/unit_test.hpp>

#include "tests/support/command.hpp"

namespace exactinfo::testing {
namespace {

constexpr const char* kLong = ", columns: [city, sky], count: days";

/// Each file is to hold the weights [[1, 3], [2, 2]], up to a factor.
struct SavedFiles : Workspace {
  Outcome verify(const std::string& content, const std::string& options) const {
    write("t.csv", content);
    write("case.yaml", "joint: {weights: t.csv" + options +
                           "}\nclaims: 'H(X,Y) == 5/2*log(2) - 3/8*log(3) and H(X) == log(2)'\n");
    return run({"verify", "case.yaml"});
  }
  void reads(const std::string& content, const std::string& options = "") const {
    BOOST_TEST(exits(verify(content, options), kPassed), content);
  }
  void refuses(const std::string& content, const std::string& cause,
               const std::string& options = "") const {
    const Outcome outcome = verify(content, options);
    BOOST_TEST(exits(outcome, kBadInput));
    BOOST_TEST(mentions(outcome.err, cause));
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_saved_files, SavedFiles)

BOOST_AUTO_TEST_CASE(the_separator_is_the_files_own) {
  reads("0,5;1,5\r\n1;1\r\n");
  reads("\tsun\train\nOslo\t1\t3\nRome\t2\t2\n");
  reads("sep=;\n3;1\n2;2\n");
  reads("3,\t1\n2,\t2\n");
  reads("city,sun,rain\n\"Oslo; north\",1,3\n\"Rome; south\",2,2\n");
  refuses("1.000;3.000\n2.000;2.000\n", "may group thousands");
  reads("1.000;3.000\n2.000;2.000\n", ", decimal_point: true");
}

BOOST_AUTO_TEST_CASE(titles_totals_and_empty_columns_are_not_data) {
  reads("Days of weather\n\ncity,sun,rain\nOslo,1,3\nRome,2,2\n");
  reads("Days of weather,,\ncity,sun,rain\nOslo,1,3\nRome,2,2\n");
  reads("# exported today\n3,1,\n2,2,\n");
  reads("city,sun,rain,All\nOslo,1,3,4\nRome,2,2,4\nAll,3,5,8\n");
  reads("city,sun,all\nOslo,1,3\nall,2,2\n", ", totals: false");
  reads(",Total:,sun,rain\nOslo,4,1,3\nRome,4,2,2\n");
  reads(",sun,rain,All\nOslo,0.11,0.33,0.45\nRome,0.22,0.22,0.44\n");
  BOOST_TEST(mentions(verify(",sun,rain,Summe\nOslo,1,3,4\nRome,2,2,4\n", "").out,
                      "left out the column 'Summe', a total"));
  refuses("year,sun,rain\n2019,1,3\n2020,2,2\n", "'index: true'");
  refuses(",Unnamed: 0,sun,rain\n0,0,1,3\n1,1,2,2\n", "old index");
  refuses("city,sky,days\nOslo,sun,1\nOslo,Sum,1\n", "looks like a total", kLong);
  reads("city,sky,days\nOslo,sun,1\nOslo,rain,3\ncity,sky,days\nRome,sun,2\nRome,rain,2\n", kLong);
  refuses("city,sun,rain\nOslo,1,3\nRome,2,2\nTotal,9,9\n", "t.csv:4: 'Total' looks like a total");
  refuses("Bonn,,\nOslo,1,3\nRome,2,2\n", "t.csv:1");
}

BOOST_AUTO_TEST_CASE(one_label_is_not_taken_for_two) {
  const std::string start = "CITY,Sky,days\nOslo,sun,1.0\nOslo,rain,3\nK\u00f6ln,sun,2\n";
  reads(start + "Ko\u0308ln,rain,2\n", kLong);
  refuses(start + "K\u00d6LN,rain,2\n", "may be one", kLong);
  refuses(start + "K\xf6ln,rain,2\n", "not UTF-8", kLong);
  reads("city,sky,days\nAa,sun,1\nAa,Sun,3\naa,sun,2\naa,Sun,2\n",
        std::string(kLong) + ", similar_labels: true");
}

BOOST_AUTO_TEST_CASE(a_case_may_have_a_mark_anchors_and_escapes) {
  write("a.yaml",
        "\xEF\xBB\xBFp:\r\n- &id001\r\n  - 0.25\r\n  - 0.75\r\n- *id001\r\nsamples: "
        "89.0\r\nclaims: samples == 89 and I(X;Y) == 0\r\n");
  write("b.json", R"({"title": "\ud83d\ude00 \\ud83d", "claims": "1 > 0"})");
  BOOST_TEST(exits(run({"verify", "a.yaml", "b.json"}), kPassed));
  BOOST_TEST(mentions(read("certificates/b.json"), "\U0001F600 \\\\ud83d"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
