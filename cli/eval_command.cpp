#include <set>
#include <sstream>

#include "cli/outcome.hpp"
#include "cli/progress_bar.hpp"
#include "lib/engine/evaluate.hpp"
#include "lib/formula/constants.hpp"
#include "lib/number/compare.hpp"
#include "lib/present/csv_writer.hpp"
#include "lib/present/results_writer.hpp"
#include "lib/present/value_text.hpp"

namespace exactinfo::cli {
namespace {

/// Longer forms are left to --json.
constexpr std::size_t kLongestExactForm = 300;

/// Whether a value has all its digits, or is as narrow as an enclosure is promised to be.
bool is_settled(const Value& value, std::optional<int> digits, const Instance& instance) {
  if (const auto* truth = std::get_if<Truth>(&value)) return !truth->is_unknown();
  const Real& number = std::get<Real>(value);
  const Decimals decimals = to_decimals(number, digits.value_or(kDefaultDigits));
  if (number.is_undefined() || decimals.is_complete) return true;
  const Real width = read_printed({decimals.upper, {}}) - read_printed({decimals.lower, {}});
  constexpr int kWidthDigitsOfBoxes = 9;
  const bool has_boxes = instance.classes && instance.classes->has_free_decoders();
  return at_most(width, pow(Rational(10), -digits.value_or(has_boxes ? kWidthDigitsOfBoxes
                                                                     : kDefaultWidthDigits)))
      .is_true();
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

/// One line of a series: a value for each key of --over.
using Setting = std::vector<std::pair<std::string, std::string>>;

std::vector<Setting> settings_of(const std::vector<std::string>& series) {
  std::vector<Setting> settings(1);
  for (const auto& text : series) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos)
      throw InputError(in_quotes(text) + " is not of the form KEY=V1,V2,...");
    if (std::ranges::count(settings[0], text.substr(0, equals), &Setting::value_type::first) > 0) {
      throw InputError("--over names " + in_quotes(text.substr(0, equals)) +
                       " twice; list all its values once");
    }
    std::vector<Setting> longer;
    for (const auto& setting : settings) {
      std::istringstream values(text.substr(equals + 1) + ",");
      for (std::string value; std::getline(values, value, ',');)
        longer.emplace_back(setting).emplace_back(text.substr(0, equals), value);
    }
    settings = std::move(longer);
  }
  return settings;
}

std::string to_cell(const Value& value, int digits) {
  if (const auto* truth = std::get_if<Truth>(&value)) return std::string(truth_text(*truth));
  const Real& number = std::get<Real>(value);
  return to_decimals(number, digits)
      .nearest.value_or(number.is_undefined() ? "undefined" : "undecided");
}

}  // namespace

Status run_eval(const Arguments& arguments) {
  const int digits = arguments.options.digits.value_or(kDefaultDigits);
  const auto settings = settings_of(arguments.series);
  const CaseFile file(arguments.case_path);
  Status status = Status::passed;
  Tree entries = Tree::list();
  std::set<std::string> remarks;
  for (const auto& setting : settings) {
    Overrides overrides = arguments.overrides;
    std::vector<std::string> header;
    std::vector<std::string> cells;
    std::string lead;
    for (const auto& [key, value] : setting) {
      lead += overrides.emplace_back(fmt::format("{}={}", key, value)) + "  ";
      header.push_back(key);
      const auto is_number = value.find_first_not_of("0123456789./^-+e") == std::string::npos;
      cells.push_back(arguments.csv && is_number
                          ? to_cell(evaluate_constant({value, {}}, Unit::nats), digits)
                          : value);
    }
    const Case input = file.read(overrides);
    for (const auto& note : input.notes) fmt::print(stderr, "note: {}\n", note);
    const auto answers = answer(input.instance, arguments.expressions,
                                ProgressBar(arguments.case_path, arguments.options).options());
    for (std::size_t i = 0; i < answers.size(); ++i) {
      const auto& [value, remark] = answers[i];
      const std::string& expression = header.emplace_back(arguments.expressions[i]);
      if (!is_settled(value, arguments.options.digits, input.instance)) status = Status::undecided;
      if (arguments.csv) {
        cells.push_back(to_cell(value, digits));

      } else if (arguments.json) {
        Tree& entry = entries.push(to_tree(expression, value, input.instance.unit, digits));
        if (!remark.empty()) entry.add("note", Tree::string(remark));
        if (!setting.empty()) entry.add("at", Tree::map());
        for (const auto& [key, text] : setting) entry.children.back().add(key, Tree::string(text));
      } else {
        fmt::print("{}{}: {}\n", printable(lead), printable(expression),
                   to_text(value, input.instance.unit, digits));
      }
      if (remark.empty() || arguments.json || !remarks.insert(remark).second) continue;
      std::fflush(stdout);
      fmt::print(stderr, "note: {}\n", remark);
    }
    if (arguments.csv)
      fmt::print("{}{}", &setting == settings.data() ? csv_line(header) : "", csv_line(cells));
  }
  if (arguments.json) print_json("values", std::move(entries));
  return status;
}

}  // namespace exactinfo::cli
