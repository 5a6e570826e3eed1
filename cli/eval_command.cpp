#include "cli/outcome.hpp"
#include "cli/progress_bar.hpp"
#include "lib/engine/evaluate.hpp"
#include "lib/io/results_writer.hpp"
#include "lib/io/value_text.hpp"

namespace exactinfo::cli {
namespace {

/// Longer forms are left to --json.
constexpr std::size_t kLongestExactForm = 300;

/// Whether a value has all its digits, or is as narrow as an enclosure is promised to be.
bool is_settled(const Value& value, std::optional<int> digits) {
  if (const auto* truth = std::get_if<Truth>(&value)) return !truth->is_unknown();
  const Real& number = std::get<Real>(value);
  const Decimals decimals = to_decimals(number, digits.value_or(kDefaultDigits));
  if (number.is_undefined() || decimals.is_complete) return true;
  const auto lower = parse_decimal(decimals.lower);
  const auto upper = parse_decimal(decimals.upper);
  return lower && upper &&
         upper->value - lower->value <= pow(Rational(10), -digits.value_or(kDefaultWidthDigits));
}

Tree to_tree(const std::string& expression, const Value& value, Unit unit, int digits) {
  Tree entry = Tree::map();
  entry.add("expr", Tree::string(expression));
  if (const auto* truth = std::get_if<Truth>(&value)) {
    entry.add("truth", Tree::string(truth_text(*truth)));
    return entry;
  }
  Tree number = write_value(std::get<Real>(value), unit, digits);
  for (auto& part : number.children) entry.push(std::move(part));
  return entry;
}

std::string to_text(const Value& value, Unit unit, int digits) {
  if (const auto* truth = std::get_if<Truth>(&value)) return std::string(truth_text(*truth));
  return full_text(std::get<Real>(value), unit, digits, kLongestExactForm);
}

}  // namespace

Status run_eval(const Arguments& arguments) {
  const Case input = load_case(arguments.case_path, arguments.overrides);
  for (const auto& note : input.notes) fmt::print(stderr, "note: {}\n", note);
  const auto values = evaluate(input.instance, arguments.expressions,
                               ProgressBar(arguments.case_path, arguments.options).options());
  const int digits = arguments.options.digits.value_or(kDefaultDigits);
  Status status = Status::passed;
  Tree entries = Tree::list();
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::string& expression = arguments.expressions[i];
    if (!is_settled(values[i], arguments.options.digits)) status = Status::undecided;
    if (arguments.json) {
      entries.push(to_tree(expression, values[i], input.instance.unit, digits));
    } else {
      fmt::print("{}: {}\n", printable(expression),
                 to_text(values[i], input.instance.unit, digits));
    }
  }
  if (arguments.json) print_json("values", std::move(entries));
  return status;
}

}  // namespace exactinfo::cli
