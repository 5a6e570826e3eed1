#include "lib/floats/arrays.hpp"

#include <numeric>

#include "lib/floats/estimate.hpp"
#include "lib/floats/float_environment.hpp"
#include "lib/floats/row_cursor.hpp"

namespace exactinfo {
namespace {

/// Work is counted in entries that the kernel reads.
constexpr std::size_t kWorkBetweenPolls = std::size_t{1} << 22;
constexpr std::size_t kWorkOfRow = 32;
constexpr std::size_t kExactSlowdown = 1024;

std::optional<double> round_by_kernels(Divergence kind, const FloatRow& p, const FloatRow& q,
                                       const ArrayOptions& options) {
  // Laws whose ratios are within 2^-10 of each other have a smaller KL than this, and for them the
  // precise method is the last resort.
  constexpr double kNear = 0x1p-20;
  auto order = kMethods;
  for (std::size_t i = 0; i < order.size(); ++i) {
    const auto ball = estimate(order.at(i), kind, p, q, options.unit);
    if (!ball) continue;
    if (const auto nearest = round_to(*ball, options.result_type)) return nearest;
    if (order.at(i) == Method::quick && ball->middle.high < kNear) std::swap(order[1], order[2]);
  }
  return std::nullopt;
}

double round_exactly(Divergence kind, const FloatArray& p, const FloatArray& q,
                     const RowCursor& cursor, const ArrayOptions& options) {
  cursor.require_law(p);
  cursor.require_law(q);
  return rounded(divergence(kind, cursor.row(p), cursor.row(q), options.unit), options.result_type,
                 cursor.name(p));
}

}  // namespace

RoundedArray rounded_divergences(Divergence kind, const FloatArray& p, const FloatArray& q,
                                 const ArrayOptions& options) {
  const std::size_t axis = checked_axis(p, q, options.axis);
  RoundedArray result{p.shape, {}};
  result.shape.erase(result.shape.begin() + static_cast<std::ptrdiff_t>(axis));
  result.values.resize(
      std::accumulate(result.shape.begin(), result.shape.end(), std::size_t{1}, std::multiplies()));

  const DefaultFloatEnvironment environment;

  RowCursor cursor(p.shape, axis);
  std::size_t work = 0;
  for (double& value : result.values) {
    if (work >= kWorkBetweenPolls && options.poll) {
      options.poll();
      work = 0;
    }
    const auto nearest = round_by_kernels(kind, cursor.row(p), cursor.row(q), options);
    value = nearest ? *nearest : round_exactly(kind, p, q, cursor, options);
    work += (p.shape[axis] + kWorkOfRow) * (nearest ? 1 : kExactSlowdown);
    cursor.advance();
  }
  return result;
}

}  // namespace exactinfo
