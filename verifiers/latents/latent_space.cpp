#include "verifiers/latents/latent_space.hpp"

#include <fmt/format.h>

namespace exactinfo {

LatentSpace::LatentSpace(const LatentProblem& problem)
    : problem_(problem),
      complexity_(problem.setting, problem.pricing),
      good_(canonical(strategy(), source())) {
  const auto cost_of = [&](const ListedLatent& latent) {
    return latent.cost ? *latent.cost : measured_cost(latent.labels);
  };
  for (const auto& latent : listed()) {
    const auto [known, is_new] = listings_.emplace(canonical(latent.labels, source()), &latent);
    if (is_new || cost_of(latent) == cost_of(*known->second)) continue;
    latent.place.fail(fmt::format(
        "latents {} and {} are equivalent (they differ only by a relabelling) but cost {} and {}; "
        "give them one cost, or remove one",
        in_quotes(known->second->name), in_quotes(latent.name), cost_of(*known->second).text(),
        cost_of(latent).text()));
  }
  if (is_listed() && listing(strategy()) == nullptr) {
    listed().front().place.fail(
        "'latents' must include the strategy; add a latent with the strategy's labels");
  }
}

const ListedLatent* LatentSpace::listing(const Latent& latent) const {
  if (listings_.empty()) return nullptr;
  const auto found = listings_.find(canonical(latent, source()));
  return found == listings_.end() ? nullptr : found->second;
}

Rational LatentSpace::measured_cost(const Latent& latent) const {
  return has_measure() ? latent_cost(complexity_, source(), latent, labels()) : 0;
}

Point LatentSpace::point(const Latent& latent) const {
  const ListedLatent* own = listing(latent);
  return {latent_information(source(), latent, labels(), setting().unit),
          own != nullptr && own->cost ? *own->cost : measured_cost(latent)};
}

}  // namespace exactinfo
