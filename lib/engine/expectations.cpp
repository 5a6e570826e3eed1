#include "lib/engine/expectations.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "lib/io/summary.hpp"
#include "lib/io/value_text.hpp"
#include "lib/model/family.hpp"
#include "lib/number/compare.hpp"
#include "lib/number/decimal.hpp"
#include "verifiers/statement_list.hpp"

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
  return [wanted](const Conclusions& conclusions, Subject&) {
    std::set<std::string_view> came;
    for (const auto& cause : conclusions.causes) came.insert(name(cause.kind));
    return std::pair(Truth::of(came == wanted),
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
  const Expression expression = compile(source, names);
  if (expression.condition) {
    if (expected.text != "true" && expected.text != "false")
      expected.place.fail("a condition is 'true' or 'false'");
    return [condition = expression.condition, wanted = expected.text == "true"](const Conclusions&,
                                                                                Subject& subject) {
      const Truth truth = condition(subject).truth;
      return std::pair(wanted ? truth : !truth, std::string(truth_text(truth)));
    };
  }
  std::function<Truth(const Real&, Subject&)> matches;
  int digits = kDefaultDigits;
  if (expected.text.starts_with('~')) {
    digits = static_cast<int>(
        std::clamp<std::size_t>(expected.text.size(), kDefaultDigits, kMostDigits));
    matches = [typed = read_rounded(expected)](const Real& value, Subject&) {
      const Rational half = typed.last_place / 2;
      return at_most(typed.value - half, value) & at_most(value, typed.value + half);
    };
  } else {
    matches = [wanted = compile_number(expected, names)](const Real& value, Subject& subject) {
      const Real target = wanted(subject);
      return value.is_undefined() && target.is_undefined() ? Truth::of(true) : equal(value, target);
    };
  }
  return [number = expression.number, matches, digits](const Conclusions&, Subject& subject) {
    const Real value = number(subject);
    const Truth met = matches(value, subject);
    return std::pair(met, met.is_true() ? ""
                                        : full_text(value, subject.instance().unit, digits,
                                                    kLongestFormInFailure));
  };
}

/// `instances`, or `ID.VERDICT` or `ID.equalities`.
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
  if (!is_size && (index == agenda.checks.size() ||
                   (verdict == kVerdictNames.size() && what != "equalities"))) {
    subject.place.fail(
        "a sweep has no single value to expect; name a statement, 'instances', or a count such as "
        "'claim-1.refuted' or 'claim-1.equalities'");
  }
  return [=, size = input_.instance.family->size(), wanted = evaluate_rational(expected)](
             const Conclusions& conclusions, Subject&) {
    const SweepEvidence& sweep = *conclusions.evidence.sweep;
    Integer count = size;
    if (!is_size && sweep.shard && sweep.shard->count > 1)
      return std::pair(Truth::of(true), std::string());
    if (!is_size && sweep.tally.range.size() != size)
      return std::pair(Truth::unknown(), std::string("an unfinished sweep"));
    if (!is_size)
      count = what == "equalities" ? sweep.tally.statements[index].equalities
                                   : sweep.tally.statements[index].counts.at(verdict);
    return std::pair(Truth::of(count == wanted), count.text());
  };
}

std::vector<Failure> Expectations::failures(const Conclusions& conclusions,
                                            Subject& subject) const {
  std::vector<Failure> failures;
  const auto add = [&](bool is_undecided, const Place& place, std::string_view what,
                       std::string_view expected, std::string_view came) {
    failures.push_back(
        {is_undecided ? Status::undecided : Status::failed,
         printable(fmt::format("{}: {}: expected {}, got {}", place.text(), what, expected, came)),
         std::string(what)});
  };
  const bool is_partial = conclusions.evidence.sweep && conclusions.evidence.sweep->shard;
  for (const auto& [id, finding, counts] : conclusions.results) {
    const auto expected = verdicts_.find(id);
    const Verdict verdict = finding.verdict();
    const bool is_named = expected != verdicts_.end();
    if (is_named ? verdict == expected->second.verdict : verdict <= Verdict::holds) continue;
    // Another shard may yet raise the verdict to the one expected.
    if (is_partial && is_named && verdict < expected->second.verdict &&
        verdict != Verdict::undecided)
      continue;
    const auto claim = std::ranges::find(input_.instance.claims, id, &Claim::id);
    const Place place = is_named                                ? expected->second.place
                        : claim != input_.instance.claims.end() ? claim->condition.place
                                                                : Place{input_.path};
    const std::string why = explanation(finding);
    add(verdict == Verdict::undecided, place, id,
        name(is_named ? expected->second.verdict : Verdict::holds),
        fmt::format("{}{}{}", name(verdict), why.empty() ? "" : "; ", why));
  }
  for (const auto& [expectation, test] : values_) {
    const auto [met, came] = test(conclusions, subject);
    if (met.is_true()) continue;
    add(met.may_be_true(), expectation->subject.place, expectation->subject.text,
        expectation->expected.text.empty() ? "none" : expectation->expected.text, came);
  }
  return failures;
}

}  // namespace exactinfo
