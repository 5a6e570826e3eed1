#include <boost/test/unit_test.hpp>

#include "tests/command/samples.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

struct Claiming : Workspace {
  [[nodiscard]] PrintedStatement result(const std::string& text, const std::string& claim) const {
    write("case.yaml", text + "check: []\nclaims:\n  it: '" + claim + "'\n");
    return printed_case(run({"verify", "case.yaml", "--json"})).statements.at("it");
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_quantifiers, Claiming)

BOOST_AUTO_TEST_CASE(quantifiers_over_latents_agree_with_the_walker) {
  for (const auto& [claim, verdict] :
       {std::pair{"forall f in bad: J(f) <= I_star - alpha*C_star - margin", "holds"},
        {"forall f in bad: J(f) < I_star - alpha*C_star - margin", "refuted"},
        {"exists f in bad: I(f) >= I_star and C(f) == B_bad", "holds"},
        {"exists f in bad: I(f) >= I_star and C(f) < B_bad", "refuted"},
        {"forall f in good: I(f) == I_star and C(f) == C_star", "holds"},
        {"forall f in latents: loss[f] == H(Y|X) - (1 - beta)*J(f)", "holds"}}) {
    BOOST_TEST(result(two_tasks(), claim).verdict == verdict, claim);
  }
}

BOOST_AUTO_TEST_CASE(an_extreme_over_a_domain_agrees_with_the_walker) {
  for (const auto& [claim, verdict] :
       {std::pair{"max(f in bad: J(f)) == I_star - alpha*C_star - margin", "holds"},
        {"min(f in latents: loss[f]) == H(Y|X) - (1 - beta)*(I_star - alpha*C_star)", "holds"},
        {"min(f in bad: I(f)) > 0", "refuted"}}) {
    BOOST_TEST(result(two_tasks(), claim).verdict == verdict, claim);
  }
  BOOST_TEST(result("p: [[1]]\nstrategy: [0]\n", "min(f in bad: I(f)) == inf").verdict == "holds");
}

BOOST_AUTO_TEST_CASE(an_extreme_over_members_that_were_not_all_reached_is_undecided) {
  BOOST_TEST(result(soft_coin("encoders: all\nbeta: 1/2\n"), "min(q in encoders: d_weak[q]) >= 0")
                 .verdict == "undecided");
}

BOOST_AUTO_TEST_CASE(an_equivalence_holds_when_both_sides_agree) {
  for (const auto& [claim, verdict] :
       {std::pair{"margin > 0 <=> alpha_minus < alpha < alpha_plus", "holds"},
        {"1 == 2 <=> 3 < 2", "holds"},
        {"1 == 1 <=> 3 < 2", "refuted"},
        {"3 < 2 <=> 1 == 1", "refuted"}}) {
    BOOST_TEST(result(two_tasks(), claim).verdict == verdict, claim);
  }
}

BOOST_AUTO_TEST_CASE(the_order_of_nested_quantifiers_matters) {
  BOOST_TEST(result(coin(), "forall a in latents: exists b in latents: I(a) == I(b)").verdict ==
             "holds");
  BOOST_TEST(result(coin(), "exists b in latents: forall a in latents: I(a) == I(b)").verdict ==
             "refuted");
}

BOOST_AUTO_TEST_CASE(an_empty_domain_is_vacuous_for_all_and_has_no_example) {
  const std::string one_latent = "p: [[1]]\nstrategy: [0]\n";
  BOOST_TEST(result(one_latent, "forall f in bad: 1 < 0").verdict == "vacuous");
  BOOST_TEST(result(one_latent, "exists f in bad: 0 < 1").verdict == "refuted");
}

BOOST_AUTO_TEST_CASE(a_refutation_names_the_member_at_fault) {
  const PrintedStatement claim =
      result(soft_coin("encoders: {blind: [[[1/2, 1/2], [1/2, 1/2]]]}\n"),
             "forall q in encoders: d_weak[q] == 0");
  BOOST_TEST(claim.verdict == "refuted");
  BOOST_TEST(mentions(claim.witness, "blind"));
  BOOST_TEST(exits(run({"check", "certificates/case.json"}), kPassed));
}

BOOST_AUTO_TEST_CASE(hard_encoders_do_not_prove_a_claim_about_all) {
  const std::string claim = "forall q in encoders: H(Z|X,Y)[q] == 0";
  BOOST_TEST(result(soft_coin("encoders: hard\n"), claim).verdict == "holds");
  BOOST_TEST(result(soft_coin("encoders: all\n"), claim).verdict == "undecided");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
