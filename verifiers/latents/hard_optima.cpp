// The part of HardClass that finds and verifies optima.

#include "lib/base/cancellation.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/outward.hpp"
#include "verifiers/latents/cover.hpp"
#include "verifiers/latents/hard_class.hpp"

namespace exactinfo {
namespace {

/// By Patience: about half a second, about four, and no limit.
constexpr std::array<std::uint64_t, 3> kWalkQuotas{128 * kShortWalk, 1024 * kShortWalk, 0};
constexpr std::int64_t kMarginBits = 64;
/// A search that was stopped may go on this long, to finish the step that gives it a bound.
constexpr std::chrono::milliseconds kOvertimeOfSearch(600);
constexpr std::int64_t kMostWalkedFirst = std::int64_t{1} << 32;

bool has_messages(const Plan& plan) {
  return std::ranges::any_of(plan, [](const PlanStep& step) {
    return step.kind == PlanStep::Kind::split || !step.messages.empty();
  });
}

}  // namespace

// With a positive margin, or its rival, the statement about slopes is settled without their exact
// values. And where a rival is as informative as the strategy at no more cost, they are knapsack
// problems of no interest.
Patience HardClass::patience_for(GoalKind goal) {
  if (goal == GoalKind::margin || is_enumerable_ || advisor_.insists_on(name(goal)))
    return Patience::full;
  const bool has_twin =
      space_.complexity().ignores_alignment() && space_.source().live_inputs().size() > 1;
  const bool is_hopeless = has_twin || std::ranges::any_of(optima_, [&](const auto& known) {
                             return is_as_good_for_less(known.second);
                           });
  return is_hopeless ? Patience::brief : Patience::moderate;
}

bool HardClass::is_as_good_for_less(const Optimum& found) const {
  return found.witness && found.witness->point.cost <= strategy_.point.cost &&
         at_most(strategy_.point.information, found.witness->point.information).is_true();
}

// Every bad latent has I - I_star <= alpha·(C - C_star) - margin. So if the margin is positive,
// each of the three lies at least this far from alpha, or from C_star, as 0 <= C <= most.
Real HardClass::implied_by_margin(GoalKind goal) {
  Real nothing = Real::infinity(goal == GoalKind::alpha_minus ? 1 : -1);
  const auto alpha = instance().alpha();
  if (!alpha || !optima_.contains(GoalKind::margin) || !tables_ || !*tables_ ||
      goal == GoalKind::budget)
    return nothing;
  const Real margin = rounded_down(optimum(GoalKind::margin).value, kMarginBits);
  if (!margin.is_constant() || margin.constant().sign() <= 0) return nothing;
  const Rational& own = strategy_.point.cost;
  if (goal == GoalKind::b_bad) return alpha->is_zero() ? Real::infinity() : own + (margin / *alpha);
  if (goal == GoalKind::alpha_plus) return *alpha + (margin / own);
  const Rational most = Rational::power_of_two(LatentTables::kCostRange - (*tables_)->cost_bits());
  return max(0, *alpha - (margin / most));
}

const Optimum& HardClass::optimum(GoalKind goal) {
  if (const auto known = optima_.find(goal); known != optima_.end()) return known->second;
  std::vector<Member> seeds;
  for (const auto& [other, found] : optima_) {
    if (found.witness && !are_goals_isolated_) seeds.push_back(*found.witness);
  }
  const Goal problem(goal, space_, strategy_.point);
  const Patience patience = patience_for(goal);
  Optimum found = solve(std::string(name(goal)), problem, seeds, patience);
  // Only now is it known whether a verdict hangs on B_bad, which then gets all the effort.
  if (goal == GoalKind::b_bad && patience == Patience::moderate && !found.complete &&
      !is_as_good_for_less(found) &&
      !less(instance().budget.value_or(strategy_.point.cost), implied_by_margin(goal)).is_true()) {
    if (found.witness) seeds.push_back(*found.witness);
    found = solve(std::string(name(goal)), problem, seeds, Patience::full);
  }
  if (!found.complete && goal != GoalKind::margin && goal != GoalKind::budget &&
      !are_goals_isolated_) {
    Real narrowed = narrowed_by_margin(goal, problem, found);
    unaided_values_[goal] = std::exchange(found.value, std::move(narrowed));
  }
  return optima_.emplace(goal, std::move(found)).first->second;
}

Real HardClass::narrowed_by_margin(GoalKind kind, const Goal& goal, const Optimum& found) {
  const Real implied = implied_by_margin(kind);
  const Real attained =
      simplified(goal.value(found.witness ? std::optional(found.witness->point) : std::nullopt));
  if (kind == GoalKind::alpha_minus) return Real::between(attained, implied);
  return Real::between(max(implied, rounded_down(found.value, kMarginBits)), attained);
}

void HardClass::isolate_goals() {
  are_goals_isolated_ = true;
  for (const auto& [goal, value] : unaided_values_) optima_.at(goal).value = value;
}

// Making the tables prices every row and every pair of rows, and refuses a negative cost.
bool HardClass::has_no_negative_cost() const {
  return (tables_ && *tables_) || space_.complexity().is_never_negative();
}

Optimum HardClass::solve(const std::string& name, const Goal& goal, std::span<const Member> seeds,
                         Patience patience) {
  Incumbent best(goal);
  for (const auto& seed : seeds) best.offer(canonical(seed.labels, space_.source()), seed.point);
  LatentEvidence evidence;
  const Coverage coverage = cover(name, best, patience, evidence.plan);
  evidence.complete = coverage.complete && !best.in_doubt();
  evidence.witness = best.latent();
  Optimum result{std::nullopt, evidence.complete, goal.value(best.point())};
  if (!evidence.complete) {
    result.value = goal.bounds(best.point(), best.in_doubt() ? Real::infinity() : coverage.ceiling,
                               is_listed() || has_no_negative_cost() ? 0 : Real::infinity(-1));
  }
  if (best.latent())
    result.witness = {*best.latent(), *best.point(), space_.is_good(*best.latent())};
  evidence_[name] = std::move(evidence);
  return result;
}

Coverage HardClass::cover(const std::string& name, Incumbent& best, Patience patience, Plan& plan) {
  if (is_listed()) {
    for (const auto& listed : members()) {
      if (!listed.good) best.offer(listed.labels, listed.point);
    }
    return {};
  }
  LatentHint hint = advisor_.advise(name);
  for (const auto& rival : hint.rivals) {
    if (!best.latent() || !control_.stopped() || hint.final_plan) offer(rival, best);
  }
  if (count_ == 1 || (!best.region() && has_no_negative_cost())) return {};
  if (hint.is_untried) return {false, Real::infinity()};
  if (hint.final_plan) return cover_by_tables(name, best, patience, std::move(hint), plan);

  try {
    const CancellationScope scope(
        [&](std::size_t /*bytes*/) { return overtime_.elapsed() > kOvertimeOfSearch; });
    return cover_by_tables(name, best, patience, std::move(hint), plan);
  } catch (const Cancelled&) {
    plan.clear();
  } catch (const std::bad_alloc&) {
    plan.clear();
  }
  if (!tables_) {
    tables_ = nullptr;
    was_cut_short_ = true;
  }
  if (!best.region() && has_no_negative_cost()) return {};
  if (*tables_) plan = {{PlanStep::Kind::open}};
  return {false, Real::infinity()};
}

void HardClass::offer(const Latent& rival, Incumbent& best) const {
  const bool fits =
      rival.size() == space_.source().cells() && std::ranges::max(rival) < space_.labels();
  if (fits && !space_.is_good(rival))
    best.offer(canonical(rival, space_.source()), space_.point(rival));
}

Coverage HardClass::cover_by_tables(const std::string& name, Incumbent& best, Patience patience,
                                    LatentHint hint, Plan& plan) {
  if (!tables_) tables_ = LatentTables::make(space_, control_.threads);
  if (!*tables_) return {false, Real::infinity()};
  // Such tables have no value for the strategy's bad labellings, which all share its point.
  if ((*tables_)->partitions_only() && (*tables_)->sites().size() > 1)
    offer(misaligned(space_.strategy(), space_.source()), best);
  if (!best.region()) return {};
  if (!hint.final_plan) return search(name, best, patience, plan);
  plan = std::move(*hint.final_plan);
  return follow(plan, **tables_, best, {true}, control_, name);
}

Coverage HardClass::search(const std::string& name, Incumbent& best, Patience patience,
                           Plan& plan) {
  const LatentTables& tables = **tables_;
  if (Walk(tables, control_).cover({tables.domains()}, {}, best, kShortWalk)) return {};
  // Where messages are weak, as under router-tv, a small class is walked sooner than planned.
  if (count_latents(space_.source(), space_.labels(), kMostWalkedFirst) <= kMostWalkedFirst &&
      best.region()) {
    plan = {{PlanStep::Kind::long_walk}};
    if (follow(plan, tables, best, {false, kWalkQuotas[0]}, control_, name).complete) return {};
  }
  // The margin is the answer itself, and may take all the time. Any other goal leaves half for the
  // rest.
  Control control = control_;

  if (const auto now = Control::Clock::now(); name != "margin" && control.deadline > now)
    control.deadline = now + ((control.deadline - now) / 2);
  while (best.region()) {
    auto [rival, steps] = advisor_.plan(name, tables, best, patience, control);
    if (rival && !space_.is_good(*rival)) best.offer(*rival, space_.point(*rival));
    if (!best.region()) break;
    const auto planned_for = best.latent();
    plan = std::move(steps);
    Coverage coverage =
        follow(plan, tables, best, {false, kWalkQuotas.at(static_cast<std::size_t>(patience))},
               control, name);
    // An unfinished tree bounds any goal but the margin hardly better than its root does.
    if (!coverage.complete && name != "margin" && plan.size() > 2 && best.latent() == planned_for) {
      plan = {std::move(plan[0]), {PlanStep::Kind::open}};
      return follow(plan, tables, best, {false}, control, name);
    }
    // Messages, and the bounds of open boxes, belong to the incumbent that they were made for.
    if (best.region() &&
        (best.latent() == planned_for || (coverage.complete && !has_messages(plan))))
      return coverage;
    if (best.region() && !coverage.complete && (patience != Patience::full || control.stopped())) {
      // One bound against the latest incumbent, with no walk after it that could improve on that.
      control.deadline = {};
    }
  }
  plan.clear();
  return {};
}

std::optional<Member> HardClass::find(const Wanted& wanted) {
  const Goal goal(wanted, space_);
  Incumbent best(goal);
  for (const auto& known : members()) {
    if (!known.good) best.offer(known.labels, known.point);
  }
  if (!is_listed() && space_.labels() > 1 && space_.source().live_inputs().size() > 1) {
    const Latent twin = misaligned(space_.strategy(), space_.source());
    best.offer(twin, space_.point(twin));
  }
  if (!is_enumerable_ && tables_ && *tables_)
    cover_box(**tables_, {(*tables_)->domains(&wanted)}, best, kWalkQuotas[0] / 4, control_,
              "diagnosis");
  return best.latent() ? std::optional(Member{*best.latent(), *best.point(), false}) : std::nullopt;
}

}  // namespace exactinfo
