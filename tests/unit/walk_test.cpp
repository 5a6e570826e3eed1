#include <boost/test/unit_test.hpp>

#include "lib/number/compare.hpp"
#include "tests/unit/random_instance.hpp"
#include "verifiers/latents/exact_terms.hpp"
#include "verifiers/latents/hard_class.hpp"
#include "verifiers/latents/rounded_plane.hpp"

namespace exactinfo::testing {
namespace {

bool is_within(const Real& exact, std::int64_t bits, std::int64_t rounded, std::int64_t error) {
  const Real scaled = Rational::power_of_two(bits) * exact;
  return (at_most(rounded - error, scaled) & at_most(scaled, rounded + error)).is_true();
}

/// The tables' I and C of a latent, in units.
std::pair<std::int64_t, std::int64_t> rounded_point(const LatentTables& tables,
                                                    const std::vector<std::uint32_t>& values) {
  std::int64_t information = 0;
  std::int64_t cost = 0;
  std::vector<std::int64_t> scratch;
  for (std::size_t index = 0; index < values.size(); ++index) {
    const Site& site = tables.sites()[index];
    information += site.information[values[index]];
    cost += site.cost[values[index]];
    for (std::size_t z = 0; z < tables.labels() && !site.row_id.empty(); ++z) {
      const Subset subset = tables.subsets(index, values[index])[z];
      if (site.last_seen[subset] != Site::kNone &&
          !has_row(tables, {values.data(), index}, z, site.row_id[subset])) {
        cost += site.distinct_cost[subset];
      }
    }
  }
  for (const auto& link : tables.links()) {
    for (std::size_t z = 0; z < tables.labels(); ++z) {
      cost += tables.link_costs(link, tables.subsets(link.first, values[link.first])[z],
                                scratch)[tables.subsets(link.second, values[link.second])[z]];
    }
  }
  return {information, cost};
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
    const auto [information, cost] = rounded_point(*tables, values);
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
    Advisor no_hints;
    HardClass latents(instance, control, no_hints);
    const LatentSpace& space = latents.space();
    std::vector<Member> bad;
    for_each_latent(space.source(), space.labels(), [&](const Latent& latent) {
      if (!space.is_good(latent)) bad.push_back({latent, space.point(latent), false});
      return true;
    });
    for (const GoalKind kind : kGoalKinds) {
      const Goal goal(kind, space, latents.strategy().point);
      Incumbent best(goal);
      for (const auto& member : bad) best.offer(member.labels, member.point);
      const Optimum& walked = latents.optimum(kind);
      BOOST_REQUIRE_MESSAGE(
          walked.complete && equal(walked.value, goal.value(best.point())).is_true(),
          "trial " << trial << ", " << name(kind));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
