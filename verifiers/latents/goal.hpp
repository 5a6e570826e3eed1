#pragma once

// Every question about bad latents asks whether one lies in a region of the (C, I) plane.

#include "verifiers/latents/goal_kind.hpp"
#include "verifiers/latents/latent_space.hpp"

namespace exactinfo {

/// The points with reward·I - penalty·C above `level`, or on it too unless `strict`.
struct HalfPlane {
  Rational reward;
  Real penalty;
  Real level;
  bool strict = true;

  Real score(const Point& point) const;
  Truth admits(const Real& score) const;
};

/// An intersection of half-planes. The last is the one that a goal pushes on.
using Region = std::vector<HalfPlane>;

/// A request for any one bad latent in a region, perhaps of a special form.
struct LatentFilter {
  Region region;
  /// Must hold of the live cells of each input. It may not depend on which label is which.
  std::function<bool(const Latent&, std::span<const std::size_t>)> at_each_input;
  /// Must hold of the whole latent.
  std::function<bool(const Latent&)> overall;
};

/// One optimisation over the bad latents.
class Goal {
 public:
  /// For beta >= 1, where there is no alpha, the margin is that of the loss itself.
  Goal(GoalKind kind, const LatentSpace& space, Point reference);
  /// The greatest score in `objective`, whose level is not used, within the constraints.
  Goal(Region constraints, HalfPlane objective, const LatentSpace& space);
  /// Any such latent is best. It refers to `wanted`.
  Goal(const LatentFilter& wanted, const LatentSpace& space);

  const LatentFilter* wanted() const { return wanted_; }
  /// Whether the latent has the form that is wanted, if any is.
  bool has_form(const Latent& latent) const;
  /// Where a latent must lie to beat `best`; nothing if only a negative cost could.
  std::optional<Region> better_than(const std::optional<Point>& best) const;
  /// The goal's quantity, if `best` is the optimum.
  Real value(const std::optional<Point>& best) const;
  /// The quantity as far as it is known if `best` is merely the best so far, and no better latent
  /// scores above `ceiling` in the objective, and none costs less than `least_cost`.
  Real bounds(const std::optional<Point>& best, const Real& ceiling, const Real& least_cost) const;

 private:
  bool is_slope() const { return kind_ == GoalKind::alpha_minus || kind_ == GoalKind::alpha_plus; }
  Real value_at(const Real& score) const;
  HalfPlane cheaper_than(const Rational& cost) const;
  HalfPlane above_line(const Real& slope) const;

  GoalKind kind_ = GoalKind::budget;
  const LatentSpace& space_;
  const LatentFilter* wanted_ = nullptr;
  Point reference_;
  Region constraints_;
  HalfPlane objective_;
  Rational half_step_;  ///< No two costs differ by less than twice this, unless they are equal.
};

/// The best bad latent met so far for a goal.
class Incumbent {
 public:
  explicit Incumbent(const Goal& goal) : goal_(&goal), region_(goal.better_than(std::nullopt)) {}

  /// Takes a bad latent if it is strictly better, and says whether it did.
  bool offer(const Latent& latent, const Point& point);
  /// Takes the other's latent if it is better, and shares in its doubt.
  void merge(const Incumbent& other);

  const Goal& goal() const { return *goal_; }
  const std::optional<Latent>& latent() const { return latent_; }
  const std::optional<Point>& point() const { return point_; }
  const std::optional<Region>& region() const { return region_; }
  /// Whether some offer could be neither taken nor refused.
  bool in_doubt() const { return in_doubt_; }

 private:
  const Goal* goal_;
  std::optional<Latent> latent_;
  std::optional<Point> point_;
  std::optional<Region> region_;
  bool in_doubt_ = false;
};

}  // namespace exactinfo
