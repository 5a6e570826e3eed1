#include "lib/measure/goal.hpp"

#include "lib/measure/entropy.hpp"
#include "lib/number/compare.hpp"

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

Goal::Goal(GoalKind kind, const LatentSpace& space, Point reference)
    : kind_(kind), space_(space), reference_(std::move(reference)) {
  const Instance& instance = space.instance();
  const auto alpha = instance.alpha();
  objective_ = alpha ? HalfPlane{1, *alpha, 0} : HalfPlane{1 - instance.beta, instance.lambda, 0};
  if (instance.latents.empty()) half_step_ = space.complexity().step().value_or(0) / 2;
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
  if (wanted_ != nullptr) return best ? std::nullopt : std::optional(wanted_->region);
  Region region;
  switch (kind_) {
    case GoalKind::margin:
      if (best) region.push_back({objective_.reward, objective_.penalty, objective_.score(*best)});
      break;
    case GoalKind::b_bad:
      if (best && best->cost.is_zero()) return std::nullopt;
      region.push_back({1, 0, reference_.information, false});
      if (best) region.push_back(cheaper_than(best->cost));
      break;
    case GoalKind::alpha_minus:
      region = {{0, -1, reference_.cost + half_step_}, above_line(0)};
      if (best) region.push_back(above_line(value(best)));
      break;
    case GoalKind::alpha_plus:
      if (reference_.cost.is_zero()) return std::nullopt;
      region.push_back(cheaper_than(reference_.cost));
      if (!best) break;
      // Left of the strategy, a falling line lies above the level one, which is easier to bound.
      if (less(value(best), 0).is_true()) region.push_back(above_line(0));
      region.push_back(above_line(value(best)));
      break;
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

Real Goal::value(const std::optional<Point>& best) const {
  if (!best) return kind_ == GoalKind::alpha_minus ? 0 : Real::infinity();
  if (kind_ == GoalKind::margin) return objective_.score(reference_) - objective_.score(*best);
  if (kind_ == GoalKind::b_bad) return best->cost;
  return (1 / (best->cost - reference_.cost)) * (best->information - reference_.information);
}

Real Goal::bounds(const std::optional<Point>& best) const {
  const Real attained = simplified(value(best));
  if (kind_ == GoalKind::alpha_minus) return Real::between(attained, Real::infinity());
  if (kind_ == GoalKind::alpha_plus) return Real::between(Real::infinity(-1), attained);
  Point ideal;  // No latent scores more, or costs less.
  if (kind_ == GoalKind::margin && objective_.reward.sign() > 0) {
    ideal.information = most_information(space_.source(), space_.labels(), space_.instance().unit);
  }
  return Real::between(simplified(value(ideal)), attained);
}

bool Incumbent::offer(const Latent& latent, const Point& point) {
  if (!region_ || !goal_->has_form(latent)) return false;
  Truth inside = Truth::of(true);
  for (const auto& plane : *region_) {
    if (inside.may_be_true()) inside = inside & plane.admits(plane.score(point));
  }
  in_doubt_ = in_doubt_ || inside.is_unknown();
  if (!inside.is_true()) return false;
  latent_ = latent;
  point_ = point;
  region_ = goal_->better_than(point_);
  return true;
}

void Incumbent::merge(const Incumbent& other) {
  in_doubt_ = in_doubt_ || other.in_doubt_;
  if (other.latent_ && other.latent_ != latent_) offer(*other.latent_, *other.point_);
}

}  // namespace exactinfo
