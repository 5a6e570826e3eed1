#pragma once

#include <numeric>

#include "lib/floats/arrays.hpp"
#include "lib/floats/exact_row.hpp"

namespace exactinfo {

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
  std::string name(const FloatArray& array, std::optional<std::size_t> entry = {}) const;

  /// Each throws InputError, naming the index, unless the row is a law of its kind.
  void require_law(const FloatArray& array) const;
  Law law(const FloatArray& array) const;

  /// For a matrix whose laws are its rows.
  void move_to(std::size_t row) { index_[0] = static_cast<std::ptrdiff_t>(row); }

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

/// The axis, counted from the start. Throws InputError unless both arrays have rows along it.
std::size_t checked_axis(const FloatArray& p, const FloatArray& q, std::ptrdiff_t axis);

/// Throws UndecidedError, saying `what` the value is, if it cannot be told from a tie.
double rounded(const Real& value, FloatType type, std::string_view what);

}  // namespace exactinfo
