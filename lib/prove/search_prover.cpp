#include "lib/prove/search_prover.hpp"

#include "lib/prove/decoders/box_search.hpp"
#include "lib/prove/decoders/pair_search.hpp"
#include "lib/prove/encoders/encoder_search.hpp"

namespace exactinfo {

void SearchProver::prove(LatentProof& proof) {
  latents_.prove(proof, !is_named || is_named(proof.name()));
}

const PairClass& SearchProver::pairs() {
  return pairs_ ? *pairs_ : pairs_.emplace(instance_, *this);
}

EncoderEvidence SearchProver::propose_for_encoders(EncoderGoal goal) {
  Profile reference(pairs(), *pairs().encoders().back().table);
  const EncoderQuestion question(goal, instance_, reference.loss().value, digits_);
  if (instance_.classes->has_free_decoders()) {
    const bool is_wanted = !is_named || is_named(name(goal));
    const bool is_verdict = goal == margin_goal(instance_.tolerance.distance);
    const BoxEffort effort{.work = is_wanted ? work_if_named : 1,
                           .sign_work = is_verdict ? sign_work : 0,
                           .time_share = is_verdict || is_wanted ? 0.55 : 0.25};
    BoxResult result = search_boxes(pairs(), question, effort, schedule_);
    is_short_of_work_ = is_short_of_work_ || (is_wanted && result.is_short_of_work);
    return std::move(result.evidence);
  }
  EncoderEvidence found = search_encoders(pairs(), question, schedule_);
  // least_delta decides no verdict, so its walk gets about a second and then settles for bounds.
  if (goal == EncoderGoal::least_delta) found.quota = std::int64_t{1} << 24;
  return found;
}

// Each proposal goes into the certificate, which a quantifier over many encoders would swamp.
PairEvidence SearchProver::propose_pair(const Table& encoder) {
  constexpr std::size_t kMostProposals = 4096;
  std::vector<Integer> key(encoder.weights().begin(), encoder.weights().end());
  if (const auto known = proposed_pairs_.find(key); known != proposed_pairs_.end())
    return known->second;
  if (proposed_pairs_.size() == kMostProposals) return {};
  const EncoderQuestion question(EncoderGoal::min_loss, instance_, 0, digits_);
  // The best encoder of a search that was stopped is still worth its pair.
  return proposed_pairs_[std::move(key)] = search_pair(pairs(), encoder, question.width_bits, {});
}

}  // namespace exactinfo
