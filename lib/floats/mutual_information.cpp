#include "lib/floats/mutual_information.hpp"

#include <algorithm>

#include "lib/floats/estimate.hpp"
#include "lib/floats/float_environment.hpp"
#include "lib/floats/row_cursor.hpp"
#include "lib/information/log_joint.hpp"

namespace exactinfo {
namespace {

Ball entropy_of(const std::vector<Ball>& masses) {
  Ball total;
  Ball terms;
  for (const Ball& mass : masses) {
    if (mass.middle.high == 0) continue;
    total = total + mass;
    terms = terms + (mass * log(mass));
  }
  return log(total) - (terms / total);
}

/// H(A,C) + H(B,C) - H(A,B,C) - H(C), with only the long sum left to a kernel.
std::optional<double> round_quickly(const FloatRow& row, const std::vector<std::size_t>& sizes,
                                    const ArrayOptions& options) {
  const auto whole = estimate(Method::precise, Divergence::entropy, row, row, Unit::nats);
  if (!whole) return std::nullopt;
  std::vector<Ball> with_a(sizes[0] * sizes[2]);
  std::vector<Ball> with_b(sizes[1] * sizes[2]);
  std::vector<Ball> alone(sizes[2]);
  const auto add = [](Ball& sum, const Ball& mass) {
    if (mass.middle.high != 0) sum = sum + mass;
  };
  // Up to 2^40 such weights move an entropy by less than 2^-310, which the radius of `whole`
  // covers.
  constexpr double kNegligibleLog = -250;
  const double most = row.holds_logs() ? std::ranges::max(row.values()) : 0;
  std::vector<double> slice(with_b.size());
  for (std::size_t a = 0; a < sizes[0]; ++a) {
    row.copy(a * slice.size(), slice.size(), slice.data());
    for (std::size_t i = 0; i < slice.size(); ++i) {
      Ball mass{{slice[i], 0}};
      if (row.holds_logs())
        mass = slice[i] - most > kNegligibleLog ? exp(mass - Ball{{most, 0}}) : Ball();
      add(with_a[(a * sizes[2]) + (i % sizes[2])], mass);
      add(with_b[i], mass);
    }
  }
  for (std::size_t i = 0; i < with_b.size(); ++i) add(alone[i % sizes[2]], with_b[i]);
  const Ball nats = entropy_of(with_a) + entropy_of(with_b) - *whole - entropy_of(alone);
  return round_to(options.unit == Unit::nats ? nats : nats / Ball::log_of(2), options.result_type);
}

Real information(const Law& law, const std::vector<std::size_t>& sizes, Unit unit) {
  if (!law.is_rational()) return LogJoint::of(sizes, law, unit).information(1, 2, 4);
  return JointEntropies(sizes, law.weights()[0], unit).information(1, 2, 4);
}

}  // namespace

std::vector<double> rounded_informations(const FloatArray& joints,
                                         const std::vector<std::size_t>& sizes,
                                         const ArrayOptions& options) {
  const DefaultFloatEnvironment environment;
  RowCursor cursor(joints.shape, checked_axis(joints, joints, 1));
  std::vector<double> values(joints.shape[0]);
  for (double& value : values) {
    if (options.poll) options.poll();
    const auto quick = round_quickly(cursor.row(joints), sizes, options);
    value = quick ? *quick
                  : rounded(information(cursor.law(joints), sizes, options.unit),
                            options.result_type, cursor.name(joints));
    cursor.advance();
  }
  return values;
}

}  // namespace exactinfo
