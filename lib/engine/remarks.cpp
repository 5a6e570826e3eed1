#include "lib/engine/remarks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lib/number/compare.hpp"
#include "lib/present/summary_lines.hpp"
#include "lib/present/value_text.hpp"
#include "verifiers/kernel/facts.hpp"
#include "verifiers/kernel/names.hpp"

namespace exactinfo {

void remark_on_own_triple(const Instance& instance, Conclusions& conclusions, Facts* searching) {
  if (instance.family || instance.given_parts() == 0) return;
  const SummaryLines found(instance, conclusions);
  Names names(instance);
  const Control control;
  Prover plain_walks;
  std::optional<Facts> facts;
  const auto value = [&](const std::string& text) {
    if (!facts) facts.emplace(instance, control, plain_walks);
    return compile_number({text, {}}, names)(*facts);
  };
  const Real* shown = found.value("min_loss");
  const bool may_search = searching != nullptr && !instance.questions.check;
  if ((shown != nullptr || may_search) && instance.classes &&
      instance.classes->has_free_decoders()) {
    const Real least = shown != nullptr ? *shown : searching->classes().min_loss();
    const std::string distance = distance_name(instance.tolerance.distance);
    const Real loss = value("loss");
    conclusions.own_triple = {
        {"loss", loss}, {"excess_loss", loss - least}, {distance, value(distance)}};
    return;
  }
  const Real* gap = found.value(found.value("margin") != nullptr ? "margin" : "Gamma");
  if (gap == nullptr || !less(0, *gap).is_true()) return;
  const Real own = value("loss");
  const Real of_strategy = value("H(Y|X) - (1 - beta)*I_star + lambda*C_star");
  if (!less(own, of_strategy).is_true()) return;
  conclusions.caution = fmt::format(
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
      : !used.encoders.empty() && facts.classes().pairs().has_free_decoders()
          ? "the search used up its work or its share of time, or stalled in floating point"
      : used.encoders.empty()
          ? "the search used up its share of time, or no verdict needed more; `eval` tries harder"
          : "the gap did not close; delta may be the largest possible distance";
  notes.push_back(fmt::format("only bounds on {}: {}", fmt::join(unfinished, ", "), cause));
  return notes;
}

}  // namespace exactinfo
