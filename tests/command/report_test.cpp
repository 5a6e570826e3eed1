#include <unistd.h>

#include <boost/test/unit_test.hpp>
#include <pugixml.hpp>
#include <set>

#include "tests/support/command.hpp"

namespace exactinfo::testing {
namespace {

using Names = std::set<std::string>;

constexpr const char* kHostile =
    "title: '</title><script>alert(1)</script>'\ninputs: ['<script>', '=1+1']\noutputs: ['a_b%', "
    "\"\\x01\", '&lt;', \"]]>\"]\n"
    "p: [[1/6, 1/6, 1/2, 1/6], [1/3, 1/3, 1/6, 1/6]]\nstrategy: ['<b>', '<b>', '\"', "
    "'\"']\ncomplexity: graph-tv\nalpha: 1/50\n"
    "claims: {'<script>': margin > 0, '=1+1': 1 > 0, 'a_b%\\input{x}': 2 > 1}\n";

struct Reporting : Workspace {
  std::string report(const std::string& case_path, const std::string& out,
                     const std::vector<std::string>& more = {}) const {
    BOOST_TEST_REQUIRE(run({"verify", case_path}).exit_code <= kFailed);
    std::vector<std::string> arguments{"report", "certificates", "--out", out};
    arguments.insert(arguments.end(), more.begin(), more.end());
    BOOST_TEST_REQUIRE(exits(run(arguments), kPassed));
    return read(out);
  }

  const pugi::xml_document& parse(const std::string& text) {
    BOOST_TEST_REQUIRE(bool(document.load_string(text.c_str())));
    return document;
  }

  std::size_t count(const std::string& query) const {
    return document.select_nodes(query.c_str()).size();
  }

  Names figures_of(const std::string& name) {
    remove("certificates");
    Names found;
    for (const auto& figure :
         parse(report(example(name), "page.html")).select_nodes("//figure[svg]"))
      found.insert(figure.node().attribute("class").value());
    return found;
  }

  pugi::xml_document document;
};

bool has_chromium(boost::unit_test::test_unit_id /*test*/) {
  return Process({"sh", "-c", "command -v chromium"}, ".").finish().exit_code == 0;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_report, Reporting)

BOOST_AUTO_TEST_CASE(a_page_draws_just_what_its_case_has_data_for) {
  BOOST_TEST(figures_of("empirical") ==
             (Names{"frontier", "margin", "region", "elbo", "failure", "rival"}));
  BOOST_TEST(count("//h1[. = 'The strategy is recovered at alpha = 1/4, among hard latents with "
                   "their induced decoders']") == 1U);
  BOOST_TEST(count("//figure[@class = 'margin']//text[contains(., 'sampled, not certified')]") ==
             1U);
  BOOST_TEST(count("//code[contains(., '= 1/2*log(3) + 5/12*log(5) - 5/3*log(2) - 7/240')]") > 0U);
  BOOST_TEST(count("//*[@src or @href] | //script | //link") == 0U);
  BOOST_TEST(figures_of("below-frontier") == (Names{"frontier", "margin", "elbo", "rival"}));
  BOOST_TEST(figures_of("all-encoders") == (Names{"profiled", "elbo"}));
  BOOST_TEST(figures_of("float-faults") == Names{"ulps"});
  BOOST_TEST(figures_of("sweep").empty());
}

// The strip and the curve come from different searches, and must cross zero together.
BOOST_AUTO_TEST_CASE(the_sampled_margin_is_positive_just_in_the_certified_strip) {
  parse(report(example("two-tasks"), "margin.svg", {"--figure", "margin"}));
  double from = 0;
  double to = 0;
  double zero = 0;
  std::sscanf(document.select_node("//polygon/@points").attribute().value(), "%lf,%*f %lf", &from,
              &to);
  std::sscanf(document.select_node("//polyline/@points").attribute().value(), "%*f,%lf", &zero);
  const auto dots = document.select_nodes("//circle[@r = '1.8']");
  BOOST_TEST(dots.size() > 30U);
  for (const auto& dot : dots) {
    const double x = dot.node().attribute("cx").as_double();
    BOOST_TEST((dot.node().attribute("cy").as_double() < zero) == (from < x && x < to));
  }
}

BOOST_AUTO_TEST_CASE(a_line_passes_through_the_strategy_however_steep_it_is) {
  write("case.yaml",
        "p: [[1/6, 1/6, 1/2, 1/6], [1/3, 1/3, 1/6, 1/6]]\nstrategy: [0, 0, 1, 1]\ncomplexity: "
        "graph-tv\nalpha: 1e5\n");
  parse(report("case.yaml", "frontier.svg", {"--figure", "frontier"}));
  const auto strategy = document.select_node("//circle[@r = '5'][@fill != 'none']").node();
  const auto line = document.select_node("//polyline[@stroke-dasharray != 'none']/@points");
  double x = 0;
  std::sscanf(line.attribute().value(), "%lf", &x);
  BOOST_TEST(std::abs(x - strategy.attribute("cx").as_double()) < 0.1);
}

BOOST_AUTO_TEST_CASE(the_listed_instance_keeps_a_mu_of_logits) {
  write("case.yaml", "mu: {logits: [0, 5]}\np: [[1/2, 1/2], [1, 0]]\nclaims: H(X) < 1/10\n");
  BOOST_TEST(mentions(report("case.yaml", "page.html"), "mu: {logits: [0, 5]}"));
}

BOOST_AUTO_TEST_CASE(a_rejected_certificate_gets_no_report) {
  BOOST_TEST(mentions(report(example("two-tasks"), "values.csv"),
                      "two-tasks,budget-interval,holds,B_bad,0.58333333333333333,"));
  for (const auto& [out, figure] :
       {std::pair{"a.svg", "ulps"}, {"a.svg", "pie"}, {"a.html", "margin"}, {"a.json", ""}})
    BOOST_TEST(exits(run({"report", "certificates", "--out", out, "--figure", figure}), kBadInput));
  std::string text = read("certificates/two-tasks.json");
  write("forged.json", text.replace(text.find("7/240"), 5, "7/241"));
  BOOST_TEST(exits(run({"report", "forged.json", "--out", "page.html"}), kFailed));
  BOOST_TEST(!exists("page.html"));
}

BOOST_AUTO_TEST_CASE(labels_stay_text_in_every_format) {
  write("case.yaml", kHostile);
  parse(report("case.yaml", "page.html"));
  BOOST_TEST(count("//script | //b") == 0U);
  BOOST_TEST(count("//h3[text() = '<script>']") == 1U);
  parse(report("case.yaml", "rival.svg", {"--figure", "rival"}));
  for (const std::string label : {"<script>", "=1+1", "a_b%", "&lt;", "]]>", "<b>", "\\x01"})
    BOOST_TEST(count("//text[text() = '" + label + "']") > 0U, label);
  BOOST_TEST(mentions(report("case.yaml", "values.csv"), "\ncase,'=1+1,holds,"));
  const std::string latex = report("case.yaml", "values.tex");
  BOOST_TEST(mentions(latex, R"(\textbf{a\_b\%\textbackslash{}input\{x\}})"));
  BOOST_TEST(mentions(latex, R"(\textbf{\textless{}script\textgreater{}})"));
  BOOST_TEST(exits(run({"verify", "case.yaml", "--junit", "junit.xml"}), kFailed));
  parse(read("junit.xml"));
  BOOST_TEST(count("//testcase[@name = '<script>']/failure") == 1U);
}

BOOST_AUTO_TEST_CASE(a_browser_reads_the_page_as_it_was_meant,
                     *boost::unit_test::precondition(has_chromium)) {
  write("case.yaml", kHostile);
  report("case.yaml", "page.html");
  std::vector<std::string> words{"chromium",
                                 "--headless",
                                 "--disable-gpu",
                                 "--no-first-run",
                                 "--disable-background-networking",
                                 "--disable-component-update",
                                 "--user-data-dir=" + path("profile"),
                                 "--dump-dom",
                                 "file://" + path("page.html")};
  if (geteuid() == 0) words.emplace_back("--no-sandbox");
  const std::string seen = Process(words, path()).finish().out;
  BOOST_TEST(
      mentions(seen, "<h3>&lt;script&gt;<span class=\"verdict refuted\">refuted</span></h3>"));
  BOOST_TEST(mentions(seen, "</svg><figcaption>"));
  BOOST_TEST(mentions(seen, "</pre></article><footer>"));
  BOOST_TEST(seen.find("<script") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(junit_has_each_statement_and_each_other_failure) {
  write("cases/good.yaml",
        "p: [[1/2, 1/2]]\nclaims: {a: H(Y) > 0, b: 1 < 0 => 1 < 0, c: 1 < 0}\nexpect: {c: refuted, "
        "H(Y): 1}\n");
  write("cases/bad.yaml", "p: [[1/2]]\n");
  BOOST_TEST(exits(run({"verify", "cases", "--junit", "junit.xml"}), kBadInput));
  parse(read("junit.xml"));
  BOOST_TEST(count("//testsuite[@name = 'cases/bad.yaml'][@errors = 1]/testcase/error") == 1U);
  BOOST_TEST(count("//testsuite[@tests = 4][@failures = 1][@skipped = 1]/testcase[@name = "
                   "'H(Y)']/failure") == 1U);
  write("cases/bad.yaml", "claims: 1 < 0\n");
  const Outcome judged = run({"check", "certificates", "--case", "cases"});
  BOOST_TEST(mentions(judged.out, "H(Y): expected 1"));
  BOOST_TEST(!mentions(judged.out, "bad.yaml"));
  BOOST_TEST(mentions(run({"check", "certificates", "--case", "cases", "--every-case"}).out,
                      "bad.yaml: expected a certificate"));
  BOOST_TEST(
      exits(run({"verify", "cases", "--baseline", "absent", "--junit", "junit.xml"}), kBadInput));
  BOOST_TEST(mentions(read("junit.xml"), "did not finish"));
  write("certificates/cut.json", "{");
  BOOST_TEST(exits(run({"check", "certificates", "--junit", "junit.xml"}), kFailed));
  parse(read("junit.xml"));
  BOOST_TEST(count("//testcase") == 2U);
  BOOST_TEST(count("//testcase[contains(@classname, 'cut')]/failure") == 1U);
  BOOST_TEST(exits(run({"verify", "--junit", "cases/good.yaml", "cases/bad.yaml"}), kBadInput));
  BOOST_TEST(read("cases/good.yaml").starts_with("p:"));
}

BOOST_AUTO_TEST_CASE(init_writes_a_case_that_passes_and_replaces_nothing) {
  BOOST_TEST(exits(run({"init"}), kPassed));
  BOOST_TEST(exits(run({"verify", "case.yaml"}), kPassed));
  write("case.yaml", "mine");
  BOOST_TEST(exits(run({"init"}), kBadInput));
  BOOST_TEST(read("case.yaml") == "mine");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
