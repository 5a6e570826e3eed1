#include "verifiers/certificate/plan_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

namespace exactinfo {
namespace {

std::string_view take_word(std::string_view& line) {
  const std::string_view word = line.substr(0, line.find(' '));
  line.remove_prefix(std::min(line.size(), word.size() + 1));
  return word;
}

template <class T>
T take_number(std::string_view& line, const Field& field) {
  const std::string_view word = take_word(line);
  T number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc() || end != word.data() + word.size())
    field.fail(in_quotes(word) + " is not a whole number in range");
  return number;
}

}  // namespace

Plan read_plan(const Field& field) {
  Plan plan;
  for (const auto& item : field.items()) {
    std::string_view line = item.text();
    const auto* name = std::ranges::find(kStepNames, take_word(line));
    if (name == kStepNames.end()) item.fail("this is not a step of a plan");
    PlanStep& step =
        plan.emplace_back(PlanStep{static_cast<PlanStep::Kind>(name - kStepNames.begin())});
    if (step.kind == PlanStep::Kind::split) {
      step.site = take_number<std::uint32_t>(line, item);
      step.value = take_number<std::uint32_t>(line, item);
    }
    if (step.kind != PlanStep::Kind::bound) continue;
    step.multiplier = evaluate_rational({std::string(take_word(line)), item.place()});
    while (!line.empty()) step.messages.push_back(take_number<std::int32_t>(line, item));
  }
  return plan;
}

}  // namespace exactinfo
