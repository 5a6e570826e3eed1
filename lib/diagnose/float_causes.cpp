#include <fmt/format.h>

#include "lib/diagnose/diagnosis.hpp"
#include "lib/diagnose/float_faults.hpp"
#include "verifiers/kernel/crosscheck.hpp"

namespace exactinfo {
namespace {

bool is_one_divergence(std::string text, const TableUse& use) {
  std::erase(text, ' ');
  return text == fmt::format("{}({}{})", name(use.kind), use.first,
                             use.kind == Divergence::entropy ? "" : "||" + use.second);
}

}  // namespace

void diagnose_floats(const Instance& instance, const Conclusions& conclusions,
                     std::vector<Cause>& causes) {
  for (const auto& crosscheck : instance.questions.crosschecks) {
    const Finding& finding =
        std::ranges::find(conclusions.results, crosscheck.id, &Result::id)->finding;
    if (finding.verdict() != Verdict::refuted) continue;
    const auto truth = round_to(*finding.value("truth"), FloatType::float64);
    if (!truth) continue;
    std::optional<std::size_t> row;
    if (crosscheck.is_by_row) row = finding.value("row")->constant().floor().small();
    Mismatch mismatch{
        crosscheck.got[row.value_or(0)], *truth, crosscheck.type, instance.unit, {}, {}, {}};
    Names names(instance);
    const auto uses = Crosschecker(crosscheck, instance, names).uses();
    if (uses.size() == 1 && is_one_divergence(crosscheck.expression.text, uses[0])) {
      mismatch.kind = uses[0].kind;
      mismatch.p = laws_of(instance.tables.at(uses[0].first), row);
      mismatch.q = laws_of(instance.tables.at(uses[0].second), row);
    }
    if (auto cause = likely_fault(mismatch)) {
      cause->statement = crosscheck.id;
      causes.push_back(std::move(*cause));
    }
  }
}

}  // namespace exactinfo
