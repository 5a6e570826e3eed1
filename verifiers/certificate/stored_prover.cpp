#include "verifiers/certificate/stored_prover.hpp"

#include "verifiers/latents/latent_proof.hpp"

namespace exactinfo {

void StoredProver::prove(LatentProof& proof) {
  const auto stored = evidence_.latents.find(proof.name());
  if (stored == evidence_.latents.end()) return;
  const auto& [witness, complete, plan] = stored->second;
  const Control& control = proof.latents().control();
  if (witness) proof.offer(*witness);
  if (complete || !plan.empty())
    proof.follow(plan.empty() ? Plan{{PlanStep::Kind::short_walk}} : plan, kNoQuota, control);
  if (control.stopped()) return;

  const std::string lead = "invalid evidence: for " + proof.name();
  const Source& source = proof.latents().space().source();
  if (proof.best().latent() != (witness ? canonical(*witness, source) : std::optional<Latent>()))
    throw InputError(lead + ", the witness is not the best bad latent");
  if (complete && !proof.is_closed())
    throw InputError(lead + ", the plan does not cover the class");
}

EncoderEvidence StoredProver::propose_for_encoders(EncoderGoal goal) {
  const auto stored = evidence_.encoders.find(goal);
  if (stored == evidence_.encoders.end())
    throw InputError("there is no evidence for " + std::string(name(goal)));
  return stored->second;
}

PairEvidence StoredProver::propose_pair(const Table& encoder) {
  for (const auto& [stored, found] : evidence_.best_pairs) {
    if (std::ranges::equal(stored.weights(), encoder.weights())) return found;
  }
  return {};
}

}  // namespace exactinfo
