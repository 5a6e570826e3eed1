#include "lib/engine/remarks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lib/number/compare.hpp"
#include "lib/present/summary_lines.hpp"
#include "lib/present/value_text.hpp"
#include "verifiers/kernel/facts.hpp"
#include "verifiers/kernel/names.hpp"

namespace exactinfo {

std::optional<std::string> remark_on_own_triple(const Instance& instance,
                                                const Conclusions& conclusions) {
  if (instance.family || instance.given_parts() == 0) return std::nullopt;
  const SummaryLines found(instance, conclusions);
  const Real* gap = found.value(found.value("margin") != nullptr ? "margin" : "Gamma");
  if (gap == nullptr || !less(0, *gap).is_true()) return std::nullopt;

  Names names(instance);
  const Control control;
  Prover plain_walks;
  Facts facts(instance, control, plain_walks);
  const auto value = [&](const char* text) { return compile_number({text, {}}, names)(facts); };
  const Real own = value("loss");
  const Real of_strategy = value("H(Y|X) - (1 - beta)*I_star + lambda*C_star");
  if (!less(own, of_strategy).is_true()) return std::nullopt;
  return fmt::format(
      "the case's own triple, which is outside the hard latents, beats the strategy: its loss is "
      "{} against {}, at d_strong = {}",
      brief_text(own), brief_text(of_strategy), brief_text(value("d_strong")));
}

std::vector<std::string> shortfalls(Facts& facts, std::string_view limit) {
  std::vector<std::string_view> unfinished;
  const Evidence used = facts.evidence();
  std::vector<std::string> notes;
  for (const auto& [goal, found] : used.latents) {
    if (found.complete) continue;
    if (goal.starts_with("frontier")) {
      notes.emplace_back(
          "the frontier is left out: a search for it did not finish within the limits");
    } else {
      unfinished.emplace_back(goal);
    }
  }
  for (const auto& [goal, found] : used.encoders) {
    if (goal != EncoderGoal::least_delta && !facts.classes().is_tight(goal))
      unfinished.push_back(name(goal));
  }
  unfinished.insert(unfinished.end(), used.abandoned.begin(), used.abandoned.end());
  if (unfinished.empty()) return notes;
  const std::string_view cause =
      !limit.empty() ? limit
      : !used.latents.empty() && facts.latents().is_too_large()
          ? "the class is too large to walk, so more time would not help"
      : used.encoders.empty()
          ? "the search used up its share of time, or no verdict needed more; `eval` tries harder"
          : "the gap did not close; delta may be the largest possible distance";
  notes.push_back(fmt::format("only bounds on {}: {}", fmt::join(unfinished, ", "), cause));
  return notes;
}

}  // namespace exactinfo
