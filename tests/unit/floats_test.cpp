// The vector kernels against the exact path, and arrays as a caller sees them.

#include <boost/test/unit_test.hpp>
#include <numeric>
#include <set>

#include "lib/floats/arrays.hpp"
#include "lib/floats/bundle.hpp"
#include "lib/floats/estimate.hpp"
#include "lib/floats/exact_row.hpp"
#include "lib/floats/float_environment.hpp"
#include "lib/floats/quick_log.hpp"
#include "lib/number/compare.hpp"
#include "tests/unit/reference.hpp"

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

using Doubles1 = double __attribute__((vector_size(8)));

template <>
struct exactinfo::Lanes<Doubles1> {
  static Doubles1 fused(Doubles1 a, Doubles1 b, Doubles1 c) {
    return Doubles1{std::fma(a[0], b[0], c[0])};
  }
};

namespace exactinfo::testing {
namespace {

constexpr double kLargest = std::numeric_limits<double>::max();
constexpr std::array kKernelKinds{Divergence::entropy, Divergence::cross_entropy, Divergence::kl,
                                  Divergence::js};

struct Sample {
  std::vector<double> entries;
  RowKind kind;

  FloatRow row() const {
    return {reinterpret_cast<const std::byte*>(entries.data()), entries.size(), sizeof(double),
            FloatType::float64, kind};
  }
  FloatArray array() const {
    return {"p", row().data, {std::ssize(entries)}, {sizeof(double)}, FloatType::float64, kind};
  }
};

Sample ordinary_sample(std::size_t size, Random& random) {
  Sample sample{std::vector<double>(size), random.pick({RowKind::weights, RowKind::logits})};
  for (double& entry : sample.entries)
    entry = sample.kind == RowKind::logits ? 4 * random_unit(random) : 1 + random_unit(random);
  return sample;
}

/// Any of: spread over many binades, with zeros or masks, with subnormals, or confident.
Sample hard_sample(std::size_t size, Random& random) {
  Sample sample = ordinary_sample(size, random);
  const bool logs = sample.kind == RowKind::logits;
  const int spread = random.pick({0, 0, 10, 60, 700});
  const double offset = random.pick({0.0, 0.0, 0.0, 70.0, -70.0, 900.0});
  const bool has_corners = random.one_in(2);
  for (double& entry : sample.entries) {
    const int drop = random.between(0, spread);
    entry = logs ? entry + offset - drop : std::ldexp(entry, static_cast<int>(offset) - drop);
    if (!has_corners || !random.one_in(4)) continue;
    entry = logs ? random.pick<double>({-INFINITY, -1e4, -1e9, -3.4e38, -kLargest, 5e-324})
                 : random.pick({0.0, -0.0, 5e-324, 1e-310, 1e-200, kLeastWeight});
  }
  const double lead = random.pick({0, 0, 0, 15, 25, 40});
  sample.entries[random.below(static_cast<int>(size))] =
      logs ? offset + lead : std::ldexp(std::exp(lead), static_cast<int>(offset));
  return sample;
}

/// Nearly the same law, perhaps of the other kind.
Sample neighbour(Sample sample, Random& random) {
  const double distance = random.pick({0.0, 1e-15, 1e-9, 1e-6, 1e-3});
  const bool takes_logs = sample.kind == RowKind::weights && random.one_in(3);
  for (double& entry : sample.entries) {
    if (std::abs(entry) < kLargest) entry *= 1 + (distance * random_unit(random));
    if (takes_logs) entry = std::log(entry);
  }
  if (takes_logs) sample.kind = RowKind::logits;
  return sample;
}

bool encloses(const Ball& ball, const Real& truth) {
  if (std::isinf(ball.middle.high) || truth.is_infinite())
    return std::isinf(ball.middle.high) && truth.is_infinite();
  const Rational middle =
      Rational::from_double(ball.middle.high) + Rational::from_double(ball.middle.low);
  const Rational radius = Rational::from_double(ball.radius);
  return at_most(middle - radius, truth).is_true() && at_most(truth, middle + radius).is_true();
}

/// The true value, rounded by MPFR and rationals alone: `round_to` of a Real itself tries a Ball.
struct Oracle {
  Real truth;
  std::map<FloatType, double> roundings = {};

  double nearest(FloatType type) {
    if (truth.is_infinite()) return INFINITY;
    for (int bits = 127; !roundings.contains(type); bits = next_precision(bits)) {
      BOOST_REQUIRE(bits < 5000);
      const Enclosure ends = truth.enclose(bits);
      if (!ends.is_bounded()) continue;
      const Rational place = Rational::power_of_two(-bits);
      const double lower = round_to(ends.scaled_floor(bits) * place, type);
      if (lower == round_to(ends.scaled_ceiling(bits) * place, type)) roundings[type] = lower;
    }
    return roundings[type];
  }
};

/// Judges one method on every target, and returns whether all of them settled the float64 result.
bool check_method(Method method, Divergence kind, const Sample& p, const Sample& q, Unit unit,
                  Oracle& oracle) {
  bool is_settled = true;
  for (const VectorTarget& target : vector_targets()) {
    BOOST_TEST_CONTEXT(target.name << ", " << name(kind) << ", method "
                                   << static_cast<int>(method)) {
      const auto ball = estimate(method, kind, p.row(), q.row(), unit, target);
      is_settled &= ball && round_to(*ball, FloatType::float64);
      if (!ball) continue;
      BOOST_REQUIRE(encloses(*ball, oracle.truth));
      for (const FloatType type :
           {FloatType::float64, FloatType::float32, FloatType::float16, FloatType::bfloat16}) {
        const auto nearest = round_to(*ball, type);
        if (nearest) BOOST_REQUIRE_EQUAL(*nearest, oracle.nearest(type));
      }
    }
  }
  return is_settled;
}

/// Returns the methods that settled the result.
std::set<Method> check_targets(Divergence kind, const Sample& p, const Sample& q, Unit unit) {
  Oracle oracle{divergence(kind, p.row(), q.row(), unit)};
  std::set<Method> settled;
  for (const Method method : kMethods) {
    if (check_method(method, kind, p, q, unit, oracle)) settled.insert(method);
  }
  return settled;
}

double rounded(Divergence kind, const Sample& p, const Sample& q) {
  return rounded_divergences(kind, p.array(), q.array()).values.at(0);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(floats)

BOOST_AUTO_TEST_CASE(kernels_enclose_the_truth_on_hard_rows) {
  const int count = trials(1500);
  std::map<Method, int> settled;
  for (int trial = 0; trial < count; ++trial) {
    BOOST_TEST_CONTEXT("trial " << trial) {
      Random random(70, trial);
      const std::size_t size = random.between(1, random.pick({3, 9, 20, 40}));
      const Sample p = hard_sample(size, random);
      const Sample q = random.one_in(2) ? neighbour(p, random) : hard_sample(size, random);
      const Unit unit = random.pick({Unit::nats, Unit::bits});
      for (const Method method :
           check_targets(kKernelKinds.at(trial % kKernelKinds.size()), p, q, unit))
        ++settled[method];
    }
  }
  BOOST_TEST(settled[Method::precise] > count / 4);
  for (const Method method : kMethods) BOOST_TEST(settled[method] > count / 200);
}

BOOST_AUTO_TEST_CASE(the_quick_log_is_within_its_error) {
  using V = Bundle<Doubles1, 1>;
  const QuickLogTables& tables = QuickLogTables::get();
  double worst = 0;
  for (int trial = 0; trial < trials(20'000); ++trial) {
    Random random(73, trial);
    // The ends of each sixteenth have the largest reduced arguments.
    const double m = 1 + (random.between(0, 16) / 16.0) +
                     (random_unit(random) * random.pick({0x1p-4, 0x1p-12, 0x1p-50}));
    const double x = std::ldexp(m, random.pick({-1, 0, random.between(-1020, 1020)}));
    const Pair<V> found = quick_log(Lanes<V>::broadcast(x), tables);
    Reference error(DoubleDouble{x, 0});
    mpfr_log(error.get(), error.get(), MPFR_RNDN);
    mpfr_sub(error.get(), error.get(), Reference(DoubleDouble{found.high[0], found.low[0]}).get(),
             MPFR_RNDN);
    worst = std::max(worst, std::abs(mpfr_get_d(error.get(), MPFR_RNDA)));
  }
  BOOST_TEST(worst < kQuickLogError);
  BOOST_TEST(worst > kQuickLogError / 16);
}

BOOST_AUTO_TEST_CASE(confident_and_near_logits_are_settled) {
  for (int trial = 0; trial < trials(60); ++trial) {
    Random random(75, trial);
    Sample p{std::vector<double>(random.between(6, 70)), RowKind::logits};
    for (double& entry : p.entries) entry = 4 * random_unit(random);
    Sample q = p;
    const double distance = random.pick({1e-4, 1e-7});
    for (double& entry : q.entries) entry += 3 + (distance * random_unit(random));
    p.entries.push_back(-1e9);
    q.entries.push_back(-1e9);
    BOOST_TEST(check_targets(Divergence::kl, p, q, Unit::nats).contains(Method::near));
    check_targets(Divergence::js, p, q, Unit::nats);
    p.entries[0] += random.pick({20, 60, 140});
    q.entries[0] += random.pick({25, 70});
    for (const Divergence kind : {Divergence::entropy, Divergence::cross_entropy, Divergence::kl})
      BOOST_TEST(check_targets(kind, p, q, Unit::nats).contains(Method::precise));
  }
}

BOOST_AUTO_TEST_CASE(near_laws_and_probabilities_are_settled) {
  for (int trial = 0; trial < trials(100); ++trial) {
    Random random(74, trial);
    const std::size_t size = random.between(2, 150);
    std::array<Sample, 2> laws;
    const double distance = random.pick({0.5, 1e-4, 1e-6, 1e-12, 1e-15});
    for (std::size_t i = 0; i < size; ++i) {
      const double weight = laws[0].entries.emplace_back(2 + random_unit(random));
      laws[1].entries.push_back(weight * (1 + (distance * random_unit(random))));
    }
    for (Sample& law : laws) {
      const double total = std::reduce(law.entries.begin(), law.entries.end());
      for (double& entry : law.entries) entry /= total;
      law.kind = RowKind::probs;
    }
    for (const Divergence kind : kKernelKinds) {
      const auto settled = check_targets(kind, laws[0], laws[1], Unit::nats);
      if (kind == Divergence::kl)
        BOOST_TEST(settled.contains(distance < 0.1 ? Method::near : Method::precise));
    }
  }
}

BOOST_AUTO_TEST_CASE(kernels_settle_ordinary_rows_of_any_length) {
  for (const std::size_t size : {2, 31, 32, 33, 128, 129, 257, 512, 513, 1024, 1025, 1537, 5000}) {
    Random random(71, size);
    for (const Divergence kind : kKernelKinds) {
      const Sample p = ordinary_sample(size, random);
      BOOST_TEST(!check_targets(kind, p, ordinary_sample(size, random), Unit::nats).empty());
      check_targets(kind, p, neighbour(p, random), Unit::nats);
    }
  }
}

BOOST_AUTO_TEST_CASE(kernels_refuse_a_faulty_entry_in_any_lane) {
  for (std::size_t position = 0; position < 140; ++position) {
    Random random(72, position);
    const Sample good = ordinary_sample(140, random);
    Sample bad = ordinary_sample(140, random);
    bad.entries[position] =
        random.pick<double>({NAN, INFINITY, bad.kind == RowKind::weights ? -5e-324 : -NAN});
    BOOST_TEST(find_fault(bad.row()).value().entry.value() == position);
    for (const VectorTarget& target : vector_targets()) {
      for (const Method method : kMethods) {
        for (const Divergence kind : kKernelKinds) {
          BOOST_TEST(!estimate(method, kind, bad.row(), good.row(), Unit::nats, target));
          if (kind != Divergence::entropy)
            BOOST_TEST(!estimate(method, kind, good.row(), bad.row(), Unit::nats, target));
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_doubt_about_a_tie_is_not_rounded) {
  BOOST_TEST(!round_to(Ball{{1, 0x1p-53}, 0x1p-90}, FloatType::float64));
  BOOST_TEST(!round_to(Ball{{1 + 0x1p-24, 0x1p-70}, 0x1p-60}, FloatType::float32));
  BOOST_TEST(!round_to(Ball{{65520, 0}, 0x1p-60}, FloatType::float16));
  BOOST_TEST(round_to(Ball{{65521, 0}, 0x1p-60}, FloatType::float16).value() == INFINITY);
}

BOOST_AUTO_TEST_CASE(zeros_and_infinities_are_exact) {
  const Sample sure{{1, 0}, RowKind::probs};
  const Sample nearly{{1, 5e-324}, RowKind::probs};
  BOOST_TEST(rounded(Divergence::entropy, sure, sure) == 0);
  BOOST_TEST(rounded(Divergence::kl, {{1, 2}, RowKind::weights}, {{3, 6}, RowKind::weights}) == 0);
  BOOST_TEST(rounded(Divergence::kl, nearly, sure) == INFINITY);
  BOOST_TEST(rounded(Divergence::kl, {{0, -kLargest}, RowKind::logits}, sure) == INFINITY);
  BOOST_TEST(rounded(Divergence::kl, sure, nearly) == 5e-324);
}

BOOST_AUTO_TEST_CASE(sixteen_bit_entries_are_widened_exactly) {
  const auto read = [](std::uint16_t bits, FloatType type) {
    return FloatRow{reinterpret_cast<const std::byte*>(&bits), 1, 2, type, RowKind::logits}[0];
  };
  BOOST_TEST(read(0x0001, FloatType::float16) == 0x1p-24);
  BOOST_TEST(read(0x7BFF, FloatType::float16) == 65504);
  BOOST_TEST(read(0xFC00, FloatType::float16) == -INFINITY);
  BOOST_TEST(std::isnan(read(0x7C01, FloatType::float16)));
  BOOST_TEST(read(0xBFC0, FloatType::bfloat16) == -1.5);
  BOOST_TEST(read(0x0001, FloatType::bfloat16) == 0x1p-133);
}

#ifdef __x86_64__
BOOST_AUTO_TEST_CASE(the_callers_floating_point_mode_is_ignored_and_kept) {
  constexpr unsigned kFlushAndTruncate = 0xE040;
  const Sample sure{{1, 0}, RowKind::probs};
  const Sample nearly{{1, 5e-324}, RowKind::probs};
  const Sample thirds{{1, 2}, RowKind::weights};
  const double expected = rounded(Divergence::entropy, thirds, thirds);
  const DefaultFloatEnvironment restorer;
  _mm_setcsr(_mm_getcsr() | kFlushAndTruncate);
  BOOST_TEST(rounded(Divergence::kl, nearly, sure) == INFINITY);
  BOOST_TEST(rounded(Divergence::entropy, thirds, thirds) == expected);
  BOOST_TEST((_mm_getcsr() & kFlushAndTruncate) == kFlushAndTruncate);
}
#endif

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
