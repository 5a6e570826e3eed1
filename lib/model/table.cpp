#include "lib/model/table.hpp"

#include <algorithm>

#include "lib/base/cancellation.hpp"

namespace exactinfo {
namespace {

Integer total(std::span<const Integer> weights) {
  Integer sum;
  for (const auto& weight : weights) sum += weight;
  return sum;
}

}  // namespace

std::size_t Row::support() const {
  return std::ranges::count_if(weights, [](const Integer& weight) { return !weight.is_zero(); });
}

bool same_law(const Row& a, const Row& b) {
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (a.weights[i] * b.sum != b.weights[i] * a.sum) return false;
  }
  return true;
}

std::vector<Integer> lowest_terms(std::span<const Integer> weights) {
  Integer common;
  for (const auto& weight : weights) common = gcd(common, weight);
  std::vector<Integer> result(weights.begin(), weights.end());
  if (common > 1) {
    for (auto& weight : result) weight = weight / common;
  }
  return result;
}

std::vector<Integer> to_weights(std::span<const Rational> entries) {
  Integer denominator = 1;
  for (const auto& entry : entries) denominator = lcm(denominator, entry.denominator());
  std::vector<Integer> weights;
  weights.reserve(entries.size());
  for (const auto& entry : entries) {
    weights.push_back(entry.numerator() * (denominator / entry.denominator()));
  }
  return weights;
}

Table::Table(std::size_t rows, std::size_t columns) : columns_(columns) {
  heed_cancellation(4 + (rows * columns));
  weights_.resize(rows * columns);
  sums_.resize(rows);
}

Table::Table(std::size_t columns, std::vector<Integer> weights)
    : columns_(columns), weights_(std::move(weights)), sums_(weights_.size() / columns) {
  for (std::size_t row = 0; row < rows(); ++row) sums_[row] = total((*this)[row].weights);
}

void Table::set_row(std::size_t row, std::span<const Integer> weights) {
  set_row(row, weights, total(weights));
}

void Table::set_row(std::size_t row, std::span<const Integer> weights, Integer sum) {
  std::ranges::copy(weights, weights_.begin() + static_cast<std::ptrdiff_t>(row * columns_));
  sums_[row] = std::move(sum);
}

std::vector<std::size_t> Source::live_inputs() const {
  std::vector<std::size_t> live;
  for (std::size_t x = 0; x < inputs(); ++x) {
    if (is_live(x)) live.push_back(x);
  }
  return live;
}

std::vector<std::size_t> Source::live_cells() const {
  std::vector<std::size_t> live;
  for (std::size_t x = 0; x < inputs(); ++x) {
    for (std::size_t y = 0; y < outputs(); ++y) {
      if (is_live(x, y)) live.push_back(cell(x, y));
    }
  }
  return live;
}

Source Source::from_joint(Table joint) {
  std::vector<Integer> sums;
  for (std::size_t x = 0; x < joint.rows(); ++x) {
    sums.push_back(joint[x].sum);
    joint.set_row(x, lowest_terms(joint[x].weights));
  }
  return {Table(sums.size(), lowest_terms(sums)), std::move(joint)};
}

bool agrees_where_live(const Table& induced, const Table& given) {
  for (std::size_t row = 0; &induced != &given && row < induced.rows(); ++row) {
    if (induced[row].exists() && !(given[row].exists() && same_law(induced[row], given[row])))
      return false;
  }
  return true;
}

std::vector<std::size_t> Source::live_cells(std::size_t x) const {
  std::vector<std::size_t> live;
  for (std::size_t y = 0; y < outputs(); ++y) {
    if (is_live(x, y)) live.push_back(cell(x, y));
  }
  return live;
}

}  // namespace exactinfo
