#include "lib/engine/search_advisor.hpp"

#include "lib/search/encoder_search.hpp"
#include "lib/search/rivals.hpp"

namespace exactinfo {

LatentHint SearchAdvisor::advise(GoalKind /*goal*/) { return {likely_rivals(instance_)}; }

std::optional<EncoderEvidence> SearchAdvisor::advise_encoders(EncoderGoal goal) {
  const PairClass pairs(instance_);
  Profile reference(pairs, *pairs.encoders().back().table);
  return search_encoders(pairs, {goal, instance_, reference.loss().value, digits_}, control_);
}

}  // namespace exactinfo
