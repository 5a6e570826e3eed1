#include "lib/number/functions.hpp"
#include "verifiers/statements/statements.hpp"

namespace exactinfo {

namespace {

/// Finds the minimisers among the members, with none of the machinery behind the margin.
Truth only_near_encoders_win(ProfiledClass& classes) {
  const Instance& instance = classes.instance();
  Real least = Real::infinity();
  for (auto& member : classes.members()) least = min(least, member.profile.loss().value);
  Truth all_near = Truth::of(true);
  for (auto& member : classes.members()) {
    Profile& profile = member.profile;
    const Truth wins = at_most(profile.loss().value, least);
    if (!wins.is_false())
      all_near =
          all_near & implies(wins, less(profile.distance(instance.distance), *instance.delta));
  }
  return all_near;
}

}  // namespace

/// q* is in the class, and beats every bad encoder. A minimising triple's encoder minimises the
/// profiled loss, so one conclusion covers both.
void profiled_recovery(ProfiledClass& classes, Finding& finding) {
  const Instance& instance = classes.instance();
  if (!finding.assume(Truth::of(instance.beta < 1), "beta < 1")) return;
  const Real& own = finding.show("strategy_loss", classes.reference().loss().value);
  if (!finding.assume(less(own, Real::infinity()), "the strategy has a finite loss with some pair"))
    return;

  const EncoderGoal goal = margin_goal(instance.distance);
  finding.show("delta", *instance.delta);
  const Real margin = finding.show(name(goal), classes.margin(instance.distance));
  if (finding.is_full()) {
    const Distance other = instance.distance == Distance::weak ? Distance::strong : Distance::weak;
    finding.show("min_loss", classes.min_loss());

    finding.show("least_delta", classes.least_delta());
    finding.show(name(margin_goal(other)), classes.margin(other));
    for (const EncoderGoal shown : {goal, EncoderGoal::min_loss})
      classes.show_witness(finding, shown);
  }
  if (!finding.assume(less(0, margin), std::string(name(goal)) + " > 0")) return;

  finding.cover(Population::encoders, true);
  if (classes.is_enumerable()) {
    if (finding.is_full()) finding.explain("minimisers found directly among " + classes.coverage());
    finding.conclude(only_near_encoders_win(classes), "every minimiser has d < delta");
    return;
  }
  finding.explain(
      "follows from certified bounds over the class; checked on the best encoder found");
  finding.conclude(classes.recovers(), "every minimiser has d < delta");
  if (const Real distance = classes.witness_distance(); distance.is_finite()) {
    finding.conclude(less(distance, *instance.delta), "the best encoder found has d < delta");
  }
}

}  // namespace exactinfo
