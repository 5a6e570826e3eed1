#include <fmt/format.h>

#include "lib/present/glosses.hpp"
#include "lib/present/summary_lines.hpp"
#include "lib/present/value_text.hpp"

namespace exactinfo {

void summarise_crosscheck(SummaryLines& lines, const Crosscheck& crosscheck,
                          const Finding& finding) {
  constexpr int kErrorDigits = 3;
  std::string text = fmt::format("{}: {}", crosscheck.id, crosscheck.expression.text);
  if (finding.value("truth") == nullptr)
    return lines.add(name(finding.verdict()), text + ": " + finding.reason());
  const Real* row = finding.value("row");
  if (row != nullptr && finding.verdict() == Verdict::holds)
    return lines.add("holds", fmt::format("{} on all {} rows", text, crosscheck.got.size()));
  if (row != nullptr) {
    text += fmt::format(" is refuted on {} of {} rows; on row {} it",
                        brief_text(*finding.value("rows_refuted")), crosscheck.got.size(),
                        brief_text(*row));
  }
  text += fmt::format(" is {}, got {}", brief_text(*finding.value("truth")),
                      crosscheck.got[row != nullptr ? row->constant().floor().small() : 0]);
  if (const Real* ulps = finding.value("ulps")) {
    text += fmt::format(" (off by {}, or {} ulps of {})",
                        brief_text(*finding.value("error"), kErrorDigits),
                        brief_text(*ulps, kErrorDigits), name(crosscheck.type));
  }
  lines.add(name(finding.verdict()), text);
  lines.add_remark(
      (crosscheck.is_by_row ? gloss_by_row : gloss)(crosscheck.expression, lines.instance()));
  for (const auto& cause : lines.conclusions().causes) {
    if (cause.statement == crosscheck.id)
      lines.add("", fmt::format("likely {}: {}", name(cause.kind), cause.sentence));
  }
}

}  // namespace exactinfo
