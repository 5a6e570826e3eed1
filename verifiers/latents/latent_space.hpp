#pragma once

#include "lib/information/hard_latent.hpp"

namespace exactinfo {

/// A latent with its verified point.
struct Member {
  Latent labels;
  Point point;
  bool good;
};

/// The hard latents of a problem that has a source and a strategy. It refers to the instance.
class LatentSpace {
 public:
  explicit LatentSpace(const LatentProblem& problem);

  const Setting& setting() const { return problem_.setting; }
  bool is_listed() const { return !problem_.latents.listed.empty(); }
  const std::vector<ListedLatent>& listed() const { return problem_.latents.listed; }
  const std::optional<Rational>& budget() const { return problem_.latents.budget; }
  bool has_measure() const { return !problem_.pricing.measures.empty(); }
  const Source& source() const { return *setting().source; }
  const Latent& strategy() const { return *setting().strategy; }
  std::size_t labels() const { return setting().labels.size; }
  const Complexity& complexity() const { return complexity_; }

  bool is_good(const Latent& latent) const { return canonical(latent, source()) == good_; }
  /// The first listed latent that is equivalent to this one, if any.
  const ListedLatent* listing(const Latent& latent) const;
  /// By the measure alone.
  Rational measured_cost(const Latent& latent) const;
  /// With the listed cost, where there is one.
  Point point(const Latent& latent) const;

 private:
  LatentProblem problem_;
  Complexity complexity_;
  Latent good_;
  std::map<Latent, const ListedLatent*> listings_;
};

}  // namespace exactinfo
