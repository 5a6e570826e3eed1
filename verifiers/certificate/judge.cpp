#include "verifiers/certificate/judge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lib/formula/constants.hpp"
#include "lib/number/compare.hpp"
#include "lib/number/numeral.hpp"
#include "lib/number/refine.hpp"
#include "verifiers/certificate/stored_prover.hpp"
#include "verifiers/kernel/agenda.hpp"
#include "verifiers/sweep/sweep_rulings.hpp"
#include "verifiers/sweep/sweeper.hpp"

namespace exactinfo {
namespace {

/// The instance, asking for just the statements that the certificate lists.
Instance as_listed(Instance instance, const std::vector<StatedResult>& results) {
  instance.questions.check.emplace();
  for (const StatedResult& stated : results) instance.questions.check->push_back({stated.id, {}});
  return instance;
}

void require_same_order(const std::vector<StatedResult>& stated,
                        const std::vector<std::string>& ids) {
  if (stated.empty()) throw InputError("it states nothing");
  if (!std::ranges::equal(stated, ids, {}, &StatedResult::id))
    throw InputError(
        "its statements must be built-in ones in their order, and then every crosscheck and claim, "
        "each once");
}

Derivation derive_on_instance(const Certificate& certificate, const Control& control,
                              const Observer& observe) {
  const Instance instance = as_listed(certificate.instance, certificate.results);
  Names names(instance);
  const Agenda agenda(instance, names);
  require_same_order(certificate.results, agenda.ids());
  StoredProver prover(certificate.evidence);
  Facts facts(instance, control, prover);
  // The margin narrows the bounds on other goals.
  if (certificate.evidence.latents.contains("margin") &&
      missing_key(needs::kCosts, instance).empty())
    facts.latents().optimum(GoalKind::margin);
  Derivation derived;
  for (const Check& check : agenda.checks) {
    const StatedResult& stated = certificate.results[derived.rulings.size()];
    const bool says_nothing = stated.verdict == Verdict::undecided && stated.values.empty();
    Judgement judgement = says_nothing ? Judgement::undecided() : Judgement();
    if (!says_nothing) check.judge(facts, judgement);
    if (observe) observe(judgement, facts);
    derived.rulings.push_back({check.id, std::move(judgement)});
  }
  const auto among = certificate.recovery.among;
  derived.recovery = among ? facts.recovery_among(*among) : facts.recovery();
  derived.evidence = facts.evidence();
  return derived;
}

/// Of the stored tally only the range is used: every instance in it is examined again.
Derivation derive_on_family(const Certificate& certificate, const Control& control) {
  constexpr std::uint64_t kSteps = 64;
  Family family = *certificate.instance.family;
  for (Instance& base : family.bases) base = as_listed(std::move(base), certificate.results);
  SweepEvidence evidence = *certificate.evidence.sweep;
  const Range range = evidence.tally.range;
  require_start_of(range, family, evidence.shard);
  Sweeper sweeper(family, control);
  require_same_order(certificate.results, sweeper.ids());
  evidence.tally = sweeper.nothing_at(range.begin);
  const std::uint64_t steps = std::clamp<std::uint64_t>(range.size() >> 16, 1, kSteps);
  for (std::uint64_t step = 1; step <= steps && !control.stopped(); ++step) {
    const Range part{evidence.tally.range.end,
                     range.begin + Shard{step, steps}.of(range.size()).end};
    sweeper.append(evidence.tally, sweeper.examine(part));
    control.report("sweep", static_cast<double>(step) / static_cast<double>(steps));
  }
  Derivation derived{rule_on_sweep(family, evidence, {}), {}, {}};
  derived.evidence.sweep = std::move(evidence);
  return derived;
}

bool is_no_wider(const Scope& stated, const Scope& derived) {
  for (std::size_t i = 0; i < stated.breadths.size(); ++i) {
    const Breadth own = derived.breadths.at(i);
    const bool is_narrowed = own == Breadth::all && stated.breadths.at(i) == Breadth::some;
    if (stated.breadths.at(i) != own && !is_narrowed) return false;
  }
  return true;
}

/// A writer's bounds come from its own enclosure at the highest precision. Twice that confirms
/// them, however the two builds round.
bool is_proved_at_most(const Real& lower, const Real& upper) {
  const Truth truth = at_most(lower, upper);
  if (!truth.is_unknown() || !lower.is_finite() || !upper.is_finite()) return truth.is_true();
  return !(upper - lower).enclose(next_precision(kMostGeneralBits)).sign().less;
}

bool rounds_to(const Real& value, const std::string& decimal) {
  const Real stated = read_printed({decimal, {}});
  if (!stated.is_finite()) return equal(stated, value).is_true();
  const std::size_t at = std::min(decimal.find('e'), decimal.size());
  const auto mantissa = parse_decimal(std::string_view(decimal).substr(0, at));
  if (!mantissa) return false;
  const Real half = scaled(mantissa->last_place / 2, read_printed({"1" + decimal.substr(at), {}}));
  return (at_most(stated - half, value) & at_most(value, stated + half)).is_true();
}

[[noreturn]] void reject_part(const StatedResult& stated, std::string_view part,
                              std::string_view fault) {
  throw InputError(printable(fmt::format("statements[{}].{} {}", stated.id, part, fault)));
}

void require_result(const StatedResult& stated, const Ruling& derived, const Instance& instance) {
  const Judgement& judgement = derived.judgement;
  if (stated.verdict != Verdict::undecided && stated.verdict != judgement.verdict) {
    reject_part(
        stated, "verdict",
        fmt::format("is '{}', but should be '{}'", name(stated.verdict), name(judgement.verdict)));
  }
  if (stated.scope && stated.verdict == Verdict::holds &&
      !is_no_wider(*stated.scope, judgement.scope))
    reject_part(stated, "scope", "is not what was examined");
  if (stated.counts != derived.counts) reject_part(stated, "counts", "are not those of the range");
  const auto formula =
      stated.formula ? std::optional(to_text(parse_formula({*stated.formula, {}}))) : std::nullopt;
  if (stated.scope && formula != formula_of(stated.id, instance))
    reject_part(stated, "formula", "is not that of the instance");
  for (const StatedValue& value : stated.values) {
    const Real* proved = judgement.value(value.name);
    if (proved == nullptr)
      reject_part(stated, "values." + value.name, "is no value of the statement");
    if (const auto part = false_part(value, *proved, instance.unit))
      reject_part(stated, fmt::format("values.{}.{}", value.name, *part), "does not follow");
  }
}

/// A row that has no details says nothing of undefined instances or of the scope.
void require_tally(const Tally& stated, Tally derived) {
  for (std::size_t i = 0; i < derived.statements.size() && i < stated.statements.size(); ++i) {
    if (!stated.statements[i].details) derived.statements[i].details.reset();
  }
  if (stated.range != derived.range || stated.statements != derived.statements)
    throw InputError("invalid evidence: its tally is not that of its range");
}

/// The derived ones are the stated instances, asking the family's own question.
void require_counterexamples(const SweepEvidence& stated, const SweepEvidence& derived) {
  const auto asks_the_same = [](const auto& own, const auto& other) {
    const auto& [id, example] = own;
    return id == other.first &&
           example.questions.claims.size() == other.second.questions.claims.size() &&
           formula_of(id, example) == formula_of(id, other.second);
  };
  if (!std::ranges::equal(stated.counterexamples, derived.counterexamples, asks_the_same))
    throw InputError(
        "invalid evidence: each refuted statement, and no other, needs a counterexample to it");
}

}  // namespace

Derivation derive(const Certificate& certificate, const Control& control, const Observer& observe) {
  return certificate.instance.family ? derive_on_family(certificate, control)
                                     : derive_on_instance(certificate, control, observe);
}

void require_follows(const Certificate& certificate, const Derivation& derived) {
  for (std::size_t i = 0; i < certificate.results.size(); ++i)
    require_result(certificate.results[i], derived.rulings.at(i), certificate.instance);
  if (!certificate.recovery.truth.is_unknown() &&
      certificate.recovery.truth != derived.recovery.truth)
    throw InputError("'recovered' does not follow");
  if (!derived.evidence.sweep) return;
  require_tally(certificate.evidence.sweep->tally, derived.evidence.sweep->tally);
  require_counterexamples(*certificate.evidence.sweep, *derived.evidence.sweep);
}

std::optional<std::string_view> false_part(const StatedValue& stated, const Real& value,
                                           Unit unit) {
  if (stated.exact) {
    const Real exact = evaluate_constant({*stated.exact, {}}, unit);
    if (!(exact.is_undefined() && value.is_undefined()) && !equal(exact, value).is_true())
      return "exact";
  }
  if (stated.decimal && !rounds_to(value, *stated.decimal)) return "decimal";
  if (stated.lower != "-inf" && !is_proved_at_most(read_printed({stated.lower, {}}), value))
    return "lower";
  if (stated.upper != "inf" && !is_proved_at_most(value, read_printed({stated.upper, {}})))
    return "upper";
  return std::nullopt;
}

std::optional<std::string> formula_of(const std::string& id, const Instance& instance) {
  if (const auto claim = std::ranges::find(instance.questions.claims, id, &Claim::id);
      claim != instance.questions.claims.end())
    return to_text(parse_formula(claim->condition));
  const auto crosscheck = std::ranges::find(instance.questions.crosschecks, id, &Crosscheck::id);
  if (crosscheck == instance.questions.crosschecks.end()) return std::nullopt;
  return to_text(parse_formula(crosscheck->expression));
}

}  // namespace exactinfo
