#include "lib/engine/baseline.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lib/document/field.hpp"
#include "lib/explain/finding.hpp"
#include "lib/model/instance.hpp"
#include "lib/number/compare.hpp"
#include "lib/output/tree_difference.hpp"

namespace exactinfo {
namespace {

/// A value in a certificate.
struct Stored {
  Field field;
  Unit unit;

  Real part(std::string_view key) const {
    const SourceText source = field.at(key).source();
    return key == "exact" ? evaluate_constant(source, unit) : read_printed(source);
  }
  std::string text() const {
    const auto exact = field.find("exact");
    if (exact && exact->text().size() <= 60) return exact->text();
    return fmt::format("[{}, {}]", field.at("lower").text(), field.at("upper").text());
  }
};

bool agree(const Stored& a, const Stored& b) {
  if (!difference(a.field.tree(), b.field.tree()) && a.unit == b.unit) return true;
  if (a.field.find("exact") && b.field.find("exact") &&
      !equal(a.part("exact"), b.part("exact")).may_be_true()) {
    return false;
  }
  return (at_most(a.part("lower"), b.part("upper")) & at_most(b.part("lower"), a.part("upper")))
      .is_true();
}

Unit unit_of(const Field& certificate) {
  const auto unit = certificate.at("instance").find("unit");
  return unit && unit->is("bits") ? Unit::bits : Unit::nats;
}

std::map<std::string, Field> statements_by_id(const Field& certificate) {
  std::map<std::string, Field> result;
  for (const auto& statement : certificate.at("statements").items())
    result.emplace(statement.at("id").text(), statement);
  if (result.empty()) certificate.fail("it states nothing");
  return result;
}

}  // namespace

BaselineChanges compare_with_baseline(const Tree& fresh, const Tree& baseline,
                                      const std::string& path) {
  const Field now(fresh, path);
  const Field before(baseline, path);
  BaselineChanges changes;
  auto current = statements_by_id(now);
  for (const auto& [id, old] : statements_by_id(before)) {
    const auto old_verdict = static_cast<Verdict>(old.at("verdict").choice(kVerdictNames));
    const auto lose = [&, &id = id](std::string_view what, std::string_view expected,
                                    std::string_view came) {
      changes.losses.push_back(printable(
          fmt::format("{}{}: expected {} as in {}, got {}", id, what, expected, path, came)));
    };
    const auto match = current.extract(id);
    if (match.empty()) {
      lose("", name(old_verdict), "no such statement");
      continue;
    }
    const std::string_view verdict = match.mapped().at("verdict").text();
    const bool is_same = verdict == name(old_verdict);
    if (!is_same && old_verdict != Verdict::undecided) {
      lose("", name(old_verdict), verdict);
      continue;
    }
    if (!is_same)
      changes.gains.push_back(fmt::format("{} was undecided, and is now decided: {}", id, verdict));
    const auto old_counts = old.find("counts");
    const auto counts = match.mapped().find("counts");
    if (is_same && old_verdict != Verdict::undecided && old_counts &&
        old_counts->at("undecided").is("0")) {
      for (const auto& count : old_counts->entries()) {
        const std::string came = counts ? counts->at(count.key()).text() : "none";
        if (came != count.text()) lose(": instances that are " + count.key(), count.text(), came);
      }
    }
    for (const auto& value : old.at("values").entries()) {
      // Certificates of version 1 have this value of a witness among the statement's own.
      if (id == "profiled-recovery" && value.key() == "minimiser_distance") continue;
      const Stored was{value, unit_of(before)};
      const auto found = match.mapped().at("values").find(value.key());
      if (!found && is_same) lose(": " + value.key(), was.text(), "no such value");
      if (!found) continue;
      const Stored is{*found, unit_of(now)};
      if (!agree(was, is)) lose(": " + value.key(), was.text(), is.text());
    }
  }
  for (const auto& [id, statement] : current) changes.gains.push_back(id + " is new");
  return changes;
}

}  // namespace exactinfo
