#include <boost/test/unit_test.hpp>

#include "lib/formula/syntax.hpp"
#include "tests/support/random.hpp"

namespace exactinfo::testing {
namespace {

bool is_same_tree(const Formula& a, const Formula& b) {
  return a.kind == b.kind && a.infixes == b.infixes && a.function == b.function &&
         a.reference == b.reference && (a.kind == Formula::Kind::reference || a.word == b.word) &&
         std::ranges::equal(a.operands, b.operands, is_same_tree);
}

/// Every part is in parentheses, so the text fixes the tree whatever the precedence.
std::string random_formula(Random& random, int depth) {
  if (depth == 0)
    return random.pick({"2", "0.5", "inf", "rate", "I(A,B;C|D)", "KL(P||Q)", "loss[q, r]"});
  const auto part = [&] { return "(" + random_formula(random, random.below(depth)) + ")"; };
  std::string text = part();
  if (random.one_in(3))
    return random.pick({"-", "not ", "forall f in bad: ", "exists f in good: ", "log"}) + text;
  if (random.one_in(12)) return "min(f in bad: " + text + ")";
  if (random.one_in(8)) return "max(" + text + ", " + part() + ")";
  text += random.pick({"+", "-", "*", "/", "^", "<", "==", " and ", " or ", "=>", "<=>"});
  return text + part();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(formula)

BOOST_AUTO_TEST_CASE(printing_drops_spacing_and_needless_parentheses) {
  const auto tidied = [](const char* text) { return to_text(parse_formula({text, {}})); };
  BOOST_TEST(tidied("((a)+(b * c))<=KL( P || Q )") == "a + b*c <= KL(P||Q)");
  BOOST_TEST(tidied("(a - b) - (c - d)") == "(a - b) - (c - d)");
  BOOST_TEST(tidied("(-2)^(-(x^2))") == "(-2)^-x^2");
  BOOST_TEST(tidied("(a>0)=>(forall f in bad:(J(f)<I(A , B;C|D)))") ==
             "a > 0 => forall f in bad: J(f) < I(A,B;C|D)");
}

BOOST_AUTO_TEST_CASE(a_printed_formula_parses_to_the_same_tree) {
  for (int trial = 0; trial < trials(2000); ++trial) {
    Random random(1301, trial);
    const Formula tree = parse_formula({random_formula(random, 5), {}});
    BOOST_TEST(is_same_tree(parse_formula({to_text(tree), {}}), tree), to_text(tree));
  }
}

BOOST_AUTO_TEST_CASE(names_are_visited_from_the_left) {
  std::string seen;
  for_each_reference(parse_formula({"log(a) < 2 => forall f in bad: C(f) > b^c[q]", {}}),
                     [&](const auto& reference) { seen += to_text(reference) + " "; });
  BOOST_TEST(seen == "a C(f) b c[q] ");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
