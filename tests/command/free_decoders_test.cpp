// `decoders: all` and `shared` through the command: altered evidence, trained models and messages.

#include <boost/test/unit_test.hpp>
#include <functional>
#include <iterator>
#include <nlohmann/json.hpp>
#include <sstream>
#include "tests/support/remedy.hpp"

namespace exactinfo::testing {
namespace {

using Json = nlohmann::ordered_json;
using Words = std::vector<std::string>;

constexpr const char* kPairs =
    "p: [[1/6, 1/6, 1/2, 1/6], [1/3, 1/3, 1/6, 1/6]]\nstrategy: [0, 0, 1, 1]\n"
    "complexity: graph-tv\nbeta: 1/2\nlambda: 1/8\ndelta: 1/2\nencoders: all\ndecoders: all\n";
constexpr const char* kModel =
    "q: {logits: [[[3, 0], [2, 0], [0, 3], [0, 1]], [[3, 0], [2, 0], [0, 2], [0, 4]]]}\n"
    "r: {logits: [[0, 1], [1, 0]]}\n"
    "g: {logits: [[[2, 2, 0, 0], [0, 0, 3, 2]], [[2, 2, 0, -1], [0, 0, 2, 2]]]}\n";

struct FreeDecoders : Workspace {
  [[nodiscard]] Outcome verify(const std::string& more, Words options = {}) const {
    write("case.yaml", kPairs + more);
    options.insert(options.begin(), {"verify", "case.yaml", "--out", "."});
    return run(options);
  }

  void certify(const std::string& more, const Words& options = {}) {
    BOOST_TEST_REQUIRE(exits(verify(more, options), kPassed));
    original = Json::parse(read("case.json"));
    BOOST_TEST_REQUIRE(exits(run({"check", "case.json"}), kPassed));
  }

  void rejects(const std::string& cause, const std::function<void(Json&)>& change) const {
    Json changed = original;
    change(changed.at("evidence"));
    write("changed.json", changed.dump());
    const Outcome outcome = run({"check", "changed.json"});
    BOOST_TEST(exits(outcome, kFailed));
    BOOST_TEST(mentions(outcome.out + outcome.err, cause));
  }

  /// Changes the words of the first line of the margin's cover that starts with this one.
  void rejects_line(const std::string& cause, const std::string& first,
                    const std::function<void(Words&)>& change) const {
    rejects(cause, [&](Json& evidence) {
      for (Json& line : cover(evidence)) {
        std::istringstream text(line.get<std::string>());
        Words words{std::istream_iterator<std::string>(text), {}};
        if (words[0] != first) continue;
        change(words);
        std::string joined;
        for (const auto& word : words) joined += (joined.empty() ? "" : " ") + word;
        line = joined;
        return;
      }
    });
  }

  static Json& cover(Json& evidence) {
    return evidence.at("encoders").at("margin_strong").at("covers").at(0);
  }

  Json original;
};

// Places in a line `dual BITS ENTRY...` of that case.
constexpr std::size_t kNu = 2;
constexpr std::size_t kFirstTau = 14;
constexpr std::size_t kFirstEdge = 18;

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_free_decoders, FreeDecoders)

BOOST_AUTO_TEST_CASE(an_invalid_dual_point_is_rejected) {
  certify("");
  rejects_line("edge is out of range", "dual", [](Words& words) {
    words[kFirstEdge] = std::to_string((1LL << std::stoi(words[1])) + 1);
  });
  rejects_line("theta + tau", "dual", [](Words& words) {
    words[kFirstTau] = std::to_string(-(1LL << std::stoi(words[1])));
  });
  rejects_line("multiplier is negative", "dual", [](Words& words) { words[kNu] = "-1"; });
  rejects_line("constraint that is not there", "dual", [](Words& words) { words[kNu + 1] = "1"; });
  rejects_line("wrong length", "dual", [](Words& words) { words.erase(words.begin() + kNu); });
}

BOOST_AUTO_TEST_CASE(a_cover_with_a_gap_is_rejected) {
  certify("");
  rejects("leaves out a box",
          [](Json& evidence) { cover(evidence).erase(cover(evidence).size() - 1); });
  rejects("goes on after", [](Json& evidence) { cover(evidence).push_back("end"); });
  rejects("outside the box",
          [](Json& evidence) { cover(evidence).insert(cover(evidence).begin(), "split 99 5"); });
  rejects("statements[profiled-recovery]", [](Json& evidence) { cover(evidence) = {"end"}; });
}

BOOST_AUTO_TEST_CASE(a_symmetry_that_the_case_lacks_is_rejected) {
  const auto prepend = [](const char* steps) {
    return [=](Json& evidence) { cover(evidence).insert(cover(evidence).begin(), steps); };
  };
  certify("");
  rejects("symmetry", prepend("order 1 0 order 3 0"));
  certify("routers: {uneven: [[1/3, 2/3], [2/3, 1/3]]}\n");
  rejects("symmetry", prepend("order 1 0"));
}

BOOST_AUTO_TEST_CASE(a_triple_outside_the_class_is_rejected) {
  const auto unequal_rows = [](Json& evidence) {
    evidence.at("best_pairs").at(0).at("decoder")["weights"] =
        Json::parse("[[[9, 1, 1, 1], [1, 1, 1, 9]], [[1, 9, 1, 1], [1, 1, 9, 1]]]");
  };
  certify("max_cost: 1/10\n");
  rejects("outside the class", unequal_rows);
  certify("", {"--set", "decoders=shared"});
  rejects("outside the class", unequal_rows);
  certify("", {"--set", "encoders=hard"});
  rejects("not hard", [](Json& evidence) {
    evidence.at("encoders").at("margin_strong").at("encoder")["weights"][0][0] = {1, 1};
  });
}

BOOST_AUTO_TEST_CASE(threads_do_not_change_the_certificate) {
  certify("", {"--threads", "1"});
  const Json first = original;
  certify("", {"--threads", "3"});
  BOOST_TEST((original == first));
}

BOOST_AUTO_TEST_CASE(what_free_decoders_cannot_do_is_refused) {
  const auto refuses = [&](const std::string& more, const Words& options,
                           const std::string& cause) {
    const Outcome outcome = verify(more, options);
    BOOST_TEST(exits(outcome, kBadInput));
    BOOST_TEST(mentions(outcome.err, cause));
  };
  refuses("", {"--set", "complexity=modules"}, "not known to be convex");
  refuses("max_cost: 1/10\n", {"--set", "complexity=norm"}, "no pair is within 'max_cost'");
  refuses("claims: 'forall v in decoders: cost[v] > 0'\n", {}, "list them");
  refuses(kModel + std::string("claims: profiled_loss > 0\n"), {}, "needs rational tables");
  refuses(kModel + std::string("claims: loss[strategy] > 0\n"), {}, "needs rational tables");
  refuses(kModel + std::string("claims: dec_gap[best] > 0\n"), {}, "needs rational tables");
}

BOOST_AUTO_TEST_CASE(a_different_answer_among_hard_latents_is_pointed_out) {
  const Outcome loses = verify("", {"--set", "lambda=0.045"});
  BOOST_TEST(mentions(loses.out, "beats it once decoders are free"));
  BOOST_TEST(mentions(loses.out, "g(y|1,1) = "));
  BOOST_TEST(mentions(verify("", {"--set", "lambda=1/2"}).out, "but it is once decoders are free"));
  BOOST_TEST(!mentions(verify("").out, "differs"));
}

BOOST_AUTO_TEST_CASE(a_remedy_gives_a_positive_margin) {
  const PrintedCase printed = printed_case(verify("", {"--set", "lambda=0.045", "--json"}));
  const std::string remedy = printed.causes.at("penalty-too-weak").remedy;
  BOOST_TEST_REQUIRE(remedy.starts_with("lambda = "));
  const std::string setting = "lambda=" + remedy.substr(remedy.rfind(' ') + 1);
  BOOST_TEST(exits(verify("claims: margin_strong > 0\n", {"--set", setting}), kPassed));
}

BOOST_AUTO_TEST_CASE(digits_narrow_the_profile_of_one_encoder) {
  write("case.yaml", kPairs);
  const auto values =
      printed_values(run({"eval", "case.yaml", "--json", "--digits", "40", "profiled_loss"}));
  BOOST_TEST(values.at("profiled_loss").decimal.value_or("").size() == 42);
}

BOOST_AUTO_TEST_CASE(extreme_settings_are_still_settled) {
  const std::string as_if_shared = "expect: {margin_strong: ~0.04860605}\n";
  BOOST_TEST(exits(verify(as_if_shared + "max_cost: 0\n"), kPassed));
  BOOST_TEST(exits(verify("max_cost: 1e20\nexpect: {margin_strong: ~0.0318099}\n"), kPassed));
  BOOST_TEST(exits(verify("expect: {margin_strong: inf}\n", {"--set", "delta=3/2"}), kPassed));
  write("case.yaml",
        "p: {weights: [[1, 3], [1, 1], [2, 3]]}\nstrategy: [0, 1]\ncomplexity: norm\n"
        "beta: 1/2\nlambda: 100\ndecoders: shared\n");
  BOOST_TEST(exits(run({"eval", "case.yaml", "profiled_loss"}), kPassed));
}

BOOST_AUTO_TEST_CASE(the_answer_among_hard_latents_does_not_pass_for_the_free_one) {
  const Outcome outcome = verify("routers: {one: [[1, 0], [1, 0]]}\n");
  BOOST_TEST(outcome.out.starts_with("case: no answer on recovery"), outcome.out);
  BOOST_TEST(mentions(verify(kModel, {"--set", "beta=1"}).out, "loss - min_loss = "));
}

BOOST_AUTO_TEST_CASE(a_listed_rival_that_wins_settles_the_answer) {
  std::string text = kPairs;
  text.replace(
      text.find("encoders: all"), std::string("encoders: all").size(),
      "encoders: {ends: [[[1, 0], [0, 1], [0, 1], [1, 0]], [[1, 0], [0, 1], [0, 1], [1, 0]]]}");
  write("case.yaml", text);
  BOOST_TEST(printed_case(run({"verify", "case.yaml", "--json"})).recovered == "true");
  const PrintedCase lost =
      printed_case(run({"verify", "case.yaml", "--json", "--set", "lambda=0.045"}));
  BOOST_TEST(lost.recovered == "false");
  BOOST_TEST(exits(run({"check", lost.certificate}), kPassed));
}

BOOST_AUTO_TEST_CASE(an_induced_pair_with_a_dead_row_is_not_ruled_out) {
  // With a uniform row for the unused label, the strategy's induced pair costs just 7/2.
  write("case.yaml",
        "p: [[1/2, 1/2], [1, 0]]\nstrategy: [0, 1]\ncomplexity: norm\nmax_cost: 7/2\n"
        "beta: 1/2\nlambda: 1/8\ndecoders: all\n");
  const PrintedCase printed = printed_case(run({"verify", "case.yaml", "--json"}));
  BOOST_TEST(printed.verdict("fidelity-limit") == "undecided");
  BOOST_TEST(printed.verdict("zero-gap") == "undecided");
}

BOOST_AUTO_TEST_CASE(a_trained_model_is_measured_against_the_optimum) {
  // The cost and the loss are from mpmath.
  const Outcome outcome = verify(
      kModel +
      std::string("claims: loss > min_loss\n"
                  "expect: {cost: ~0.2778709160323231493086262, loss: ~1.162080360171573334773158, "
                  "margin_strong: ~0.031810, 'profiled_loss[strategy]': ~0.983088}\n"));
  BOOST_TEST(exits(outcome, kPassed));
  BOOST_TEST(mentions(outcome.out, "loss - min_loss = "));
  BOOST_TEST(exits(run({"check", "case.json"}), kPassed));
}

BOOST_AUTO_TEST_CASE(logits_leave_hard_latents_decided) {
  write("case.yaml",
        "p: [[1/2, 1/2]]\nstrategy: [0, 1]\ncomplexity: modules\nlambda: 1\n"
        "r: {logits: [[0, 1]], cost: 0}\n");
  BOOST_TEST(printed_case(run({"verify", "case.yaml", "--json"})).verdict("hard-elbo-recovery") ==
             "vacuous");
}

BOOST_AUTO_TEST_CASE(a_stopped_search_leaves_proved_bounds) {
  Json rows;
  for (int x = 0; x < 12; ++x) rows.push_back({1 + x, 2 + x, 13 - x, 26 - (2 * x), 7 + (x % 3), 5});
  write("case.yaml",
        "p: {weights: " + rows.dump() +
            "}\nstrategy: [0, 0, 1, 1, 2, 2]\n"
            "complexity: graph-tv\ngraph: path\nbeta: 1/2\nlambda: 1/8\ndelta: 1/2\nencoders: all\n"
            "decoders: all\ncheck: []\nclaims: margin_strong < 5\n");
  const PrintedCase printed =
      printed_case(run({"verify", "case.yaml", "--json", "--time-limit", "2"}));
  const PrintedValue margin = printed.statements.at("claim-1").values.at("left");
  BOOST_TEST(std::stod(margin.lower) < std::stod(margin.upper));
  BOOST_TEST(printed.verdict("claim-1") == "holds");
  BOOST_TEST(exits(run({"check", printed.certificate}), kPassed));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
