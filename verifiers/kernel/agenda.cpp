#include "verifiers/kernel/agenda.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "verifiers/kernel/claim.hpp"
#include "verifiers/kernel/crosscheck.hpp"
#include "verifiers/statements/statement_check.hpp"

namespace exactinfo {
namespace {

bool is_built_in(std::string_view id) {
  return std::ranges::count(statements(), id, &Statement::id) > 0;
}

}  // namespace

Agenda::Agenda(const Instance& instance, Names& names) {
  for (const auto& statement : statements()) {
    const std::string& id = statement.id;
    if (instance.questions.check &&
        std::ranges::count(*instance.questions.check, id, &SourceText::text) == 0)
      continue;
    if (const auto key = missing_key(statement.needs, instance); !key.empty()) {
      skipped.push_back({id, std::string(key)});
      continue;
    }
    const auto check = std::make_shared<StatementCheck>(statement, instance);
    // No class has a table of logits.
    const bool is_of_classes = (statement.needs & needs::kClasses) == needs::kClasses;
    if (!is_of_classes && rests_on_logits(check->depends(), instance)) {
      skipped.push_back({id, std::string(kRationalTables)});
      continue;
    }
    checks.push_back({id, std::bind_front(&StatementCheck::judge, check), check->depends()});
    needed |= statement.needs;
  }
  for (const auto& crosscheck : instance.questions.crosschecks)
    checks.push_back(
        {crosscheck.id, Crosschecker(crosscheck, instance, names), names.take_depends()});
  for (const auto& claim : instance.questions.claims) {
    if (is_built_in(claim.id) ||
        std::ranges::count(instance.questions.crosschecks, claim.id, &Crosscheck::id) > 0) {
      claim.condition.place.fail(fmt::format(
          "{} is the id of a built-in statement; rename the claim", in_quotes(claim.id)));
    }
    const Expression condition(claim.condition, names, Expression::Sort::condition);
    checks.push_back({claim.id, std::bind_front(judge_claim, condition, claim.condition.text),
                      names.take_depends()});
  }
  for (const auto& [id, place] : instance.questions.check.value_or(std::vector<SourceText>())) {
    if (std::ranges::count(checks, id, &Check::id) == 0) fail_for_absent(id, place);
  }
}

std::vector<std::string> Agenda::ids() const {
  std::vector<std::string> all;
  for (const Check& check : checks) all.push_back(check.id);
  return all;
}

void Agenda::fail_for_absent(const std::string& id, const Place& place) const {
  if (const auto found = std::ranges::find(skipped, id, &Skipped::id); found != skipped.end()) {
    place.fail(want_of(found->needs, id));
  }
  if (is_built_in(id))
    place.fail(fmt::format("{} is not checked; add it to 'check'", in_quotes(id)));
  std::vector<std::string> known;
  for (const auto& statement : statements()) known.emplace_back(statement.id);
  for (const auto& check : checks) known.push_back(check.id);
  const std::string nearest = suggestion(id, known);
  place.fail(fmt::format("unknown statement {}{}", in_quotes(id),
                         nearest.empty() ? "; `exactinfo list` shows the ids" : nearest));
}

}  // namespace exactinfo
