// `check` must accept what `verify` wrote, and reject every change that makes it untrue.

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include "tests/command/samples.hpp"
#include "tests/support/command.hpp"
#include "tests/support/random.hpp"

namespace exactinfo::testing {
namespace {

using Json = nlohmann::ordered_json;
using Pointer = Json::json_pointer;

constexpr std::array kOptima = {"margin", "B_bad", "alpha_minus", "alpha_plus"};

/// The certificate of the two tasks, with one claim that is refuted.
struct Certified : Workspace {
  Certified()
      : text(certify("case", two_tasks("beta: 1/2\nlambda: 1/8\n" + claim()))),
        original(Json::parse(text)) {}

  static std::string claim() { return "claims: [margin > 1]\nexpect: {claim-1: refuted}\n"; }

  [[nodiscard]] std::string certify(const std::string& name, const std::string& case_text) const {
    write(name + ".yaml", case_text);
    BOOST_TEST_REQUIRE(exits(run({"verify", name + ".yaml", "--out", "."}), kPassed));
    return read(name + ".json");
  }

  [[nodiscard]] Outcome check(const std::string& certificate) const {
    write("changed.json", certificate);
    return run({"check", "changed.json"});
  }

  void rejects(const std::string& certificate, const std::string& change) const {
    BOOST_TEST_CONTEXT(change) { BOOST_TEST(exits(check(certificate), kFailed)); }
  }

  void rejects_value(const std::string& place, const Json& value) const {
    Json changed = original;
    BOOST_REQUIRE_MESSAGE(changed[Pointer(place)] != value, place << " would not change");
    changed[Pointer(place)] = value;
    rejects(changed.dump(), place + " set to " + value.dump().substr(0, 80));
  }

  void rejects_removal(const std::string& place) const {
    const Json removal = {{"op", "remove"}, {"path", place}};
    rejects(original.patch(Json::array({removal})).dump(), place + " removed");
  }

  [[nodiscard]] const Json& at(const std::string& place) const {
    return original.at(Pointer(place));
  }

  [[nodiscard]] std::vector<std::string> places_under(const std::string& parent) const {
    std::vector<std::string> places;
    for (const auto& entry : at(parent).items())
      places.push_back((Pointer(parent) / entry.key()).to_string());
    return places;
  }

  std::string text;
  Json original;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_check, Certified)

// Without this, every test below could pass merely because rewriting the file spoils it.
BOOST_AUTO_TEST_CASE(a_certificate_stands_alone_in_any_layout) {
  remove("case.yaml");
  BOOST_TEST(exits(check(text), kPassed));
  BOOST_TEST(exits(check(original.dump()), kPassed));
  BOOST_TEST(exits(check(nlohmann::json::parse(text).dump(4) + "\n"), kPassed));
}

BOOST_AUTO_TEST_CASE(the_stored_certificates_are_valid_and_belong_to_their_cases) {
  const std::string folder = source_path("cases/certificates/");
  std::vector<std::string> arguments = {"check"};
  for (const auto& name : files_under(folder)) arguments.push_back(folder + name);
  BOOST_TEST(arguments.size() > 7U);
  arguments.insert(arguments.end(), {"--case", source_path("cases")});
  BOOST_TEST(exits(run(arguments), kPassed));
}

BOOST_AUTO_TEST_CASE(the_instance_is_itself_a_case) {
  Json instance = original.at("instance");
  instance["expect"]["claim-1"] = "refuted";
  const Json again = Json::parse(certify("again", instance.dump()));
  BOOST_CHECK(again.at("statements") == original.at("statements"));
}

BOOST_AUTO_TEST_CASE(a_changed_verdict_is_rejected) {
  BOOST_TEST(at("/statements").size() == 17U);
  for (const auto& statement : places_under("/statements")) {
    for (const char* verdict : {"holds", "vacuous", "refuted", "proved"}) {
      if (at(statement + "/verdict") != verdict) rejects_value(statement + "/verdict", verdict);
    }
  }
  rejects_value("/recovered", false);
  rejects_value("/recovered_among", "encoders");
  rejects_removal("/recovered_among");
}

BOOST_AUTO_TEST_CASE(a_changed_value_or_bound_is_rejected) {
  int values = 0;
  for (const auto& statement : places_under("/statements")) {
    for (const auto& value : places_under(statement + "/values")) {
      ++values;
      const std::string exact = at(value).value("exact", "0");
      rejects_value(value + "/exact", exact == "inf" ? "0" : exact + " + 2^-2000");
      rejects_value(value + "/decimal", "1234.5");
      if (exact != "inf") rejects_value(value + "/lower", "1234.5");
      rejects_value(value + "/upper", "-1234.5");
    }
  }
  BOOST_TEST(values >= 16);
}

BOOST_AUTO_TEST_CASE(a_wrong_last_digit_is_rejected) {
  const std::string digits = "\"0.63651416829481282\"";
  BOOST_TEST_REQUIRE(mentions(text, digits));
  // I_star is 0.636514168294812818..., so this is wrong as its rounding and as its lower bound.
  rejects(text.replace(text.find(digits), digits.size(), "\"0.63651416829481283\""), "I_star");
}

BOOST_AUTO_TEST_CASE(a_changed_list_of_statements_is_rejected) {
  rejects_removal("/statements/16");
  rejects_value("/statements/16/formula", "margin > 2");
  rejects_value("/statements", Json::array());
  rejects_value("/statements/0/id", "no-such-statement");
  rejects_value("/statements/1", at("/statements/0"));

  Json longer = at("/statements");
  longer.push_back(longer.front());
  rejects_value("/statements", longer);
  longer.back()["id"] = "claim-2";
  rejects_value("/statements", longer);
}

// So a statement that is added to exactinfo invalidates no stored certificate.
BOOST_AUTO_TEST_CASE(a_missing_statement_is_a_question_for_the_case) {
  original.at("statements").erase(3);
  BOOST_TEST(exits(check(original.dump()), kPassed));
  const Outcome outcome = run({"check", "changed.json", "--case", "case.yaml"});
  BOOST_TEST(exits(outcome, kFailed));
  BOOST_TEST(mentions(outcome.out, "its statements are not those of case.yaml"));
}

BOOST_AUTO_TEST_CASE(a_weaker_or_respelled_statement_still_follows) {
  Json& statements = original.at("statements");
  statements.at(0)["verdict"] = "undecided";
  statements.at(8)["scope"]["latents"] = "some";
  statements.at(8)["values"]["I_star"] = {
      {"exact", "log(27/4)/3"}, {"decimal", "0.64"}, {"lower", "0.6"}, {"upper", "inf"}};
  statements.at(16)["formula"] = "(margin)>1";
  BOOST_TEST(exits(check(original.dump()), kPassed));
  rejects_value("/statements/8/values/I_star/decimal", "0.63");
  rejects_value("/statements/8/values/I_star/lower", "0.63651416829481281846");
  rejects_value("/statements/8/values/I_star/upper", "0.63651416829481281845");
  rejects_value("/statements/8/values/made_up", at("/statements/8/values/I_star"));
}

BOOST_AUTO_TEST_CASE(what_was_checked_on_some_members_is_never_said_of_all) {
  write("soft.yaml", soft_coin("encoders: all\nbeta: 1/2\ncheck: [profile-identity]\n"));
  BOOST_TEST(mentions(run({"verify", "soft.yaml"}).out,
                      "checked only on some encoders: profile-identity"));
  BOOST_TEST(mentions(run({"verify", "soft.yaml", "--json"}).out, R"("encoders": "some")"));
  BOOST_TEST(exits(run({"report", "certificates/soft.json", "--out", "soft.html"}), kPassed));
  BOOST_TEST(mentions(read("soft.html"), "holds, checked only on some encoders"));
  original = Json::parse(read("certificates/soft.json"));
  rejects_value("/statements/0/scope/encoders", "all");
  rejects_removal("/statements/0/scope/encoders");

  write("swept.yaml",
        "p: {weights: [[1, 2, 3, 4], [4, 3, 2, 1], [1, 1, 2, 2]]}\nstrategy: [0, 0, 1, 1]\nbeta: "
        "[0, 1/2]\ncheck: [hard-factorization]\n");
  BOOST_TEST(mentions(run({"verify", "swept.yaml"}).out, "2 hold, checked only on some latents"));
  original = Json::parse(read("certificates/swept.json"));
  rejects_value("/statements/0/scope/latents", "all");
}

BOOST_AUTO_TEST_CASE(an_instance_that_breaks_a_premise_of_the_rules_is_rejected) {
  const auto rejects_for = [&](const char* key, const char* value, const char* cause) {
    Json changed = original;
    changed["instance"][key] = Json::parse(value);
    BOOST_TEST(mentions(check(changed.dump()).out, cause));
  };
  rejects_for("p", R"({"weights": [[1, 1, 3, 1], [0, 0, 0, 0]]})", "sums to zero");
  rejects_for("q", R"({"weights": [[[1,0],[1,0],[0,1],[0,1]], [[1,0],[1,0],[0,1],[0,0]]]})",
              "sums to zero");
  rejects_for("p", R"({"logits": [[0, 0, 1, 0], [1, 1, 0, 0]]})", "need rational tables");
  rejects_for("graph", R"([[0, 1, "1"], [0, 1, "1"]])", "an edge is repeated");
  rejects_for("graph", R"([[0, 1, "-1"]])", "negative");
  rejects_for("lambda", R"("-1/8")", "negative");
  rejects_for("delta", R"("0")", "delta must be positive");
  rejects_for("sweep", R"({"over": [{"table": "q", "denominator": 2}], "settings": [{}]})",
              "cannot be swept");
}

BOOST_AUTO_TEST_CASE(the_lone_checker_agrees) {
  const auto alone = [&](const std::string& name) {
    return Process({EXACTINFO_CHECKER, name}, path()).finish();
  };
  BOOST_TEST(exits(alone("case.json"), kPassed));
  BOOST_TEST(mentions(alone("case.json").out, "refuted   claim-1"));
  BOOST_TEST(exits(alone("absent.json"), kBadInput));
  BOOST_TEST(mentions(alone(source_path("tests/released/version-1/two-tasks.json")).err,
                      "exactinfo upgrade"));
  rejects_value("/statements/16/verdict", "holds");
  BOOST_TEST(exits(alone("changed.json"), kFailed));
}

BOOST_AUTO_TEST_CASE(a_changed_instance_is_rejected) {
  for (const auto& place : {"/instance/p/weights/0/0", "/instance/p/weights/1/3"}) {
    for (const char* weight : {"5", "0", "-1", "1/0"}) rejects_value(place, weight);
  }
  rejects_value("/instance/mu", {{"weights", Json::array({"1", "2"})}});
  rejects_value("/instance/strategy", Json::parse("[[0, 1, 0, 1], [0, 1, 0, 1]]"));
  rejects_value("/instance/complexity", "graph-l2");
  rejects_value("/instance/graph", Json::parse("[[0, 1, 2]]"));
  rejects_value("/instance/beta", "1/3");
  rejects_value("/instance/lambda", "1/7");
  rejects_value("/instance/budget", "1");
  rejects_value("/instance/unit", "bits");
  rejects_value("/instance/K", 3);
  rejects_value("/instance/claims", {{"claim-1", "margin < 1"}});
  rejects_removal("/instance/complexity");
}

BOOST_AUTO_TEST_CASE(a_missing_or_mistyped_part_is_rejected) {
  for (const std::string part :
       {"/format", "/version", "/instance", "/recovered", "/statements", "/evidence"}) {
    rejects_removal(part);
    for (const char* value : {"null", "-1", "\"text\"", "[]", "{}"})
      rejects_value(part, Json::parse(value));
  }
  rejects_value("/version", 1);
  rejects_value("/version", 3);
}

BOOST_AUTO_TEST_CASE(dropped_evidence_is_rejected) {
  for (const std::string optimum : kOptima) {
    const std::string evidence = "/evidence/latents/" + optimum;
    rejects_removal(evidence);
    rejects_removal(evidence + "/witness/1");
    rejects_removal(evidence + "/witness/0/3");
    rejects_value(evidence + "/witness", nullptr);
    rejects_value(evidence + "/complete", false);
  }
}

BOOST_AUTO_TEST_CASE(a_witness_that_is_good_or_not_optimal_is_rejected) {
  for (const std::string optimum : kOptima) {
    for (const char* witness : {"[[0, 0, 1, 1], [0, 0, 1, 1]]", "[[1, 1, 0, 0], [1, 1, 0, 0]]",
                                "[[0, 0, 0, 0], [0, 0, 0, 0]]", "[[0, 0, 1, 1], [1, 1, 0, 0]]"}) {
      rejects_value("/evidence/latents/" + optimum + "/witness", Json::parse(witness));
    }
  }
}

// Every value and witness of this forgery agree. Only a pass over the whole class exposes it.
BOOST_AUTO_TEST_CASE(the_optimum_of_a_smaller_class_is_rejected) {
  const std::string only = "alpha: 1/4\ncheck: [penalized-recovery]\n";
  Json forged = Json::parse(certify("all", two_tasks(only)));
  const Json listed = Json::parse(certify(
      "listed", two_tasks(only + "latents:\n  strategy: {labels: [[0, 0, 1, 1], [0, 0, 1, 1]]}\n"
                                 "  constant: {labels: [[0, 0, 0, 0], [0, 0, 0, 0]]}\n")));
  forged["evidence"] = listed.at("evidence");
  Json& values = forged.at("statements").at(0).at("values");
  BOOST_REQUIRE(values != listed.at("statements").at(0).at("values"));
  values = listed.at("statements").at(0).at("values");
  rejects(forged.dump(), "the constant latent as the best bad one");
}

BOOST_AUTO_TEST_CASE(a_label_out_of_range_is_rejected) {
  const std::string place = "/evidence/latents/margin/witness/0/0";
  const auto label = at(place).get<std::uint64_t>();
  // Each of these wraps round to the true label in some integer type.
  for (const unsigned bits : {8U, 16U, 32U, 63U})
    rejects_value(place, label + (std::uint64_t{1} << bits));
  rejects_value(place, static_cast<double>(label) + 0.5);
  for (const char* value : {"2", "-1", "18446744073709551616", "1e300", "null", "[0]"}) {
    rejects_value(place, Json::parse(value));
  }
}

// Parsers differ on which of two equal keys wins, so the two orders must both fail.
BOOST_AUTO_TEST_CASE(a_repeated_key_is_rejected) {
  const std::string holds = R"("verdict":"holds")";
  for (const char* both :
       {R"("verdict":"refuted","verdict":"holds")", R"("verdict":"holds","verdict":"refuted")"}) {
    std::string compact = original.dump();
    rejects(compact.replace(compact.find(holds), holds.size(), both), both);
  }
  rejects(R"({"recovered":false,)" + original.dump().substr(1), "two answers");
}

BOOST_AUTO_TEST_CASE(text_that_is_no_certificate_is_rejected) {
  const std::string deep = std::string(200000, '[') + std::string(200000, ']');
  rejects(deep, "deep nesting");
  rejects(R"({"extra":)" + deep + "," + original.dump().substr(1), "deep nesting under a key");
  rejects(text + text, "two documents");
  rejects(text + std::string(1, '\0') + "more", "text after a null byte");
  for (const char* other : {"{}", "[]", "null", "\xff\xfe", "version: 1"}) rejects(other, other);
}

BOOST_AUTO_TEST_CASE(a_truncation_is_rejected) {
  const auto rejects_prefix = [&](std::size_t size) {
    rejects(text.substr(0, size), "the first " + std::to_string(size) + " bytes");
  };
  for (std::size_t count = 0; count < 32; ++count) {
    rejects_prefix(count);
    rejects_prefix(text.size() - 1 - count);
  }
  Random random(4, 0);
  for (int trial = 0; trial < trials(100); ++trial) rejects_prefix(random.next() % text.size());
}

BOOST_AUTO_TEST_CASE(the_wrong_case_is_rejected) {
  write("respelled.yaml",
        "p: {weights: [[2, 2, 6, 2], [2, 2, 1, 1]]}  # the same law\n"
        "strategy: [0, 0, 1, 1]\ncomplexity: graph-tv\nlambda: 0.125\nbeta: 0.5\n" +
            claim());
  BOOST_TEST(exits(run({"check", "case.json", "--case", "respelled.yaml"}), kPassed));

  for (const std::string& other :
       {coin(), two_tasks(), two_tasks("beta: 1/2\nlambda: 1/7\n" + claim()),
        two_tasks("beta: 1/2\nlambda: 1/8\nclaims: [margin > 2]\nexpect: {claim-1: refuted}\n")}) {
    write("suite/case.yaml", other);
    BOOST_TEST_CONTEXT(other) {
      BOOST_TEST(exits(run({"check", "case.json", "--case", "suite/case.yaml"}), kFailed));
      BOOST_TEST(exits(run({"check", "case.json", "--case", "suite"}), kFailed));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_certificate_made_with_set_is_not_the_plain_cases) {
  BOOST_TEST(exits(run({"verify", "case.yaml", "--set", "lambda=1/7"}), kPassed));
  BOOST_TEST(exits(run({"check", "certificates/case.json"}), kPassed));
  BOOST_TEST(exits(run({"check", "certificates/case.json", "--case", "case.yaml"}), kFailed));
}

BOOST_AUTO_TEST_CASE(one_invalid_certificate_fails_the_run_and_is_named) {
  write("empty.json", "");
  const Outcome outcome = run({"check", "case.json", "empty.json", "case.json"});
  BOOST_TEST(exits(outcome, kFailed));
  BOOST_TEST(mentions(outcome.out + outcome.err, "empty.json"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
