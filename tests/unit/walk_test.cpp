#include <boost/test/unit_test.hpp>

#include "lib/number/compare.hpp"
#include "lib/prove/latents/planner.hpp"
#include "tests/unit/random_instance.hpp"
#include "verifiers/latents/follow.hpp"
#include "verifiers/latents/hard_class.hpp"
#include "verifiers/latents/rounded_plane.hpp"

namespace exactinfo::testing {
namespace {

bool is_within(const Real& exact, std::int64_t bits, std::int64_t rounded, std::int64_t error) {
  const Real scaled = Rational::power_of_two(bits) * exact;
  return (at_most(rounded - error, scaled) & at_most(scaled, rounded + error)).is_true();
}

std::vector<Member> bad_latents(const LatentSpace& space) {
  std::vector<Member> bad;
  for_each_latent(space.source(), space.labels(), [&](const Latent& latent) {
    if (!space.is_good(latent)) bad.push_back({latent, space.point(latent), false});
    return true;
  });
  return bad;
}

bool is_optimum(const Real& value, const Goal& goal, const std::vector<Member>& bad) {
  Incumbent best(goal);
  for (const auto& member : bad) best.offer(member.labels, member.point);
  return equal(value, goal.value(best.point())).is_true();
}

struct SmallProblem {
  const LatentTables& tables;
  const std::vector<Member>& bad;
  Incumbent start;

  bool is_solved_by(Plan& plan, Incumbent best) const {
    if (plan.empty()) plan = {{PlanStep::Kind::short_walk}};
    return (!best.region() || follow_plan(plan, tables, best, kNoQuota, Control(), "").complete) &&
           is_optimum(best.goal().value(best.point()), best.goal(), bad);
  }
};

/// Each goal of each instance, starting from the best of up to `most_rivals` random rivals.
void for_each_small_problem(int seed, int count, int most_rivals,
                            const std::function<void(const SmallProblem&)>& test) {
  for (int trial = 0; trial < count; ++trial) {
    Random random(seed, trial);
    const Instance instance = random_hard_instance(random, random.pick({6, 6, 6, 8}));
    const LatentSpace space(instance);
    const auto tables = LatentTables::make(space);
    const auto bad = bad_latents(space);
    if (bad.empty()) continue;
    for (const GoalKind kind : kGoalKinds) {
      const Goal goal(kind, space, space.point(space.strategy()));
      SmallProblem problem{*tables, bad, Incumbent(goal)};
      if (tables->partitions_only() && tables->sites().size() > 1) {
        const Latent twin = misaligned(space.strategy(), space.source());
        if (!space.is_good(twin))
          problem.start.offer(canonical(twin, space.source()), space.point(twin));
      }
      for (int rivals = random.between(1, most_rivals); rivals > 0; --rivals) {
        const Member& rival = bad[random.below(static_cast<int>(bad.size()))];
        problem.start.offer(canonical(rival.labels, space.source()), rival.point);
      }
      BOOST_TEST_CONTEXT("trial " << trial << ", " << name(kind)) { test(problem); }
    }
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(walk)

BOOST_AUTO_TEST_CASE(rounded_tables_stay_within_their_errors) {
  for (int trial = 0; trial < trials(500); ++trial) {
    Random random(10, trial);
    const Instance instance = random_hard_instance(random, 16);
    const LatentSpace space(instance);
    const auto tables = LatentTables::make(space);
    std::vector<std::uint32_t> values;
    for (const auto& site : tables->sites())
      values.push_back(random.below(static_cast<int>(site.value_count())));
    const Point exact = space.point(tables->latent(values));
    const auto [information, cost] = tables->rounded_point(values);
    BOOST_REQUIRE(is_within(exact.information, LatentTables::kInformationBits, information,
                            tables->information_error()));
    BOOST_REQUIRE(is_within(exact.cost, tables->cost_bits(), cost, tables->cost_error()));
    BOOST_REQUIRE(
        exact.cost * Rational::power_of_two(tables->cost_bits() - LatentTables::kCostRange) <= 1);

    // A line through the latent's own point must be met within the slack.
    HalfPlane plane{random.between(-1, 1),
                    (random.between(-3, 3) * exact.information) + random.below(2), 0};
    plane.level = plane.score(exact);
    const RoundedPlane rounded(plane, *tables);
    const Score score = rounded.score(information, cost);
    BOOST_REQUIRE(score + rounded.slack >= rounded.floor);
    BOOST_REQUIRE(score - rounded.slack <= rounded.ceiling);
  }
}

BOOST_AUTO_TEST_CASE(it_equals_enumeration) {
  for (int trial = 0; trial < trials(2000); ++trial) {
    Random random(11, trial);
    const Instance instance = random_hard_instance(random, random.pick({4, 6, 6, 8}));
    const Control control;
    Prover plain_walks;
    HardClass latents(instance, control, plain_walks);
    const LatentSpace& space = latents.space();
    const auto bad = bad_latents(space);
    for (const GoalKind kind : kGoalKinds) {
      const Optimum& walked = latents.optimum(kind);
      BOOST_REQUIRE_MESSAGE(
          walked.complete && is_optimum(walked.value, {kind, space, latents.strategy().point}, bad),
          "trial " << trial << ", " << name(kind));
    }
  }
}

// A class this small would never get a plan by itself. The search starts from a random rival, for
// which its final plan was not made: against that, the plan must be rejected or still be right.
BOOST_AUTO_TEST_CASE(a_plan_equals_enumeration) {
  int with_messages = 0;
  int rejected = 0;
  for_each_small_problem(12, trials(2000), 1, [&](const SmallProblem& problem) {
    Incumbent searched = problem.start;
    const Plan plan =
        make_plan(problem.tables, searched, SearchEffort::full, 1 << 20, Control(), "");
    with_messages += std::ranges::any_of(plan, [](auto& step) { return !step.messages.empty(); });
    Plan steps = plan;
    BOOST_REQUIRE(problem.is_solved_by(steps, searched));
    try {
      BOOST_REQUIRE(problem.is_solved_by(steps = plan, problem.start));
    } catch (const InputError&) {
      ++rejected;
    }
  });
  BOOST_TEST(rejected > 0);
  BOOST_TEST(with_messages > trials(2000) / 4);
}

BOOST_AUTO_TEST_CASE(a_nested_walk_equals_enumeration) {
  int nested = 0;
  for_each_small_problem(13, trials(1500), 20, [&](const SmallProblem& problem) {
    Plan plan{{PlanStep::Kind::nested_walk}};
    BOOST_REQUIRE(problem.is_solved_by(plan, problem.start));
    nested += problem.start.region() && plan[0].kind == PlanStep::Kind::nested_walk ? 1 : 0;
  });
  BOOST_TEST(nested > trials(1500) / 2);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
