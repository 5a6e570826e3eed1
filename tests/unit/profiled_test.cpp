#include <boost/test/unit_test.hpp>

#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"
#include "lib/prove/search_prover.hpp"
#include "tests/unit/random_instance.hpp"
#include "verifiers/encoders/profiled_class.hpp"

namespace exactinfo::testing {
namespace {

Table random_table(Random& random, std::size_t rows, std::size_t columns, int zeros_in_ten) {
  const int largest = random.pick({2, 20, 1'000'000});
  Table table(rows, columns);
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t i = 0; i < columns; ++i) {
      if (random.below(10) >= zeros_in_ten) table.add(row, i, random.between(1, largest));
    }
    if (!table[row].exists()) table.add(row, random.below(static_cast<int>(columns)), 1);
  }
  return table;
}

/// With zeros in most tables, and a first pair at which the strategy has a finite loss.
Instance random_profiled_instance(Random& random, int cells, EncoderClass encoders) {
  Instance instance = random_hard_instance(random, cells);
  instance.pricing.measures.clear();
  instance.beta = random.pick<Rational>({0, 0, {1, 100}, {1, 2}, {9, 10}});
  // In bits a whole number may be the largest distance, where the dual need not be attained.
  const Rational nudge = encoders == EncoderClass::all ? Rational(1, 1000) : 0;
  instance.tolerance.delta =
      random.pick<Rational>({{1, 100}, {1, 4}, {1, 2}, 1 - nudge, 2 - nudge});
  instance.tolerance.distance = random.pick({Distance::weak, Distance::strong});
  const std::size_t inputs = instance.inputs.size;
  const std::size_t labels = instance.labels.size;
  Classes& classes = instance.classes.emplace();
  classes.encoder_class = encoders;
  classes.has_all_routers = random.one_in(2);
  const int zeros = random.pick({0, 2, 5});
  for (int i = random.between(1, 2); i > 0; --i) {
    classes.decoders.push_back({"g",
                                random_table(random, inputs * labels, instance.outputs.size, zeros),
                                random.below(2)});
    if (!classes.has_all_routers)
      classes.routers.push_back({"r", random_table(random, inputs, labels, zeros), 0});
  }
  const int boost = random.pick({1, 30, 1000});
  for (std::size_t cell = 0; cell < instance.source->cells(); ++cell) {
    const std::size_t x = cell / instance.outputs.size;
    const Label s = (*instance.strategy)[cell];
    classes.decoders[0].table->add((x * labels) + s, cell % instance.outputs.size, boost);
    if (!classes.has_all_routers) classes.routers[0].table->add(x, s, 1);
  }
  return instance;
}

bool is_narrow(const Real& value) {
  return value.is_infinite() || value.enclose(255).width_exponent() <= -39;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(profiled)

BOOST_AUTO_TEST_CASE(enclosures_close_and_no_sampled_encoder_beats_them) {
  int bad_samples = 0;
  int empty_bad_sets = 0;
  for (int trial = 0; trial < trials(300); ++trial) {
    BOOST_TEST_CONTEXT("trial " << trial) {
      Random random(12, trial);
      const Instance instance =
          random_profiled_instance(random, random.pick({3, 8, 16}), EncoderClass::all);
      const Schedule control;
      SearchProver search(instance, control, std::nullopt);
      ProfiledClass classes(instance, control, search);
      const Real margin = classes.margin(instance.tolerance.distance);
      BOOST_TEST(is_narrow(margin));
      BOOST_TEST(is_narrow(classes.min_loss()));
      empty_bad_sets += margin.is_infinite() ? 1 : 0;

      const EncoderOptimum& bad = classes.optimum(margin_goal(instance.tolerance.distance));
      const Real bad_loss = Real::between(bad.lower, bad.upper);
      const Real least_delta = classes.least_delta();
      const auto best = classes.evidence().at(margin_goal(instance.tolerance.distance)).encoder;
      for (int sample = 0; sample < 20; ++sample) {
        Table encoder = random_table(random, instance.source->cells(), instance.labels.size,
                                     random.pick({0, 5, 9}));
        // Half of the samples lie near the optimum, where a wrong bound would show.
        for (std::size_t i = 0; best && sample % 2 == 0 && i < encoder.weights().size(); ++i) {
          encoder.add(i / encoder.columns(), i % encoder.columns(),
                      shifted(best->weights()[i], -3 * sample / 2));
        }
        Profile profile(classes.pairs(), encoder);
        const Real& loss = profile.loss().value;
        const Real& distance = profile.distance(instance.tolerance.distance);
        BOOST_TEST(!less(loss, classes.min_loss()).is_true());
        BOOST_TEST(!(at_most(loss, classes.reference().loss().value) & less(least_delta, distance))
                        .is_true());
        if (less(distance, *instance.tolerance.delta).is_true() || loss.is_infinite()) continue;
        ++bad_samples;
        BOOST_TEST(!less(loss, bad_loss).is_true());
      }
    }
  }
  BOOST_TEST(bad_samples > 500);
  BOOST_TEST(empty_bad_sets > 10);
}

BOOST_AUTO_TEST_CASE(the_walk_over_hard_encoders_equals_enumeration) {
  for (int trial = 0; trial < trials(400); ++trial) {
    BOOST_TEST_CONTEXT("trial " << trial) {
      Random random(13, trial);
      const Instance instance =
          random_profiled_instance(random, random.pick({2, 4, 4, 6}), EncoderClass::hard);
      const Schedule control;
      SearchProver search(instance, control, std::nullopt);
      Prover plain_walks;
      ProfiledClass classes(instance, control, random.one_in(4) ? plain_walks : search);
      if (!classes.is_enumerable()) continue;
      Real least = Real::infinity();
      Real least_bad = Real::infinity();
      Real farthest = 0;
      for (auto& [name, profile] : classes.members()) {
        const Real& loss = profile.loss().value;
        const Real& distance = profile.distance(instance.tolerance.distance);
        least = min(least, loss);
        if (at_most(*instance.tolerance.delta, distance).is_true())
          least_bad = min(least_bad, loss);
        if (at_most(loss, classes.reference().loss().value).is_true())
          farthest = max(farthest, distance);
      }
      BOOST_CHECK(equal(classes.min_loss(), least).is_true());
      BOOST_CHECK(equal(classes.optimum(margin_goal(instance.tolerance.distance)).lower, least_bad)
                      .is_true());
      BOOST_CHECK(equal(classes.least_delta(), farthest).is_true());
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
