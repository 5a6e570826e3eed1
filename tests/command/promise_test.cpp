// Nothing false, no green run that proved nothing, and no answer to another question.

#include <boost/test/unit_test.hpp>
#include <filesystem>

#include "tests/command/samples.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

struct Promise : Workspace {
  Outcome verified(const std::string& text, std::vector<std::string> options = {}) const {
    write("case.yaml", text);
    options.insert(options.begin(), {"verify", "case.yaml"});
    return run(options);
  }
  Outcome judged() const { return run({"check", "certificates", "--case", "case.yaml"}); }
  std::string remark_on(const std::string& expression) const {
    return run({"eval", "case.yaml", expression}).err;
  }
};

std::string three_inputs(const std::string& more) {
  return "mu: [1/2, 1/3, 1/6]\np: {weights: [[9,3,1,3], [6,2,2,6], [3,2,3,8]]}\n"
         "strategy: [0, 0, 1, 1]\ncomplexity: graph-tv\nbeta: 1/2\nlambda: 1/4\n"
         "encoders: all\ndelta: 1/2\n" +
         more;
}

std::string entropy_identity(const std::string& expected) {
  return "tables: {P: 2, Q: 2}\nsweep: {over: [P, Q], denominator: 4}\n"
         "claims: {c: CE(P||Q) - KL(P||Q) == H(P)}\nexpect: {" +
         expected + "}\n";
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_promise, Promise)

// The minimiser is right nine times in ten, so its distance is 2·h(1/10) = 0.650165946782896...
BOOST_AUTO_TEST_CASE(the_distance_of_the_minimiser_does_not_lean_on_the_encoder_found) {
  const std::string text = soft_coin(
      "encoders: all\nbeta: 1/2\ncheck: []\n"
      "claims: {above: minimiser_distance > 0.650165946783, "
      "below: minimiser_distance > 0.650165946782}\n");
  for (const char* digits : {"3", "17", "25"}) {
    const PrintedCase printed = printed_case(verified(text, {"--json", "--digits", digits}));
    BOOST_TEST(printed.verdict("above") == "refuted");
    BOOST_TEST(printed.verdict("below") == "holds");
  }
}

BOOST_AUTO_TEST_CASE(minimisers_that_differ_give_bounds_on_their_distance) {
  const std::string tied = coin(
      "encoders: hard\ndecoders: {flat: [[[1/2, 1/2], [1/2, 1/2]]]}\ncheck: []\n"
      "claims: {near: minimiser_distance < 1/2, bounded: minimiser_distance < 1}\n");
  const PrintedCase printed = printed_case(verified(tied, {"--json"}));
  BOOST_TEST(printed.verdict("near") == "undecided");
  BOOST_TEST(printed.verdict("bounded") == "holds");
}

BOOST_AUTO_TEST_CASE(no_shortcut_assumes_that_a_users_measure_is_not_negative) {
  const std::string own = coin("alpha: 1\ncheck: []\nclaims: {c: alpha_plus == inf}\n");
  BOOST_TEST(exits(verified(own + "complexity: {row: g - g*g}\n"), kPassed));
  std::string certificate = read("certificates/case.json");
  write("forged.json", certificate.replace(certificate.find("g - g*g"), 7, "g*g - g"));
  const Outcome outcome = run({"check", "forged.json"});
  BOOST_TEST(exits(outcome, kFailed));
  BOOST_TEST(mentions(outcome.out, "a cost cannot be negative"));
  BOOST_TEST(exits(verified(own + "complexity: {row: g*g - g}\n"), kBadInput));
}

BOOST_AUTO_TEST_CASE(an_unpriced_class_is_bounded_only_by_a_measure_of_plain_sign) {
  std::string wide = "alpha: 1\np: {weights: [[1";
  std::string strategy = "strategy: [0";
  for (int y = 1; y < 22; ++y) {
    wide += ", 1";
    strategy += y < 11 ? ", 0" : ", 1";
  }
  wide += "]]}\n" + strategy + "]\ncheck: []\nclaims: {c: margin > -100}\n";
  BOOST_TEST(exits(verified(wide + "complexity: {row: g^2}\n"), kPassed));
  BOOST_TEST(exits(verified(wide + "complexity: {row: g - g^2}\n"), kUndecided));
}

BOOST_AUTO_TEST_CASE(an_undefined_claim_fails_unless_it_is_expected) {
  const std::string text = two_tasks("beta: 1\nclaims: {recovered: margin > 0}\n");
  const Outcome outcome = verified(text);
  BOOST_TEST(exits(outcome, kFailed));
  BOOST_TEST(mentions(outcome.out, "case.yaml:5: recovered: expected holds, got undefined"));
  BOOST_TEST(mentions(outcome.out, "margin is undefined: it needs beta < 1"));
  BOOST_TEST(exits(judged(), kFailed));
  BOOST_TEST(exits(verified(text + "expect: {recovered: vacuous}\n"), kPassed));
}

// Q has a zero where P has mass on 2·4 of the 25 instances.
BOOST_AUTO_TEST_CASE(a_sweep_fails_where_a_claim_is_undefined) {
  const Outcome outcome = verified(entropy_identity("c: holds"));
  BOOST_TEST(exits(outcome, kFailed));
  BOOST_TEST(mentions(outcome.out, "undefined on 8 instances: CE(P||Q) - KL(P||Q) is undefined"));
  BOOST_TEST(mentions(outcome.out, "at tables: {P: [1, 0], Q: [0, 1]}"));
  BOOST_TEST(exits(verified(entropy_identity("c: holds, c.undefined: 8")), kPassed));
  BOOST_TEST(exits(verified(entropy_identity("c.undefined: 7")), kFailed));
}

BOOST_AUTO_TEST_CASE(merged_shards_keep_their_undefined_instances) {
  for (const char* shard : {"1/2", "2/2"}) verified(entropy_identity(""), {"--shard", shard});
  BOOST_TEST(mentions(judged().out, "undefined on 8 instances"));
  BOOST_TEST(mentions(verified(entropy_identity("")).out, "undefined on 8 instances"));
}

BOOST_AUTO_TEST_CASE(a_run_that_proves_nothing_is_not_green) {
  BOOST_TEST(exits(verified("claims: {c: 1 > 2 => 1 > 3}\n"), kFailed));
  BOOST_TEST(exits(verified("claims: {c: 1 > 2 => 1 > 3}\nexpect: {c: vacuous}\n"), kPassed));
  BOOST_TEST(exits(verified("claims: {c: 1 > 2 => 1 > 3, d: 1 < 2}\n"), kPassed));
  const Outcome untested = verified("params: {a: [1, 2]}\nclaims: {c: a > 2 => a > 3, d: a > 0}\n");
  BOOST_TEST(exits(untested, kFailed));
  BOOST_TEST(mentions(untested.out, "vacuous on every instance"));
  const std::string never = "params: {a: [1, 2]}\nclaims: {c: a > 2 => a > 3}\n";
  BOOST_TEST(exits(verified(never + "expect: {c.undefined: 0}\n"), kFailed));
  BOOST_TEST(exits(verified(never + "expect: {c.vacuous: 2}\n"), kPassed));
  BOOST_TEST(exits(run({"verify", ".", "--shard", "2/2"}), kBadInput));
}

BOOST_AUTO_TEST_CASE(check_with_a_case_exits_as_verify_does) {
  const std::string refuted = two_tasks("alpha: 1/50\nclaims: {recovered: margin > 0}\n");
  for (const auto& [expected, status] : std::initializer_list<std::pair<const char*, Exit>>{
           {"", kFailed},
           {"expect: {recovered: refuted}", kPassed},
           {"expect: {recovered: refuted, C_star: 1/3}", kFailed},
           {"expect: {recovered: refuted, margin: ~-0.0416, causes: [penalty-too-weak]}", kPassed},
           {"expect: {recovered: refuted, causes: []}", kFailed}}) {
    BOOST_TEST_CONTEXT(expected) {
      BOOST_TEST(exits(verified(refuted + expected), status));
      BOOST_TEST(exits(judged(), status));
      BOOST_TEST(exits(run({"check", "certificates"}), kPassed));
    }
  }
}

BOOST_AUTO_TEST_CASE(check_with_a_case_judges_a_whole_sweep) {
  BOOST_TEST(exits(verified(random_triples(1000), {"--time-limit", "0"}), kUndecided));
  BOOST_TEST(exits(judged(), kUndecided));
  std::filesystem::remove_all(path("certificates"));
  const std::string never = "params: {a: [1, 2]}\nclaims: {c: a > 0}\nexpect: {c: refuted}\n";
  for (const char* shard : {"1/2", "2/2"})
    BOOST_TEST(exits(verified(never, {"--shard", shard}), kPassed));
  BOOST_TEST(exits(judged(), kFailed));
}

BOOST_AUTO_TEST_CASE(an_empty_value_turns_no_guard_off) {
  for (const char* option : {"--baseline", "--junit", "--out", "--set"})
    BOOST_TEST(exits(verified(two_tasks(), {option, ""}), kBadInput));
  BOOST_TEST(exits(verified(two_tasks()), kPassed));
  BOOST_TEST(exits(run({"check", "certificates", "--case", ""}), kBadInput));
}

BOOST_AUTO_TEST_CASE(a_folder_is_searched_through_links_and_in_any_case) {
  write("elsewhere/linked.yaml", "claims: [1 > 2]\n");
  write("proofs/A.YAML", "claims: [2 > 3]\n");
  std::filesystem::create_directory_symlink("../elsewhere", path("proofs/more"));
  std::filesystem::create_directory_symlink("../proofs", path("elsewhere/back"));
  BOOST_TEST(printed_cases(run({"verify", "proofs", "--json"})).size() == 2);
  BOOST_TEST(exists("certificates/more/linked.json"));
  std::filesystem::create_directory_symlink("../gone", path("proofs/broken"));
  BOOST_TEST(exits(run({"verify", "proofs"}), kBadInput));
}

BOOST_AUTO_TEST_CASE(numbers_in_options_are_decimal) {
  BOOST_TEST(mentions(verified(random_triples(100), {"--shard", "010/100"}).out, "shard 10/100"));
  BOOST_TEST(mentions(verified(random_triples(100), {"--shard", "08/12"}).out, "shard 8/12"));
  write("case.yaml", coin());
  BOOST_TEST(mentions(run({"eval", "case.yaml", "1/3", "--digits", "010"}).out, "0.3333333333 "));
  BOOST_TEST(exits(run({"eval", "case.yaml", "1/3", "--threads", "0x2"}), kBadInput));
}

BOOST_AUTO_TEST_CASE(an_answer_names_its_class_and_a_triple_that_beats_it) {
  const std::string among = "among hard latents with their induced decoders";
  const Outcome plain = verified(two_tasks("beta: 1/2\nlambda: 0.045\n"));
  BOOST_TEST(mentions(plain.out, among));
  BOOST_TEST(!mentions(plain.out, "beware"));
  const Outcome beaten = verified(
      two_tasks("beta: 1/2\nlambda: 1/8\ng: {weights: [&g [[1, 1, 0, 0], [0, 0, 2, 1]], *g]}\n"));
  BOOST_TEST(mentions(beaten.out, among));
  BOOST_TEST(
      mentions(beaten.out, "the case's own triple, which is outside the hard latents, beats"));
}

BOOST_AUTO_TEST_CASE(each_line_names_its_class_where_there_are_two) {
  const Outcome outcome =
      verified(three_inputs("eta: 1/20\nsamples: 148\ndecoders:\n"
                            "  A: {weights: [&a [[3,1,0,0], [0,0,1,3]], *a, *a]}\n"
                            "  B: {weights: [&b [[1,0,0,0], [0,2,1,3]], *b, *b]}\n"));
  BOOST_TEST(mentions(outcome.out, "< 1/2, among all encoders"));
  BOOST_TEST(mentions(outcome.out, "among hard latents, 148 suffice"));
  BOOST_TEST(mentions(outcome.out, "over triples, undefined: samples need a finite class"));
  BOOST_TEST(mentions(remark_on("certified_samples"), "is among hard latents"));
  BOOST_TEST(mentions(remark_on("profiled_certified_samples"), "samples need a finite class"));
  BOOST_TEST(mentions(remark_on("dec_gap"), "decoder 'A'"));
  BOOST_TEST(!mentions(remark_on("dec_gap[B]"), "decoder 'A'"));
}

BOOST_AUTO_TEST_CASE(a_win_over_no_rival_says_so) {
  const Outcome outcome = verified(three_inputs("induced_pairs: strategy\n"));
  BOOST_TEST(mentions(outcome.out, "every encoder with d_strong >= 1/2 has infinite loss"));
}

BOOST_AUTO_TEST_CASE(a_mean_over_rows_says_so) {
  const Outcome outcome =
      verified("tables: {P: [[1/2, 1/2], [1, 0]], Q: [1/2, 1/2]}\nclaims: [H(P) < H(Q)]\n");
  BOOST_TEST(mentions(outcome.out, "H(P) is the mean over 2 rows"));
  BOOST_TEST(mentions(remark_on("KL(P||P)"), "the mean over 2 rows"));
  BOOST_TEST(!mentions(remark_on("H(Q)"), "mean"));
}

// The entropy is (1 + 10^6)·exp(-10^6), to far more digits than these.
BOOST_AUTO_TEST_CASE(a_value_too_small_to_type_is_still_printed_and_compared) {
  const std::string text = "tables: {P: {logits: [0, -1e6]}}\nclaims: [H(P) < 1]\n";
  BOOST_TEST(exits(verified(text, {"--baseline", "base", "--update-baseline"}), kPassed));
  BOOST_TEST(exits(verified(text, {"--baseline", "base", "--digits", "5"}), kPassed));
  const Outcome outcome = run({"eval", "case.yaml", "H(P)"});
  BOOST_TEST(exits(outcome, kPassed));
  BOOST_TEST(mentions(outcome.out, "H(P): 3.2968347749200367e-434289"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
