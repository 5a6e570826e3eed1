#pragma once

#include "lib/information/hard_latent.hpp"

namespace exactinfo {

/// A latent with its verified point.
struct Member {
  Latent labels;
  Point point;
  bool good;
};

/// The hard latents of an instance that has a source and a strategy. It refers to the instance.
class LatentSpace {
 public:
  explicit LatentSpace(const Instance& instance);

  const Instance& instance() const { return instance_; }
  const Source& source() const { return *instance_.source; }
  const Latent& strategy() const { return *instance_.strategy; }
  std::size_t labels() const { return instance_.labels.size; }
  const Complexity& complexity() const { return complexity_; }

  bool is_good(const Latent& latent) const { return canonical(latent, source()) == good_; }
  /// The first listed latent that is equivalent to this one, if any.
  const ListedLatent* listing(const Latent& latent) const;
  /// By the measure alone.
  Rational measured_cost(const Latent& latent) const;
  /// With the listed cost, where there is one.
  Point point(const Latent& latent) const;

 private:
  const Instance& instance_;
  Complexity complexity_;
  Latent good_;
  std::map<Latent, const ListedLatent*> listings_;
};

}  // namespace exactinfo
