#include "lib/explain/conclusions.hpp"

#include "lib/model/family_cursor.hpp"
#include "verifiers/sweep/sweep_rulings.hpp"

namespace exactinfo {
namespace {

Exhibit shown_instance(std::string role, Instance instance, std::vector<NamedValue> values = {}) {
  return {std::move(role),
          ShownInstance{std::make_shared<const Instance>(std::move(instance)), std::move(values)}};
}

Explanation explain_ruling(const Family& family, const Ruling& ruling, const StatementTally& tally,
                           const SweepEvidence& evidence) {
  const Verdict verdict = ruling.judgement.verdict;
  const auto member = [&](std::uint64_t number) {
    return restricted_to(instance_at(family, number), ruling.id);
  };
  Explanation result;
  if (verdict == Verdict::refuted) {
    const Instance& example = evidence.counterexamples.at(ruling.id);
    const Finding there = examine_alone(example);
    result = {there.reason(), "", {shown_instance("counterexample", example, there.values())}};
  } else if (!unreached(family, evidence).is_zero()) {
    result.reason = "could not decide: the instances that were not reached";
  } else if (evidence.tally.range.size() == 0) {
    result.reason = "hypothesis not met: the shard has an instance";
  } else if (verdict != Verdict::holds) {
    result.reason = examine_alone(member(tally.example)).reason();
    if (verdict == Verdict::undecided)
      result.exhibits.push_back(shown_instance("instance", member(tally.example)));
  }
  if (ruling.judgement.value("least_slack") != nullptr)
    result.exhibits.push_back(shown_instance("tightest", member(tally.tightest.value())));
  return result;
}

}  // namespace

Conclusions examine(const Agenda& agenda, Facts& facts, const Attempt& attempt) {
  std::vector<Result> results;
  for (const Check& check : agenda.checks) {
    const bool is_done = attempt([&] {
      Judgement judgement;
      check.judge(facts, judgement);
      results.push_back({check.id, explain(judgement, facts)});
    });
    if (is_done) continue;
    facts.recover_from_cancellation();
    results.push_back({check.id, explain(Judgement::undecided(), facts)});
  }
  const Recovery recovery = facts.recovery();
  return {std::move(results), recovery, facts.evidence()};
}

Finding examine_alone(const Instance& instance) {
  const Control control;
  Examination examination(instance, control);
  return explain(examination.judge(0, Judgement::Detail::full), examination.facts);
}

Conclusions explain_sweep(const Family& family, std::vector<Ruling> rulings,
                          SweepEvidence evidence) {
  Conclusions conclusions;
  for (std::size_t i = 0; i < rulings.size(); ++i) {
    Ruling& ruling = rulings[i];
    Explanation explanation =
        explain_ruling(family, ruling, evidence.tally.statements.at(i), evidence);
    conclusions.results.push_back(
        {ruling.id, {std::move(ruling.judgement), std::move(explanation)}, ruling.counts});
  }
  conclusions.evidence.sweep = std::move(evidence);
  return conclusions;
}

Conclusions conclude_sweep(const Family& family, SweepEvidence evidence) {
  auto rulings = rule_on_sweep(family, evidence, {});
  return explain_sweep(family, std::move(rulings), std::move(evidence));
}

}  // namespace exactinfo
