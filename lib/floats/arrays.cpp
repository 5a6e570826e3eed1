#include "lib/floats/arrays.hpp"

#include <fmt/format.h>

#include <numeric>

#include "lib/base/error.hpp"
#include "lib/floats/estimate.hpp"
#include "lib/floats/exact_row.hpp"
#include "lib/floats/float_environment.hpp"

namespace exactinfo {
namespace {

/// Work is counted in entries that the kernel reads.
constexpr std::size_t kWorkBetweenPolls = std::size_t{1} << 22;
constexpr std::size_t kWorkOfRow = 32;
constexpr std::size_t kExactSlowdown = 1024;

/// Visits the rows of arrays of one shape, in row-major order.
class RowCursor {
 public:
  RowCursor(const std::vector<std::ptrdiff_t>& shape, std::size_t axis)
      : shape_(shape), axis_(axis), index_(shape.size()) {}

  FloatRow row(const FloatArray& array) const {
    return {array.data + std::inner_product(index_.begin(), index_.end(), array.strides.begin(),
                                            std::ptrdiff_t{0}),
            static_cast<std::size_t>(shape_[axis_]), array.strides[axis_], array.type, array.kind};
  }

  /// "p[3, 7]" for an entry, and "p[3, :]" for the row.
  std::string name(const FloatArray& array, std::optional<std::size_t> entry = {}) const {
    std::vector<std::string> parts;
    for (const std::ptrdiff_t position : index_) parts.push_back(std::to_string(position));
    parts[axis_] = entry ? std::to_string(*entry) : ":";
    return fmt::format("{}[{}]", array.name, fmt::join(parts, ", "));
  }

  void advance() {
    for (std::size_t i = index_.size(); i-- > 0;) {
      if (i != axis_ && ++index_[i] < shape_[i]) return;
      index_[i] = 0;
    }
  }

 private:
  const std::vector<std::ptrdiff_t>& shape_;
  std::size_t axis_;
  std::vector<std::ptrdiff_t> index_;
};

std::size_t checked_axis(const FloatArray& p, const FloatArray& q, std::ptrdiff_t axis) {
  const auto describe = [](const FloatArray& array) {
    return fmt::format("{} has shape ({})", array.name, fmt::join(array.shape, ", "));
  };
  if (p.shape != q.shape) throw InputError(fmt::format("{}, but {}", describe(p), describe(q)));
  const auto rank = std::ssize(p.shape);
  if (axis < -rank || axis >= rank)
    throw InputError(fmt::format("{}, so it has no axis {}", describe(p), axis));
  const std::size_t result = (axis + rank) % rank;
  if (p.shape[result] == 0) throw InputError(fmt::format("{}, so its rows are empty", describe(p)));
  return result;
}

double round_exactly(Divergence kind, const FloatArray& p, const FloatArray& q,
                     const RowCursor& cursor, const ArrayOptions& options) {
  for (const FloatArray* array : {&p, &q}) {
    if (const auto fault = find_fault(cursor.row(*array)))
      throw InputError(fmt::format("{} {}", cursor.name(*array, fault->entry), fault->cause));
  }
  const Real value = divergence(kind, cursor.row(p), cursor.row(q), options.unit);
  if (const auto nearest = round_to(value, options.result_type)) return *nearest;
  throw UndecidedError(fmt::format("the value for {} is too near to a tie in {} to be rounded",
                                   cursor.name(p), name(options.result_type)));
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
  const VectorTarget& target = vector_targets().front();
  RowCursor cursor(p.shape, axis);
  std::size_t work = 0;
  for (double& value : result.values) {
    if (work >= kWorkBetweenPolls && options.poll) {
      options.poll();
      work = 0;
    }
    const auto quick = estimate(kind, cursor.row(p), cursor.row(q), options.unit, target);
    const auto nearest = quick ? round_to(*quick, options.result_type) : std::nullopt;
    value = nearest ? *nearest : round_exactly(kind, p, q, cursor, options);
    work += (p.shape[axis] + kWorkOfRow) * (nearest ? 1 : kExactSlowdown);
    cursor.advance();
  }
  return result;
}

}  // namespace exactinfo
