#include "lib/explain/lambda_path.hpp"

#include <numeric>

#include "lib/number/compare.hpp"

namespace exactinfo {

// Lines are taken from the costliest, which is the order in which they can win as lambda grows. A
// new line removes each earlier piece that it catches before that piece has begun.
std::optional<std::vector<PathPiece>> lambda_path(Profile& profile) {
  const PairClass& pairs = profile.pairs();
  std::vector<std::size_t> order(pairs.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(
      order, [&](std::size_t a, std::size_t b) { return pairs.cost(a) > pairs.cost(b); });

  std::vector<PathPiece> path;
  for (const std::size_t pair : order) {
    const Real gaps = profile.gaps(pair);
    if (gaps.is_infinite()) continue;
    std::optional<Real> from = 0;
    while (!path.empty()) {
      const Real rise = gaps - profile.gaps(path.back().pair);
      const Rational saving = pairs.cost(path.back().pair) - pairs.cost(pair);
      const Truth replaces =
          saving.is_zero() ? less(rise, 0) : at_most(rise / saving, path.back().from);
      if (replaces.is_unknown()) return std::nullopt;
      if (replaces.is_false()) {
        from = saving.is_zero() ? std::nullopt : std::optional(rise / saving);
        break;
      }
      path.pop_back();
    }
    if (!from) continue;
    if (!path.empty()) path.back().to = *from;
    path.push_back({*from, Real::infinity(), pair});
  }
  return path;
}

}  // namespace exactinfo
