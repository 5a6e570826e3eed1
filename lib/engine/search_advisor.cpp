#include "lib/engine/search_advisor.hpp"

#include "lib/search/encoder_search.hpp"
#include "lib/search/planner.hpp"
#include "lib/search/rivals.hpp"

namespace exactinfo {

LatentHint SearchAdvisor::advise(std::string_view /*goal*/) { return {likely_rivals(instance_)}; }

std::optional<EncoderEvidence> SearchAdvisor::advise_encoders(EncoderGoal goal) {
  const PairClass pairs(instance_);
  Profile reference(pairs, *pairs.encoders().back().table);
  return search_encoders(pairs, {goal, instance_, reference.loss().value, digits_}, control_);
}

std::pair<std::optional<Latent>, Plan> SearchAdvisor::plan(std::string_view goal,
                                                           const LatentTables& tables,
                                                           const Incumbent& best, Patience patience,
                                                           const Control& control) {
  Incumbent own = best;
  // At up to 7 bytes each, this many leave a certificate small enough to be read back.
  std::size_t room = 14'000'000;
  std::size_t& held = messages_[std::string(goal)];
  held = 0;
  for (const auto& [other, count] : messages_) room -= count;
  Plan steps = make_plan(tables, own, patience, room, control, goal);
  for (const auto& step : steps) held += step.messages.size();
  return {own.latent(), std::move(steps)};
}

}  // namespace exactinfo
