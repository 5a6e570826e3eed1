// What YAML allows beyond maps, lists and words. The refusals are in bad/.

#include <boost/test/unit_test.hpp>

#include "tests/support/command.hpp"

namespace exactinfo::testing {

BOOST_FIXTURE_TEST_SUITE(command_yaml_syntax, Workspace)

BOOST_AUTO_TEST_CASE(own_keys_win_over_merged_ones_and_earlier_maps_over_later) {
  write("case.yaml",
        "params:\n  <<: [&base {u: 1, v: 2}, {<<: *base, v: 5, w: 3, t: 9}]\n  t: 4\n"
        "<<: {claims: u == 1 and v == 2 and w == 3 and t == 4}\n");
  BOOST_TEST(exits(run({"verify", "case.yaml"}), kPassed));
}

BOOST_AUTO_TEST_CASE(standard_tags_and_used_anchors_are_accepted) {
  write("case.yaml",
        "title: !!str null\nparams: !!map {u: &half !!float 0.5, v: *half}\n"
        "claims: !!seq [u + v == 1]\n");
  BOOST_TEST(exits(run({"verify", "case.yaml"}), kPassed));
  BOOST_TEST(mentions(read("certificates/case.json"), R"("title": "null")"));
}

BOOST_AUTO_TEST_CASE(underscores_group_digits) {
  write("case.yaml",
        "p: {weights: [[1_000, 1000]]}\nsamples: 1_000_000\n"
        "claims: [H(Y) == log(2), samples == 10^6, 0.000_1 == 1e-4]\n");
  BOOST_TEST(exits(run({"verify", "case.yaml"}), kPassed));
  BOOST_TEST(exits(run({"check", "certificates"}), kPassed));
}

BOOST_AUTO_TEST_CASE(characters_that_xml_forbids_are_spelled_out) {
  write("case.yaml",
        "p: [[1/2, 1/2]]\n"
        R"(strategy: ["a\uFFFE", "b\uFFFF\x01"])"
        "\n"
        R"(claims: {"c\uFFFE\uFFFF\x01": 1 > 2})");
  BOOST_TEST(exits(run({"verify", "case.yaml", "--junit", "out.xml"}), kFailed));
  BOOST_TEST(exits(run({"report", "certificates", "--out", "out.html"}), kPassed));
  for (const char* file : {"out.xml", "out.html"}) {
    const std::string text = read(file);
    BOOST_TEST(mentions(text, R"(c\ufffe\uffff\x01)"));
    for (const char* forbidden : {"\xEF\xBF\xBE", "\xEF\xBF\xBF", "\x01"})
      BOOST_TEST(text.find(forbidden) == std::string::npos);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
