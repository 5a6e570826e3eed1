#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lib/case/case_writer.hpp"
#include "lib/case/yaml.hpp"
#include "lib/model/family.hpp"
#include "lib/output/tree_difference.hpp"
#include "lib/present/glosses.hpp"
#include "lib/present/summary.hpp"
#include "lib/present/summary_lines.hpp"
#include "lib/present/value_text.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kLongestInstance = 400;

std::string description(const Family& family) {
  std::vector<std::string> parts;
  for (const auto& [kind, name, denominator] : family.tables) {
    const std::string table =
        name.empty() ? std::string(kSweptNames.at(static_cast<std::size_t>(kind))) : name;
    parts.push_back(kind == SweptTable::Kind::strategy ? table
                                                       : fmt::format("{}/{}", table, denominator));
  }
  if (family.bases.size() > 1) parts.push_back(fmt::format("{} settings", family.bases.size()));
  if (family.tables.empty()) return parts.empty() ? "one setting" : parts[0];
  return fmt::format("{} {}", family.draws ? fmt::format("seed {}, random", family.seed) : "every",
                     fmt::join(parts, ", "));
}

void add_result(SummaryLines& lines, const Result& result, std::uint64_t undefined) {
  const Finding& finding = result.finding;
  std::vector<std::string> parts;
  for (const Verdict verdict :
       {Verdict::refuted, Verdict::undecided, Verdict::holds, Verdict::vacuous}) {
    const Integer& count = result.counts->at(static_cast<std::size_t>(verdict));
    if (!count.is_zero())
      parts.push_back(fmt::format("{} {}", count_text(count),
                                  verdict == Verdict::holds && count > 1 ? "hold" : name(verdict)));
  }
  if (undefined > 0) parts.back() += fmt::format(" ({} undefined)", count_text(undefined));
  const auto equalities = std::ranges::find(finding.values(), "equalities", &NamedValue::name);
  if (equalities != finding.values().end())
    parts.push_back("equality on " + count_text(equalities->value.constant().numerator()));
  if (const std::string scope = partial_scope(finding); !scope.empty())
    parts.push_back("checked " + scope);
  lines.add(name(finding.verdict()), fmt::format("{}: {}", result.id, fmt::join(parts, ", ")));
  if (finding.verdict() != Verdict::holds) lines.add("", explanation(finding, lines.instance()));
  const auto& claims = lines.instance().questions.claims;
  if (const auto claim = std::ranges::find(claims, result.id, &Claim::id); claim != claims.end())
    lines.add_remark(gloss(claim->condition, lines.instance()));
  for (const auto& [role, object] : finding.exhibits()) {
    const auto* shown = std::get_if<ShownInstance>(&object);
    const bool is_tightest = role == "tightest";
    if (shown == nullptr ||
        (is_tightest && (finding.verdict() != Verdict::holds ||
                         std::ranges::count(claims, result.id, &Claim::id) == 0)))
      continue;
    const std::string lead =
        is_tightest
            ? "least slack, " +
                  brief_text(std::ranges::find(finding.values(), "least_slack", &NamedValue::name)
                                 ->value) +
                  ", "
            : "";
    const std::string place = varied_parts(*shown->instance, *lines.instance().family);
    if (!place.empty()) lines.add("", fmt::format("{}at {}", lead, place));
  }
}

}  // namespace

std::string varied_parts(const Instance& instance, const Family& family) {
  const Tree whole = write_readable_instance(instance);
  const Tree other = write_readable_instance(family.bases.back());
  const Tree first = write_readable_instance(family.bases.front());
  Tree parts = Tree::map();
  for (const auto& entry : whole.children) {
    const bool is_swept = std::ranges::any_of(family.tables, [&](const SweptTable& swept) {
      const std::string_view key =
          swept.name.empty() ? kSweptNames.at(static_cast<std::size_t>(swept.kind)) : "tables";
      return key == entry.key || (key == "joint" && (entry.key == "mu" || entry.key == "p"));
    });
    const Tree* a = first.find(entry.key);
    const Tree* b = other.find(entry.key);
    if (is_swept || (a == nullptr) != (b == nullptr) || (a != nullptr && difference(*a, *b)))
      parts.push(entry);
  }
  std::string text = to_yaml(parts, true);
  text = text.substr(1, text.size() - 3);  // Without its braces and its newline.
  return text.size() <= kLongestInstance ? text : "(see the certificate)";
}

Summary summarise_sweep(SummaryLines& lines) {
  const Family& family = *lines.instance().family;
  const SweepEvidence& sweep = *lines.conclusions().evidence.sweep;
  const auto& results = lines.conclusions().results;
  for (std::size_t i = 0; i < results.size(); ++i)
    add_result(lines, results[i], sweep.tally.statements[i].details->undefined);
  const std::string part =
      sweep.shard ? fmt::format("shard {}/{} of ", sweep.shard->index, sweep.shard->count) : "";
  return {fmt::format("{} on {}{} instances", tally(results), part, count_text(family.size())),
          printable(description(family))};
}

}  // namespace exactinfo
