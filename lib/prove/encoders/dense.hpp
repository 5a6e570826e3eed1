#pragma once

#include <cmath>
#include <vector>

namespace exactinfo {

/// A small matrix over any scalar.
template <class T>
class Dense {
 public:
  Dense(std::size_t rows, std::size_t columns)
      : rows_(rows), columns_(columns), entries_(rows * columns) {}

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }
  T& operator()(std::size_t i, std::size_t j) { return entries_[(i * columns_) + j]; }
  const T& operator()(std::size_t i, std::size_t j) const { return entries_[(i * columns_) + j]; }
  void clear() { std::fill(entries_.begin(), entries_.end(), T(0)); }

  /// Adds factor times a row of `other`, from column `first` on.
  void add_row(std::size_t row, const T& factor, const Dense& other, std::size_t other_row,
               std::size_t first = 0) {
    if (factor == T(0)) return;
    for (std::size_t j = first; j < columns_; ++j) (*this)(row, j) += factor * other(other_row, j);
  }

  /// Replaces `right` by the solution of this·x = right, by elimination with row pivoting. It
  /// overwrites this matrix.
  void solve(Dense& right) {
    using std::abs;
    for (std::size_t k = 0; k < rows_; ++k) {
      std::size_t pivot = k;
      for (std::size_t i = k + 1; i < rows_; ++i) {
        if (abs((*this)(i, k)) > abs((*this)(pivot, k))) pivot = i;
      }
      swap_rows(k, pivot);
      right.swap_rows(k, pivot);
      const T inverse = T(-1) / (*this)(k, k);
      for (std::size_t i = k + 1; i < rows_; ++i) {
        const T factor = (*this)(i, k) * inverse;
        add_row(i, factor, *this, k, k + 1);
        right.add_row(i, factor, right, k);
      }
    }
    for (std::size_t k = rows_; k-- > 0;) {
      for (std::size_t j = 0; j < right.columns_; ++j) right(k, j) /= (*this)(k, k);
      for (std::size_t i = 0; i < k; ++i) right.add_row(i, -(*this)(i, k), right, k);
    }
  }

 private:
  void swap_rows(std::size_t a, std::size_t b) {
    for (std::size_t j = 0; j < columns_ && a != b; ++j) std::swap((*this)(a, j), (*this)(b, j));
  }

  std::size_t rows_;
  std::size_t columns_;
  std::vector<T> entries_;
};

}  // namespace exactinfo
