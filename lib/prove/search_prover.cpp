#include "lib/prove/search_prover.hpp"

#include "lib/prove/encoders/encoder_search.hpp"

namespace exactinfo {

void SearchProver::prove(LatentProof& proof) {
  latents_.prove(proof, !is_named || is_named(proof.name()));
}

EncoderEvidence SearchProver::propose_for_encoders(EncoderGoal goal) {
  const PairClass pairs(instance_);
  Profile reference(pairs, *pairs.encoders().back().table);
  EncoderEvidence found =
      search_encoders(pairs, {goal, instance_, reference.loss().value, digits_}, schedule_);
  // least_delta decides no verdict, so its walk gets about a second and then settles for bounds.
  if (goal == EncoderGoal::least_delta) found.quota = std::int64_t{1} << 24;
  return found;
}

}  // namespace exactinfo
