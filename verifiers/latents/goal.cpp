#include "verifiers/latents/goal.hpp"

#include "lib/information/entropy.hpp"
#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"

namespace exactinfo {

Real HalfPlane::score(const Point& point) const {
  Real total;
  total.add(reward, point.information);
  total.add(-point.cost, penalty);
  return total;
}

Truth HalfPlane::admits(const Real& score) const {
  return strict ? less(level, score) : at_most(level, score);
}

Goal::Goal(Region constraints, HalfPlane objective, const LatentSpace& space)
    : space_(space), constraints_(std::move(constraints)), objective_(std::move(objective)) {
  if (!space.is_listed()) half_step_ = space.complexity().step().value_or(0) / 2;
}

Goal::Goal(const LatentFilter& wanted, const LatentSpace& space) : Goal(wanted.region, {}, space) {
  wanted_ = &wanted;
}

Goal::Goal(GoalKind kind, const LatentSpace& space, Point reference) : Goal({}, {1, 0, 0}, space) {
  kind_ = kind;
  reference_ = std::move(reference);
  const Setting& setting = space.setting();
  switch (kind) {
    case GoalKind::margin:
      objective_ = setting.alpha() ? HalfPlane{1, *setting.alpha(), 0}
                                   : HalfPlane{1 - setting.beta, setting.lambda, 0};
      break;
    case GoalKind::b_bad:
      constraints_ = {{1, 0, reference_.information, false}};
      objective_ = {0, 1, 0};
      break;
    case GoalKind::alpha_minus:
      constraints_ = {{0, -1, reference_.cost + half_step_}, above_line(0)};
      break;
    case GoalKind::alpha_plus:
      constraints_ = {cheaper_than(reference_.cost)};
      break;
    case GoalKind::budget:
      constraints_ = {{0, 1, -*space.budget(), false}};
      break;
  }
}

// Where costs come in steps, moving the line by half a step keeps every point on its side, and
// leaves none on the line, where rounded bounds could not decide.
HalfPlane Goal::cheaper_than(const Rational& cost) const { return {0, 1, half_step_ - cost}; }

HalfPlane Goal::above_line(const Real& slope) const {
  HalfPlane plane{1, slope, 0};
  plane.level = plane.score(reference_);
  return plane;
}

std::optional<Region> Goal::better_than(const std::optional<Point>& best) const {
  if (kind_ == GoalKind::alpha_plus && reference_.cost.is_zero()) return std::nullopt;
  Region region = constraints_;
  if (!best) return region;
  if (wanted_ != nullptr) return std::nullopt;
  if (is_slope()) {
    // Left of the strategy, a falling line lies above the level one, which is easier to bound.
    if (less(value(best), 0).is_true()) region.push_back(above_line(0));
    region.push_back(above_line(value(best)));
  } else if (objective_.reward.is_zero() && equal(objective_.penalty, 1).is_true()) {
    if (best->cost.is_zero()) return std::nullopt;
    region.push_back(cheaper_than(best->cost));
  } else {
    region.push_back({objective_.reward, objective_.penalty, objective_.score(*best)});
  }
  return region;
}

bool Goal::has_form(const Latent& latent) const {
  if (wanted_ == nullptr) return true;
  const Source& source = space_.source();
  for (std::size_t x = 0; x < source.inputs() && wanted_->at_each_input; ++x) {
    if (!wanted_->at_each_input(latent, source.live_cells(x))) return false;
  }
  return !wanted_->overall || wanted_->overall(latent);
}

Real Goal::value_at(const Real& score) const {
  if (kind_ == GoalKind::margin) return objective_.score(reference_) - score;
  return kind_ == GoalKind::b_bad ? -score : score;
}

Real Goal::value(const std::optional<Point>& best) const {
  if (!is_slope()) return value_at(best ? objective_.score(*best) : Real::infinity(-1));
  if (!best) return kind_ == GoalKind::alpha_minus ? 0 : Real::infinity();
  return scaled(1 / (best->cost - reference_.cost), best->information - reference_.information);
}

Real Goal::bounds(const std::optional<Point>& best, const Real& ceiling,
                  const Real& least_cost) const {
  const Real attained = simplified(value(best));
  if (kind_ == GoalKind::alpha_minus) return Real::between(attained, Real::infinity());
  if (kind_ == GoalKind::alpha_plus) return Real::between(Real::infinity(-1), attained);
  Real ideal = -(objective_.penalty * least_cost);
  if (objective_.reward.sign() > 0)
    ideal.add(objective_.reward,
              most_information(space_.source(), space_.labels(), space_.setting().unit));
  const Real most = best ? min(ideal, max(ceiling, objective_.score(*best))) : ideal;
  const Real hoped = simplified(value_at(most));
  return kind_ == GoalKind::budget ? Real::between(attained, hoped)
                                   : Real::between(hoped, attained);
}

bool Incumbent::offer(const Latent& latent, const Point& point) {
  if (!region_ || !goal_->has_form(latent)) return false;
  Truth inside = Truth::of(true);
  for (const auto& plane : *region_) {
    if (inside.may_be_true()) inside = inside & plane.admits(plane.score(point));
  }
  in_doubt_ = in_doubt_ || inside.is_unknown();
  if (!inside.is_true()) return false;
  region_ = goal_->better_than(point);  // First, as it may be cancelled.
  latent_ = latent;
  point_ = point;
  return true;
}

void Incumbent::merge(const Incumbent& other) {
  in_doubt_ = in_doubt_ || other.in_doubt_;
  if (other.latent_ && other.latent_ != latent_) offer(*other.latent_, *other.point_);
}

}  // namespace exactinfo
