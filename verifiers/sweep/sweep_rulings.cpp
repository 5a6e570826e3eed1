#include "verifiers/sweep/sweep_rulings.hpp"

#include "verifiers/sweep/sweeper.hpp"

namespace exactinfo {
namespace {

struct LastSlack final : InequalityWatch {
  void see(const Real& lower, const Real& upper, Order /*order*/) override {
    slack = upper - lower;
  }
  Real slack = Real::unknown();
};

Real slack_on(const Instance& instance, const Control& control) {
  LastSlack watch;
  Examination(instance, control).judge(0, Judgement::Detail::terse, &watch);
  return watch.slack;
}

Instance checked_counterexample(const std::string& id, const Instance& original,
                                const SweepEvidence& evidence, const Control& control) {
  const auto offered = evidence.counterexamples.find(id);
  Instance example = offered == evidence.counterexamples.end() ? original : offered->second;
  example.questions.check = original.questions.check;
  example.questions.claims = original.questions.claims;
  if (example.family) throw InputError("invalid evidence: a counterexample must be one instance");
  if (verdict_alone(example, control) != Verdict::refuted)
    throw InputError("invalid evidence: the counterexample does not refute " + in_quotes(id));
  return example;
}

}  // namespace

Range wanted_range(const Family& family, const std::optional<Shard>& shard) {
  const std::uint64_t size = std::min(at_most_instances(family.size()), kMostInstances - 1);
  if (!shard) return {0, size};
  if (family.size() != size)
    throw InputError(
        "this family is too large to number its instances; sample it with 'random: N'");
  return shard->of(size);
}

void require_start_of(Range range, const Family& family, const std::optional<Shard>& shard) {
  const Range wanted = wanted_range(family, shard);
  if (range.begin != wanted.begin || range.end > wanted.end) {
    throw InputError("invalid evidence: its range is not the start of the family or of its shard");
  }
}

Instance restricted_to(Instance instance, const std::string& id) {
  std::erase_if(instance.questions.claims, [&](const Claim& claim) { return claim.id != id; });
  instance.questions.check.emplace();
  if (instance.questions.claims.empty()) instance.questions.check->push_back({id, {}});
  instance.title.clear();
  return instance;
}

Verdict verdict_alone(const Instance& instance, const Control& control) {
  return Examination(instance, control).judge(0, Judgement::Detail::terse).verdict;
}

Integer unreached(const Family& family, const SweepEvidence& evidence) {
  const Integer wanted =
      evidence.shard ? wanted_range(family, evidence.shard).size() : family.size();
  return wanted - evidence.tally.range.size();
}

std::vector<Ruling> rule_on_sweep(const Family& family, SweepEvidence& evidence,
                                  const Control& control) {
  const Integer missing = unreached(family, evidence);
  std::vector<Ruling> rulings;
  std::map<std::string, Instance> counterexamples;
  for (const Sweeper sweeper(family, control); const std::string& id : sweeper.ids()) {
    const StatementTally& tally = evidence.tally.statements.at(rulings.size());
    const auto member = [&](std::uint64_t number) {
      return restricted_to(instance_at(family, number), id);
    };
    Ruling& ruling = rulings.emplace_back(Ruling{id, Judgement(), std::array<Integer, 4>()});
    std::ranges::copy(tally.counts, ruling.counts->begin());
    ruling.counts->at(static_cast<std::size_t>(Verdict::undecided)) += missing;
    Judgement& judgement = ruling.judgement;
    judgement.verdict =
        missing.is_zero() ? highest(tally) : std::max(highest(tally), Verdict::undecided);
    judgement.scope = tally.details.value().scope;
    if (judgement.verdict == Verdict::refuted)
      counterexamples[id] = checked_counterexample(id, member(tally.example), evidence, control);
    if (!tally.tightest || !missing.is_zero()) continue;
    judgement.show("equalities", tally.equalities);
    judgement.show("least_slack", slack_on(member(*tally.tightest), control));
  }
  evidence.counterexamples = std::move(counterexamples);
  return rulings;
}

}  // namespace exactinfo
