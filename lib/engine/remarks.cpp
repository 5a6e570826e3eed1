#include "lib/engine/remarks.hpp"

#include <fmt/format.h>

#include "lib/io/summary_lines.hpp"
#include "lib/io/value_text.hpp"
#include "lib/number/compare.hpp"
#include "verifiers/names.hpp"
#include "verifiers/subject.hpp"

namespace exactinfo {

std::optional<std::string> remark_on_own_triple(const Instance& instance,
                                                const Conclusions& conclusions) {
  if (instance.family || (!instance.q && !instance.r && !instance.g)) return std::nullopt;
  const SummaryLines found(instance, conclusions);
  const Real* gap = found.value(found.value("margin") != nullptr ? "margin" : "Gamma");
  if (gap == nullptr || !less(0, *gap).is_true()) return std::nullopt;

  Names names(instance);
  const Control control;
  Advisor no_hints;
  Subject subject(instance, control, no_hints);
  const auto value = [&](const char* text) { return compile_number({text, {}}, names)(subject); };
  const Real own = value("loss");
  const Real of_strategy = value("H(Y|X) - (1 - beta)*I_star + lambda*C_star");
  if (!less(own, of_strategy).is_true()) return std::nullopt;
  return fmt::format(
      "the case's own triple, which is outside the hard latents, beats the strategy: its loss is "
      "{} against {}, at d_strong = {}",
      brief_text(own), brief_text(of_strategy), brief_text(value("d_strong")));
}

}  // namespace exactinfo
