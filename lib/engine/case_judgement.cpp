#include "lib/engine/case_judgement.hpp"

#include <algorithm>

#include "lib/diagnose/diagnosis.hpp"
#include "lib/engine/expectations.hpp"
#include "lib/prove/search_prover.hpp"
#include "verifiers/certificate/stored_prover.hpp"
#include "verifiers/sweep/sweeper.hpp"

namespace exactinfo {
namespace {

/// Searches only for what the certificate has not settled.
class ReusingProver final : public SearchProver {
 public:
  ReusingProver(const Instance& instance, const Schedule& schedule, const Evidence& evidence)
      : SearchProver(instance, schedule, evidence.digits), evidence_(evidence) {}

  void prove(LatentProof& proof) override {
    const auto stored = evidence_.latents.find(proof.name());
    if (stored != evidence_.latents.end() && stored->second.complete)
      return StoredProver(evidence_).prove(proof);
    SearchProver::prove(proof);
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
  return conclude_sweep(family, std::move(whole));
}

}  // namespace

std::vector<Failure> judge_by_case(const Case& input, std::span<const Checked* const> certificates,
                                   const Options& options) {
  const Instance& instance = input.instance;
  Names names(instance);
  const Agenda agenda(instance, names);
  for (const Checked* certificate : certificates) {
    if (std::ranges::equal(certificate->conclusions.results, agenda.ids(), {}, &Result::id))
      continue;
    return {{Status::failed, printable(certificate->path + ": its statements are not those of " +
                                       input.path + "; verify the case again")}};
  }
  Conclusions conclusions = certificates[0]->conclusions;
  if (conclusions.evidence.sweep && conclusions.evidence.sweep->shard)
    conclusions = of_whole_family(*instance.family, certificates);
  const Expectations expectations(input, agenda, names);
  const Schedule control = options.start();
  Limits limits(control);
  ReusingProver prover(instance, control, conclusions.evidence);
  Facts facts(instance, control, prover);
  const auto find_causes = [&] { conclusions.causes = diagnose(facts, conclusions, control); };
  if (expectations.asks_for_causes() && !limits.attempt(find_causes))
    facts.recover_from_cancellation();
  return expectations.failures(conclusions, facts, limits);
}

}  // namespace exactinfo
