#include "tests/oracle/printed_value.hpp"

#include <boost/test/unit_test.hpp>

namespace exactinfo::oracle {
namespace {

using namespace testing;

constexpr int kDigits = 30;

bool agrees(const PrintedValue& printed, const Precise& truth, int digits) {
  if (truth.is_undefined()) {
    return printed.exact == "undefined" && printed.lower == "-inf" && printed.upper == "inf";
  }
  return printed.decimal && truth.rounds_to(*printed.decimal, digits) &&
         Precise::parse(printed.lower) <= truth && truth <= Precise::parse(printed.upper);
}

}  // namespace

void check_value(const std::string& name, const PrintedValue& printed, const Precise& truth,
                 int digits) {
  BOOST_CHECK_MESSAGE(agrees(printed, truth, digits),
                      name << " is " << truth.text() << ", but the command has "
                           << printed.decimal.value_or("no decimal") << " in [" << printed.lower
                           << ", " << printed.upper << "]");
}

Quantities check_eval(const Workspace& workspace, const Quantities& truths) {
  std::vector<std::string> arguments = {"eval", "case.yaml"};
  for (const auto& [expression, truth] : truths) arguments.push_back(expression);
  arguments.insert(arguments.end(), {"--json", "--digits", std::to_string(kDigits)});
  const Outcome outcome = workspace.run(arguments);
  BOOST_TEST(exits(outcome, kPassed));
  if (outcome.exit_code != kPassed) return {};

  const auto values = printed_values(outcome);
  Quantities forms;
  for (const auto& [expression, truth] : truths) {
    const PrintedValue& printed = values.at(expression);
    check_value(expression, printed, truth, kDigits);
    // The brackets keep a leading minus from being taken for an option.
    if (printed.exact && !truth.is_undefined()) forms["(" + *printed.exact + ")"] = truth;
  }
  return forms;
}

}  // namespace exactinfo::oracle
