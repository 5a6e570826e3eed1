#include "verifiers/subject.hpp"

#include <fmt/format.h>

namespace exactinfo {

Subject::Subject(const Instance& instance, const Control& control, Advisor& advisor)
    : instance_(instance), control_(control), advisor_(advisor) {
  if (!instance.latents.empty()) latents();  // A faulty list is an error whatever is asked.
}

Triple& Subject::triple() {
  if (triple_) return *triple_;
  if (!instance_.q) {
    // With no strategy either, only X and Y can be asked about, and any encoder serves.
    reference_encoder_ = one_hot(instance_.strategy.value_or(Latent(instance_.source->cells())),
                                 instance_.labels.size);
  }
  return triple_.emplace(TripleParts{instance_, instance_.q ? *instance_.q : *reference_encoder_,
                                     instance_.r ? &instance_.r->table : nullptr,
                                     instance_.g ? &instance_.g->table : nullptr,
                                     [this](Triple& triple) { return cost_of(triple); }});
}

Rational Subject::cost_of(Triple& triple) {
  const auto& r = instance_.r;
  const auto& g = instance_.g;
  if ((r && r->cost) || (g && g->cost)) {
    return (r ? r->cost.value_or(0) : 0) + (g ? g->cost.value_or(0) : 0);
  }
  if (!instance_.latents.empty() && !instance_.q && !r && !g)
    return latents().strategy().point.cost;
  if (instance_.complexity.empty()) return 0;
  return Complexity(instance_.complexity, instance_.graph, *instance_.source)
      .cost(triple.router(), triple.decoder());
}

HardClass& Subject::latents() {
  return latents_ ? *latents_ : latents_.emplace(instance_, control_, advisor_);
}

Entropies& Subject::entropies() {
  if (!instance_.joint) return triple();
  return joint_ ? *joint_ : joint_.emplace(instance_.joint->law, instance_.unit);
}

Evidence Subject::evidence() const {
  Evidence result;
  if (latents_) result.latents = latents_->evidence();
  return result;
}

std::vector<std::string> Subject::shortfalls() const {
  std::vector<std::string_view> unfinished;
  const Evidence used = evidence();
  for (const auto& [goal, found] : used.latents) {
    if (!found.complete) unfinished.push_back(name(goal));
  }
  if (unfinished.empty()) return {};
  return {fmt::format("only bounds on {}: {}", fmt::join(unfinished, ", "),
                      latents_->is_too_large()
                          ? "the class is too large to walk, so more time would not help"
                          : "the walk was stopped; a longer --time-limit may finish it")};
}

}  // namespace exactinfo
