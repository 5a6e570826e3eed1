#include "lib/engine/case_judgement.hpp"

#include <algorithm>

#include "lib/engine/expectations.hpp"
#include "lib/engine/search_advisor.hpp"
#include "lib/engine/stored_advisor.hpp"
#include "verifiers/sweep/sweep_conclusions.hpp"
#include "verifiers/sweep/sweeper.hpp"

namespace exactinfo {
namespace {

/// Searches only for what the certificate has not settled.
class ReusingAdvisor final : public SearchAdvisor {
 public:
  ReusingAdvisor(const Instance& instance, const Control& control, const Evidence& evidence)
      : SearchAdvisor(instance, control, evidence.digits), evidence_(evidence) {}

  LatentHint advise(std::string_view goal) override {
    const auto stored = evidence_.latents.find(goal);
    const bool is_settled = stored != evidence_.latents.end() && stored->second.complete;
    return is_settled ? StoredAdvisor(evidence_).advise(goal) : SearchAdvisor::advise(goal);
  }

 private:
  const Evidence& evidence_;
};

Conclusions of_whole_family(const Family& family, std::span<const Checked* const> shards) {
  std::vector<const SweepEvidence*> parts;
  for (const Checked* shard : shards) parts.push_back(&*shard->conclusions.evidence.sweep);
  std::ranges::sort(parts, {}, [](const SweepEvidence* part) { return part->tally.range.begin; });
  const Control control;
  Sweeper sweeper(family, control);
  SweepEvidence whole{std::nullopt, sweeper.nothing_at(0), {}};
  for (const SweepEvidence* part : parts) {
    if (part->tally.range.size() > 0) sweeper.append(whole.tally, part->tally);
    whole.counterexamples.insert(part->counterexamples.begin(), part->counterexamples.end());
  }
  return conclude_sweep(family, std::move(whole), control);
}

}  // namespace

std::vector<Failure> judge_by_case(const Case& input, std::span<const Checked* const> certificates,
                                   const Options& options) {
  const Instance& instance = input.instance;
  Conclusions conclusions = certificates[0]->conclusions;
  if (conclusions.evidence.sweep && conclusions.evidence.sweep->shard)
    conclusions = of_whole_family(*instance.family, certificates);

  Names names(instance);
  const Agenda agenda(instance, names);
  const Expectations expectations(input, agenda, names);
  const Control control = options.start();
  Limits limits(control);
  ReusingAdvisor advisor(instance, control, conclusions.evidence);
  Subject subject(instance, control, advisor);
  const auto find_causes = [&] {
    conclusions.causes = diagnose(subject, conclusions, SearchAdvisor::factory(control));
  };
  if (expectations.asks_for_causes() && !limits.attempt(find_causes))
    subject.recover_from_cancellation();
  return expectations.failures(conclusions, subject, limits);
}

}  // namespace exactinfo
