#include <fmt/format.h>

#include "lib/number/compare.hpp"
#include "lib/present/summary_lines.hpp"
#include "lib/present/value_text.hpp"

namespace exactinfo {
namespace {

void add_witness(SummaryLines& lines, GoalKind goal, std::string_view verb) {
  if (const Exhibit* exhibit = lines.exhibit(name(goal))) {
    lines.add_latent("rival", verb, std::get<ShownLatent>(exhibit->object));
  }
}

/// `affordable` says whether B_bad > C_star, without which no slope works.
void add_slopes(SummaryLines& lines, Truth affordable) {
  const Real* lowest = lines.value("alpha_minus");
  const Real* highest = lines.value("alpha_plus");
  if (lowest == nullptr) return;
  const Truth is_open = less(*lowest, *highest);
  const std::string ends =
      fmt::format("alpha_minus = {}, alpha_plus = {}", brief_text(*lowest), brief_text(*highest));
  if ((is_open & affordable).is_true()) {
    lines.add("slopes", fmt::format("{} < alpha < {}{}", bound_text(*lowest, true),
                                    bound_text(*highest, false),
                                    lines.instance().alpha() ? "" : ", with any beta < 1"));
  } else if (affordable.is_false() && !is_open.is_false()) {
    lines.add("slopes", "none works: a bad latent has as much information at no more cost");
  } else {
    lines.add("slopes",
              fmt::format("{} ({})", is_open.is_false() ? "none works" : "not settled", ends));
  }
}

void add_budgets(SummaryLines& lines, const Real& cost, const Real& bad) {
  const Truth open = less(cost, bad);
  std::string text =
      open.is_true() ? fmt::format("{} <= B < {}", bound_text(cost, true), bound_text(bad, false))
                     : fmt::format("{} (C_star = {}, B_bad = {})",
                                   open.is_false() ? "none works" : "not settled", brief_text(cost),
                                   brief_text(bad));
  if (const auto& budget = lines.instance().latents.budget) {
    const Truth works = at_most(cost, *budget) & less(*budget, bad);
    if (!works.is_unknown()) {
      text += fmt::format("; the budget {} {} the strategy", brief_text(*budget),
                          works.is_true() ? "recovers" : "does not recover");
    }
  }
  lines.add("budgets", text);
}

void add_frontier(SummaryLines& lines) {
  const Exhibit* exhibit = lines.exhibit("frontier");
  if (exhibit == nullptr) return;
  std::string_view label = "frontier";
  for (const auto& [name, labels, values] : std::get<std::vector<ShownLatent>>(exhibit->object)) {
    lines.add(
        std::exchange(label, ""),
        fmt::format("C = {}, I = {} is best for {} < alpha < {}{}", brief_text(values[1].value, 6),
                    brief_text(values[0].value, 6), bound_text(values[2].value, true, 6),
                    bound_text(values[3].value, false, 6),
                    name.empty() ? "" : "  the point of " + in_quotes(name)));
  }
}

}  // namespace

std::string summarise_latents(SummaryLines& lines) {
  const Instance& instance = lines.instance();
  const auto alpha = instance.alpha();
  const std::string_view gap_name = lines.value("margin") != nullptr ? "margin" : "Gamma";
  const Real* gap = lines.value(gap_name);
  const Real* bad = lines.value("B_bad");
  lines.add_value(gap_name);
  add_slopes(lines, bad != nullptr ? less(*lines.value("C_star"), *bad) : Truth::unknown());
  if (bad != nullptr) add_budgets(lines, *lines.value("C_star"), *bad);
  if (instance.questions.frontier == true) add_frontier(lines);
  if (gap == nullptr) return "";

  const Truth recovered = less(0, *gap);
  const std::string at =
      alpha ? "at alpha = " + brief_text(*alpha)
            : fmt::format("at lambda = {}, where beta >= 1 gives no reward for information",
                          brief_text(instance.lambda));
  const std::string among = fmt::format(", among {} latents with their induced decoders",
                                        instance.latents.listed.empty() ? "hard" : "the listed");
  if (gap->infinite_sign() > 0) return "the strategy has no rival" + among;
  if (recovered.is_true()) return "the strategy is recovered " + at + among;
  if (recovered.is_unknown())
    return "undecided whether the strategy can be recovered " + at + among;
  const Order order = compare(*gap, 0);
  add_witness(lines, GoalKind::margin,
              !order.equal ? "beats it"
              : order.less ? "ties or beats it"
                           : "ties it");
  return "the strategy is not recovered " + at + among;
}

}  // namespace exactinfo
