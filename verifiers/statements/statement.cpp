#include "verifiers/statements/statement.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace exactinfo {

/// The text of statements.txt, which the build supplies.
extern const std::string_view kStatementsText;

namespace {

const std::map<std::string_view, Step::Kind> kStepKinds{
    {"let", Step::Kind::let},        {"show", Step::Kind::show},
    {"assume", Step::Kind::assume},  {"conclude", Step::Kind::conclude},
    {"bound", Step::Kind::bound},    {"require", Step::Kind::require},
    {"covers", Step::Kind::covers},  {"each", Step::Kind::each},
    {"explain", Step::Kind::explain}};

const std::map<std::string_view, Needs> kNeedsByName{
    {"encoder", needs::kEncoder}, {"strategy", needs::kStrategy}, {"costs", needs::kCosts},
    {"classes", needs::kClasses}, {"delta", needs::kDelta},       {"losses", needs::kLosses},
    {"samples", needs::kSamples}, {"eta", needs::kEta},           {"observed", needs::kObserved}};

/// Takes what comes before the separator off the text, and the separator too.
std::string_view take_until(std::string_view& text, std::string_view separator) {
  const std::string_view first = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), first.size() + separator.size()));
  return first;
}

std::string_view unindented(std::string_view line) {
  return line.substr(std::min(line.size(), line.find_first_not_of(' ')));
}

/// Without comments, and with each continuation joined to its line.
std::vector<std::string> whole_lines(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::string_view line = take_until(text, "\n");
    if (line.empty() || unindented(line).starts_with('#')) continue;
    (line.starts_with("    ") ? lines.back().append(" ") : lines.emplace_back()) +=
        unindented(line);
  }
  return lines;
}

void add_steps(Step::Kind kind, std::string_view text, std::vector<Step>& steps) {
  const std::string name(kind == Step::Kind::let ? take_until(text, " = ") : "");
  if (kind == Step::Kind::let || (kind >= Step::Kind::assume && kind <= Step::Kind::require)) {
    const std::string formula(take_until(text, " :: "));
    return steps.push_back({kind, name, formula, text.empty() ? formula : std::string(text), ""});
  }
  for (std::string_view names = take_until(text, " if "); !names.empty();) {
    const std::string next(take_until(names, ", "));
    steps.push_back({kind, next, kind == Step::Kind::show ? next : "", "", std::string(text)});
  }
}

}  // namespace

std::vector<Statement> parse_statements(std::string_view text) {
  std::vector<Statement> all;
  std::map<std::string, Statement, std::less<>> shared;
  Statement* open = nullptr;
  for (const std::string& line : whole_lines(text)) {
    std::string_view rest = line;
    const std::string_view keyword = take_until(rest, " ");
    rest = unindented(rest);
    if (keyword == "statement") {
      open = &all.emplace_back(Statement{std::string(rest)});
    } else if (keyword == "steps") {
      open = &shared[std::string(rest)];
    } else if (open == nullptr) {
      throw std::logic_error("a step comes before any statement");
    } else if (keyword == "says" || keyword == "beware") {
      (keyword == "says" ? open->says : open->beware) = rest;
    } else if (keyword == "needs") {
      while (!rest.empty()) open->needs |= kNeedsByName.at(take_until(rest, ", "));
    } else if (keyword == "use") {
      std::ranges::copy(shared.at(std::string(rest)).steps, std::back_inserter(open->steps));
    } else {
      add_steps(kStepKinds.at(keyword), rest, open->steps);
    }
  }
  return all;
}

std::span<const Statement> statements() {
  static const std::vector<Statement> built_in = parse_statements(kStatementsText);
  return built_in;
}

}  // namespace exactinfo
