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

Integer take_integer(std::string_view& line, const Field& field) {
  constexpr std::size_t kShortWord = 18;
  if (line.substr(0, line.find(' ')).size() <= kShortWord)
    return take_number<std::int64_t>(line, field);
  std::string_view digits = take_word(line);
  const bool is_negative = digits.starts_with('-');
  digits.remove_prefix(is_negative ? 1 : 0);
  if (digits.size() > BoxDual::kMostBits ||
      digits.find_first_not_of("0123456789") != std::string_view::npos)
    field.fail(in_quotes(digits) + " is not a whole number in range");
  return Integer::from_digits(digits) * (is_negative ? -1 : 1);
}

BoxDual take_box_dual(std::string_view& line, const Field& field) {
  BoxDual dual{take_number<int>(line, field), {}};
  if (dual.bits < 0 || dual.bits > BoxDual::kMostBits)
    field.fail("the bits of a dual point are out of range");
  while (!line.empty() && line[0] <= '9') dual.entries.push_back(take_integer(line, field));
  return dual;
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

BoxDual read_box_dual(const Field& field) {
  std::string_view line = field.text();
  BoxDual dual = line.empty() ? BoxDual() : take_box_dual(line, field);
  if (!line.empty()) field.fail("a dual point holds only whole numbers");
  return dual;
}

Cover read_cover(const Field& field) {
  Cover cover;
  for (const Field& item : field.items()) {
    for (std::string_view line = item.text(); !line.empty();) {
      const auto* name = std::ranges::find(kCoverStepNames, take_word(line));
      if (name == kCoverStepNames.end()) item.fail("this is not a step of a cover");
      CoverStep& step = cover.emplace_back(
          CoverStep{static_cast<CoverStep::Kind>(name - kCoverStepNames.begin())});
      if (step.kind == CoverStep::Kind::dual) step.dual = take_box_dual(line, item);
      if (step.kind == CoverStep::Kind::dual || step.kind == CoverStep::Kind::end) continue;
      step.variable = take_number<std::size_t>(line, item);
      step.at = take_number<std::int64_t>(line, item);
    }
  }
  return cover;
}

}  // namespace exactinfo
