#include "lib/prove/latents/latent_search.hpp"

#include <algorithm>
#include <new>

#include "lib/base/cancellation.hpp"
#include "lib/number/compare.hpp"
#include "lib/prove/latents/rivals.hpp"
#include "verifiers/latents/cover.hpp"

namespace exactinfo {
namespace {

/// By SearchEffort: about half a second, about four, and no limit.
constexpr std::array<std::uint64_t, 3> kWalkQuotas{128 * kShortWalk, 1024 * kShortWalk, kNoQuota};
constexpr std::int64_t kMostWalkedFirst = std::int64_t{1} << 32;
/// At up to 7 bytes each, this many leave a certificate small enough to be read back.
constexpr std::size_t kMostMessagesInAll = 14'000'000;
/// A search that was stopped may go on this long, to finish the step that gives it a bound.
constexpr std::chrono::milliseconds kOvertimeOfSearch(400);

bool has_messages(const Plan& plan) {
  return std::ranges::any_of(plan, [](const PlanStep& step) {
    return step.kind == PlanStep::Kind::split || !step.messages.empty();
  });
}

bool is_as_good_for_less(const Point& rival, const Point& strategy) {
  return rival.cost <= strategy.cost && at_most(strategy.information, rival.information).is_true();
}

// With a positive margin, or its rival, the statement about slopes is settled without their exact
// values. And where a rival is as informative as the strategy at no more cost, they are knapsack
// problems of no interest.
SearchEffort effort_for(const LatentProof& proof, bool is_wanted) {
  const HardClass& latents = proof.latents();
  const bool is_optional = proof.name() != "margin" && !proof.name().starts_with("frontier");
  if (!is_optional || is_wanted || latents.is_enumerable()) return SearchEffort::full;
  const LatentSpace& space = latents.space();
  const bool has_twin =
      space.complexity().ignores_alignment() && space.source().live_inputs().size() > 1;
  const bool is_hopeless =
      has_twin || std::ranges::any_of(latents.optima(), [&](const auto& known) {
        const auto& witness = known.second.witness;
        return witness && is_as_good_for_less(witness->point, latents.strategy().point);
      });
  return is_hopeless ? SearchEffort::brief : SearchEffort::moderate;
}

/// Whether `budget-interval` is still open after a search for B_bad that did not finish.
bool does_verdict_hang_on(LatentProof& proof) {
  HardClass& latents = proof.latents();
  const Point& strategy = latents.strategy().point;
  if (proof.name() != name(GoalKind::b_bad) || proof.is_closed()) return false;
  if (proof.best().point() && is_as_good_for_less(*proof.best().point(), strategy)) return false;
  const Rational budget = latents.space().budget().value_or(strategy.cost);
  return !less(budget, latents.implied_by_margin(GoalKind::b_bad)).is_true();
}

}  // namespace

void LatentSearch::prove(LatentProof& proof, bool is_wanted) {
  proof.offer_known();
  if (proof.latents().is_listed()) return;
  for (const Latent& rival : likely_rivals(proof.latents().setting())) {
    if (!proof.best().latent() || !schedule_.stopped()) proof.offer(rival);
  }
  const SearchEffort effort = effort_for(proof, is_wanted);
  attempt(proof, effort);
  if (effort == SearchEffort::moderate && !schedule_.stopped() && does_verdict_hang_on(proof))
    attempt(proof, SearchEffort::full);
}

void LatentSearch::attempt(LatentProof& proof, SearchEffort effort) {
  if (proof.is_closed()) return;
  if (overtime_.elapsed() > kOvertimeOfSearch) return proof.leave_open();
  try {
    const CancellationScope scope(
        [&](std::size_t /*bytes*/) { return overtime_.elapsed() > kOvertimeOfSearch; });
    search(proof, effort);
  } catch (const Cancelled&) {
    proof.leave_open();
  } catch (const std::bad_alloc&) {
    proof.leave_open();
  }
}

void LatentSearch::search(LatentProof& proof, SearchEffort effort) {
  if (proof.tables() == nullptr) return;
  proof.follow({{PlanStep::Kind::short_walk}}, 0, schedule_);
  // Where messages are weak, as under router-tv, a small class is walked sooner than planned.
  const LatentSpace& space = proof.latents().space();
  if (!proof.is_closed() &&
      count_latents(space.source(), space.labels(), kMostWalkedFirst) <= kMostWalkedFirst)
    proof.follow({{PlanStep::Kind::long_walk}}, kWalkQuotas[0], schedule_);
  if (proof.is_closed()) return;

  // The margin is the answer itself, and may take all the time. Any other goal leaves half for the
  // rest.
  const bool is_margin = proof.name() == name(GoalKind::margin);
  Schedule share = schedule_;
  if (const auto now = Clock::now(); !is_margin && share.deadline() > now)
    share.set_deadline(now + ((share.deadline() - now) / 2));
  while (proof.best().region()) {
    Plan steps = plan(proof, effort, share);
    const auto planned_for = proof.best().latent();
    proof.follow(std::move(steps), kWalkQuotas.at(static_cast<std::size_t>(effort)), share);
    const bool is_current = proof.best().latent() == planned_for;
    // An unfinished tree bounds any goal but the margin hardly better than its root does.
    if (!proof.is_closed() && !is_margin && proof.plan().size() > 2 && is_current)
      return proof.follow({proof.plan()[0], {PlanStep::Kind::open}}, 0, share);
    // Messages, and the bounds of open boxes, belong to the witness that they were made for.
    if (is_current || (proof.is_closed() && !has_messages(proof.plan()))) return;
    // One bound against the latest witness, with no walk after it that could improve on that.
    if (!proof.is_closed() && (effort != SearchEffort::full || share.stopped()))
      share.set_deadline({});
  }
}

Plan LatentSearch::plan(LatentProof& proof, SearchEffort effort, const Control& control) {
  std::size_t& held = messages_[proof.name()];
  held = 0;
  std::size_t room = kMostMessagesInAll;
  for (const auto& [goal, count] : messages_) room -= count;

  Incumbent own = proof.best();
  Plan steps = make_plan(*proof.tables(), own, effort, room, control, proof.name());
  if (own.latent() != proof.best().latent()) proof.offer(*own.latent());
  for (const PlanStep& step : steps) held += step.messages.size();
  return steps;
}

std::optional<Member> find_latent(HardClass& latents, const LatentFilter& filter) {
  const LatentSpace& space = latents.space();
  const Goal goal(filter, space);
  Incumbent best(goal);
  for (const Member& known : latents.members()) {
    if (!known.good) best.offer(known.labels, known.point);
  }
  if (!latents.is_listed() && space.labels() > 1 && space.source().live_inputs().size() > 1) {
    const Latent twin = misaligned(space.strategy(), space.source());
    best.offer(twin, space.point(twin));
  }
  if (!latents.is_enumerable() && latents.has_tables()) {
    const LatentTables& tables = *latents.tables();
    cover_box(tables, {tables.domains(&filter)}, best, kWalkQuotas[0] / 4, latents.control(),
              "diagnosis");
  }
  return best.latent() ? std::optional(Member{*best.latent(), *best.point(), false}) : std::nullopt;
}

}  // namespace exactinfo
