#pragma once

#include <span>
#include <vector>

#include "lib/number/rational.hpp"

namespace exactinfo {

/// A law over the last axis of a table: entry i is weights[i]/sum.
struct Row {
  std::span<const Integer> weights;
  const Integer& sum;

  std::size_t size() const { return weights.size(); }
  /// A dead branch, cell or input may have no row: all its weights are 0.
  bool exists() const { return !sum.is_zero(); }
  bool is_positive(std::size_t i) const { return !weights[i].is_zero(); }
  Rational operator[](std::size_t i) const { return {weights[i], sum}; }
  /// The number of positive entries.
  std::size_t support() const;
};

/// Whether two rows that exist are the same law.
bool same_law(const Row& a, const Row& b);

/// The row's weights without a common factor: equal for equal laws.
std::vector<Integer> lowest_terms(std::span<const Integer> weights);

/// The numerators of rationals over their least common denominator.
std::vector<Integer> to_weights(std::span<const Rational> entries);

/// Rows of probabilities, kept as integer weights and their sums. Rows are numbered in row-major
/// order: q[x][y] is row x·|Y| + y.
class Table {
 public:
  Table() = default;
  /// All weights start at 0.
  Table(std::size_t rows, std::size_t columns);
  Table(std::size_t columns, std::vector<Integer> weights);
  static Table uniform(std::size_t rows, std::size_t columns) {
    return {columns, std::vector<Integer>(rows * columns, 1)};
  }

  std::size_t rows() const { return sums_.size(); }
  std::size_t columns() const { return columns_; }
  Row operator[](std::size_t row) const {
    return {{weights_.data() + (row * columns_), columns_}, sums_[row]};
  }
  std::span<const Integer> weights() const { return weights_; }

  /// Adds to one weight, and to its row's sum.
  void add(std::size_t row, std::size_t column, const Integer& weight) {
    weights_[(row * columns_) + column] += weight;
    sums_[row] += weight;
  }
  void set_row(std::size_t row, std::span<const Integer> weights);
  /// For a row that sums to less than 1, or whose sum is already known.
  void set_row(std::size_t row, std::span<const Integer> weights, Integer sum);

  /// Makes the row's entries its weights over this number.
  void set_sum(std::size_t row, Integer sum) { sums_[row] = std::move(sum); }

  void set_small_row(std::size_t row, std::span<const std::int64_t> weights, std::int64_t sum) {
    for (std::size_t i = 0; i < columns_; ++i) weights_[(row * columns_) + i] = weights[i];
    sums_[row] = sum;
  }

 private:
  std::size_t columns_ = 0;
  std::vector<Integer> weights_;
  std::vector<Integer> sums_;
};

/// Whether `given` has the same law as `induced` in each row that `induced` has.
bool agrees_where_live(const Table& induced, const Table& given);

/// The law of the data: mu(x), in one row, and p(y|x).
struct Source {
  Table mu;
  Table p;

  std::size_t inputs() const { return p.rows(); }
  std::size_t outputs() const { return p.columns(); }
  std::size_t cells() const { return inputs() * outputs(); }
  std::size_t cell(std::size_t x, std::size_t y) const { return (x * outputs()) + y; }
  bool is_live(std::size_t x) const { return mu[0].is_positive(x); }
  bool is_live(std::size_t x, std::size_t y) const { return is_live(x) && p[x].is_positive(y); }
  /// mu(x)·p(y|x), of a live cell.
  Rational mass(std::size_t cell) const {
    return mu[0][cell / outputs()] * p[cell / outputs()][cell % outputs()];
  }
  std::vector<std::size_t> live_inputs() const;
  std::vector<std::size_t> live_cells() const;
  std::vector<std::size_t> live_cells(std::size_t x) const;

  /// Splits a joint law, whose weights form the rows of `joint`.
  static Source from_joint(Table joint);
};

}  // namespace exactinfo
