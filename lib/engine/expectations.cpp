#include "lib/engine/expectations.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "lib/model/family.hpp"
#include "lib/model/family_cursor.hpp"
#include "lib/number/compare.hpp"
#include "lib/number_text/decimal.hpp"
#include "lib/present/glosses.hpp"
#include "lib/present/summary.hpp"
#include "lib/present/value_text.hpp"
#include "verifiers/statements/statement.hpp"
#include "verifiers/sweep/sweep_rulings.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kLongestFormInFailure = 200;

TypedDecimal read_rounded(const SourceText& expected) {
  std::optional<TypedDecimal> typed;
  try {
    const std::string_view text = expected.text;
    typed = parse_decimal(text.substr(std::min(text.size(), text.find_first_not_of("~ "))));
  } catch (const InputError& error) {
    expected.place.fail(error.what());
  }
  if (!typed) expected.place.fail("'~' takes a decimal number, such as ~0.0849");
  return *typed;
}

Failure unmet(bool is_undecided, const Place& place, std::string_view what,
              std::string_view expected, std::string_view came) {
  return {is_undecided ? Status::undecided : Status::failed,
          printable(fmt::format("{}: {}: expected {}, got {}", place.text(), what, expected,
                                on_one_line(came))),
          std::string(what)};
}

/// What is undefined on the first instance of a sweep where something is, and that instance.
std::string first_undefined(const Family& family, const std::string& id,
                            const StatementTally& tally) {
  const Instance instance = restricted_to(instance_at(family, tally.details->first_undefined), id);
  const Finding finding = examine_alone(instance);
  return fmt::format("undefined on {} instance{}: {}, at {}", count_text(tally.details->undefined),
                     tally.details->undefined == 1 ? "" : "s", explanation(finding, instance),
                     varied_parts(instance, family));
}

/// The causes must be exactly those listed, in any order.
auto compile_causes(const SourceText& expected) {
  std::set<std::string_view> wanted;
  std::istringstream words(expected.text);
  for (std::string word; std::getline(words >> std::ws, word, ',');) {
    const auto* found = std::ranges::find(kCauseNames, word);
    if (found == kCauseNames.end())
      expected.place.fail(
          fmt::format("{} is not one of {}", in_quotes(word), fmt::join(kCauseNames, ", ")));
    wanted.insert(*found);
  }
  return [wanted](const Conclusions& conclusions, Facts& facts) {
    std::set<std::string_view> came;
    for (const auto& cause : conclusions.causes) came.insert(name(cause.kind));
    // A search that was stopped may have missed a cause.
    const bool may_lack_some = facts.control().stopped() && std::ranges::includes(wanted, came);
    return std::pair(came != wanted && may_lack_some ? Truth::unknown() : Truth::of(came == wanted),
                     came.empty() ? "none" : fmt::format("{}", fmt::join(came, ", ")));
  };
}

}  // namespace

Expectations::Expectations(const Case& input, const Agenda& agenda, Names& names) : input_(input) {
  for (const auto& expectation : input.expectations) {
    const auto& [subject, expected] = expectation;
    const auto* verdict = std::ranges::find(kVerdictNames, expected.text);
    if (std::ranges::count(agenda.checks, subject.text, &Check::id) > 0) {
      if (verdict == kVerdictNames.end()) {
        expected.place.fail(fmt::format("{} is not a verdict; write one of {}",
                                        in_quotes(expected.text), fmt::join(kVerdictNames, ", ")));
      }
      verdicts_[subject.text] = {static_cast<Verdict>(verdict - kVerdictNames.begin()),
                                 subject.place};
    } else if (subject.text == "causes" && !input.instance.family) {
      values_.emplace_back(&expectation, compile_causes(expected));
    } else if (verdict != kVerdictNames.end() ||
               std::ranges::count(statements(), subject.text, &Statement::id) > 0) {
      agenda.fail_for_absent(subject.text, subject.place);
    } else {
      values_.emplace_back(&expectation, input.instance.family ? compile_count(expectation, agenda)
                                                               : compile_test(expectation, names));
    }
  }
}

Expectations::Test Expectations::compile_test(const Expectation& expectation, Names& names) {
  const auto& [source, expected] = expectation;
  const Expression expression(source, names);
  if (expression.formula().is_condition()) {
    if (expected.text != "true" && expected.text != "false")
      expected.place.fail("a condition is 'true' or 'false'");
    return [expression, wanted = expected.text == "true"](const Conclusions&, Facts& facts) {
      const Truth truth = expression.condition(facts).truth;
      return std::pair(wanted ? truth : !truth, std::string(truth_text(truth)));
    };
  }
  std::function<Truth(const Real&, Facts&)> matches;
  int digits = kDefaultDigits;
  if (expected.text.starts_with('~')) {
    digits = static_cast<int>(
        std::clamp<std::size_t>(expected.text.size(), kDefaultDigits, kMostDigits));
    matches = [typed = read_rounded(expected)](const Real& value, Facts&) {
      const Rational half = typed.last_place / 2;
      return at_most(typed.value - half, value) & at_most(value, typed.value + half);
    };
  } else {
    matches = [wanted = compile_number(expected, names)](const Real& value, Facts& facts) {
      const Real target = wanted(facts);
      return value.is_undefined() && target.is_undefined() ? Truth::of(true) : equal(value, target);
    };
  }
  return [expression, matches, digits](const Conclusions&, Facts& facts) {
    const Real value = expression.number(facts);
    const Truth met = matches(value, facts);
    return std::pair(met, met.is_true() ? ""
                                        : full_text(value, facts.instance().unit, digits,
                                                    kLongestFormInFailure));
  };
}

/// `instances`, or `ID.VERDICT`, `ID.undefined` or `ID.equalities`.
Expectations::Test Expectations::compile_count(const Expectation& expectation,
                                               const Agenda& agenda) const {
  const auto& [subject, expected] = expectation;
  const std::size_t dot = subject.text.rfind('.');
  const std::string what = subject.text.substr(dot + 1);
  const std::size_t index =
      std::ranges::find(agenda.checks, subject.text.substr(0, dot), &Check::id) -
      agenda.checks.begin();
  const std::size_t verdict = std::ranges::find(kVerdictNames, what) - kVerdictNames.begin();
  const bool is_size = subject.text == "instances";
  if (!is_size &&
      (index == agenda.checks.size() ||
       (verdict == kVerdictNames.size() && what != "equalities" && what != "undefined"))) {
    subject.place.fail(
        "a sweep has no single value to expect; name a statement, 'instances', or a count such as "
        "'claim-1.refuted' or 'claim-1.equalities'");
  }
  return [=, size = input_.instance.family->size(), wanted = evaluate_rational(expected)](
             const Conclusions& conclusions, Facts&) {
    const SweepEvidence& sweep = *conclusions.evidence.sweep;
    Integer count = size;
    if (!is_size && sweep.shard && sweep.shard->count > 1)
      return std::pair(Truth::of(true), std::string());
    if (!is_size && sweep.tally.range.size() != size)
      return std::pair(Truth::unknown(), std::string("an unfinished sweep"));
    if (!is_size) {
      const StatementTally& tally = sweep.tally.statements[index];
      count = what == "equalities"  ? tally.equalities
              : what == "undefined" ? tally.details->undefined
                                    : tally.counts.at(verdict);
    }
    return std::pair(Truth::of(count == wanted), count.text());
  };
}

bool Expectations::asks_for_causes() const {
  return std::ranges::any_of(
      values_, [](const auto& value) { return value.first->subject.text == "causes"; });
}

bool Expectations::expects_count(const std::string& counted) const {
  return std::ranges::any_of(
      values_, [&](const auto& value) { return value.first->subject.text == counted; });
}

/// What came, if a claim that was not refuted still falls short of having been tested.
std::string Expectations::fault_of_claim(std::size_t index, const Conclusions& conclusions) const {
  const auto& [id, finding, counts] = conclusions.results[index];
  const auto& sweep = conclusions.evidence.sweep;
  if (!sweep) {
    return finding.is_undefined()
               ? fmt::format("undefined; {}; to allow that, expect it to be vacuous",
                             explanation(finding, input_.instance))
               : "";
  }
  if (expects_count(id + ".vacuous")) return "";
  const StatementTally& tally = sweep->tally.statements[index];
  const std::uint64_t undefined = tally.details->undefined;
  if (undefined > 0 && !expects_count(id + ".undefined")) {
    return fmt::format("{}; guard it with '=>', or expect the count '{}.undefined'",
                       first_undefined(*input_.instance.family, id, tally), id);
  }
  const bool is_all_counted = undefined > 0 && undefined == sweep->tally.range.size();
  return finding.verdict() == Verdict::vacuous && !sweep->shard && !is_all_counted
             ? "vacuous on every instance; " + finding.reason()
             : "";
}

std::optional<Failure> Expectations::judge(std::size_t index,
                                           const Conclusions& conclusions) const {
  const auto& [id, finding, counts] = conclusions.results[index];
  const Verdict verdict = finding.verdict();
  const auto named = verdicts_.find(id);
  const bool is_named = named != verdicts_.end();
  const Verdict expected = is_named ? named->second.verdict : Verdict::holds;
  const auto claim = std::ranges::find(input_.instance.questions.claims, id, &Claim::id);
  const bool is_claim = claim != input_.instance.questions.claims.end();
  const Place place = is_named   ? named->second.place
                      : is_claim ? claim->condition.place
                                 : Place{input_.path};

  if (is_claim && verdict <= Verdict::holds && expected == Verdict::holds) {
    const std::string fault = fault_of_claim(index, conclusions);
    if (!fault.empty()) return unmet(false, place, id, name(expected), fault);
  }
  if (is_named ? verdict == expected : verdict <= Verdict::holds) return std::nullopt;
  // Another shard may yet raise the verdict to the one expected.
  const bool is_partial = conclusions.evidence.sweep && conclusions.evidence.sweep->shard;
  if (is_partial && is_named && verdict < expected && verdict != Verdict::undecided)
    return std::nullopt;
  const std::string why = explanation(finding, input_.instance);
  return unmet(verdict == Verdict::undecided, place, id, name(expected),
               fmt::format("{}{}{}", name(verdict), why.empty() ? "" : "; ", why));
}

std::vector<Failure> Expectations::failures(const Conclusions& conclusions, Facts& facts,
                                            Limits& limits) const {
  std::vector<Failure> failures;
  for (std::size_t index = 0; index < conclusions.results.size(); ++index) {
    if (auto failure = judge(index, conclusions)) failures.push_back(std::move(*failure));
  }
  for (const auto& [expectation, test] : values_) {
    std::pair outcome(Truth::unknown(), std::string("nothing in the time and memory allowed"));
    if (!limits.attempt([&, &test = test] { outcome = test(conclusions, facts); }))
      facts.recover_from_cancellation();
    const auto& [met, came] = outcome;
    if (met.is_true()) continue;
    const std::string& wanted = expectation->expected.text;
    failures.push_back(unmet(met.may_be_true(), expectation->subject.place,
                             expectation->subject.text, wanted.empty() ? "none" : wanted, came));
  }
  const bool is_shard = conclusions.evidence.sweep && conclusions.evidence.sweep->shard;
  const bool has_proved_nothing =
      input_.expectations.empty() && conclusions.recovery.truth.is_unknown() &&
      std::ranges::all_of(conclusions.results, [](const Result& result) {
        return result.finding.verdict() == Verdict::vacuous;
      });
  if (failures.empty() && has_proved_nothing && !is_shard) {
    failures.push_back(
        {Status::failed, printable(input_.path) +
                             ": nothing was proved, since every statement is vacuous; meet a "
                             "hypothesis, or write 'expect: {ID: vacuous}'"});
  }
  return failures;
}

}  // namespace exactinfo
