#include "lib/prove/sweep/shrink.hpp"

#include <numeric>

#include "lib/prove/sweep/fewer_symbols.hpp"

namespace exactinfo {
namespace {

constexpr int kMostTrials = 5000;
constexpr std::int64_t kLargestNewDenominator = 12;
constexpr std::size_t kMostGridRows = 32;
/// The rows to try in place of one take the square of its length to list.
constexpr std::size_t kLongestRowToSimplify = 500;

using Weights = std::vector<Integer>;

/// The nearest row with this sum, by largest remainders.
Weights rounded(const Row& row, const Integer& total) {
  Weights weights;
  Weights remainders;
  Integer left = total;
  for (const auto& weight : row.weights) {
    left -= weights.emplace_back(weight * total / row.sum);
    remainders.push_back(weight * total % row.sum);
  }
  for (; left > 0; left -= 1) {
    const auto largest = std::ranges::max_element(remainders);
    weights[largest - remainders.begin()] += 1;
    *largest = -1;
  }
  return weights;
}

/// Rows to try in place of this one, from the simplest: point masses, even splits, roundings, and
/// the row with an entry removed or merged into another.
std::vector<Weights> simpler_rows(const Row& row) {
  std::vector<Weights> rows;
  for (std::size_t i = 0; i < std::min(row.size(), kMostGridRows); ++i)
    rows.emplace_back(row.size())[i] = 1;
  for (std::int64_t total = 2; total <= kLargestNewDenominator; ++total)
    rows.push_back(rounded(row, total));
  for (Integer total = row.sum / 2; total > kLargestNewDenominator; total = total / 2)
    rows.push_back(rounded(row, total));
  Weights even;
  for (const auto& weight : row.weights) even.emplace_back(weight.sign());
  rows.push_back(even);
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (!row.is_positive(i) || row.support() == 1) continue;
    rows.emplace_back(row.weights.begin(), row.weights.end())[i] = 0;
    for (std::size_t j = 0; j < row.size() && row.size() <= kMostGridRows; ++j) {
      if (j == i || !row.is_positive(j)) continue;
      Weights& merged = rows.emplace_back(row.weights.begin(), row.weights.end());
      merged[j] += std::exchange(merged[i], 0);
    }
  }
  const auto cost = [](const Weights& weights) {
    return intricacy(Table(weights.size(), weights));
  };
  const std::uint64_t own = cost({row.weights.begin(), row.weights.end()});
  for (auto& weights : rows) weights = lowest_terms(weights);
  std::erase_if(rows, [&](const Weights& weights) { return cost(weights) >= own; });
  std::ranges::sort(rows, [&](const Weights& a, const Weights& b) {
    return std::pair(cost(a), b) < std::pair(cost(b), a);
  });
  rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
  return rows;
}

class Shrinker {
 public:
  Shrinker(Instance instance, const Family& family, const Control& control,
           const std::function<bool(const Instance&)>& still_fails)
      : best_(std::move(instance)), family_(family), control_(control), still_fails_(still_fails) {}

  Instance run() {
    while (!is_spent() && (drop_a_symbol() || simplify_rows())) {
    }
    for (const auto& swept : family_.tables) {
      Table table = swept.read(best_);
      for (std::size_t row = 0; row < table.rows(); ++row)
        table.set_row(row, lowest_terms(table[row].weights));
      swept.write(best_, std::move(table));
    }
    return std::move(best_);
  }

 private:
  bool is_spent() const { return trials_ >= kMostTrials || control_.stopped(); }

  bool accept(Instance candidate) {
    if (is_spent()) return false;
    ++trials_;
    if (!still_fails_(candidate)) return false;
    best_ = std::move(candidate);
    return true;
  }

  bool drop_a_symbol() {
    return for_each_smaller(Instance(best_), family_, [&](Instance candidate) {
      return accept(std::move(candidate)) || is_spent();
    });
  }

  bool simplify_rows() {
    bool has_changed = false;
    for (const auto& swept : family_.tables) {
      Table table = swept.read(best_);
      if (table.columns() > kLongestRowToSimplify) continue;
      for (std::size_t row = 0; row < table.rows() && !is_spent(); ++row) {
        for (const auto& weights :
             table[row].exists() ? simpler_rows(table[row]) : std::vector<Weights>()) {
          Table changed = table;
          changed.set_row(row, weights);
          Instance candidate = best_;
          swept.write(candidate, changed);
          if (!accept(std::move(candidate))) continue;
          table = std::move(changed);
          has_changed = true;
          break;
        }
      }
    }
    return has_changed;
  }

  Instance best_;
  const Family& family_;
  const Control& control_;
  const std::function<bool(const Instance&)>& still_fails_;
  int trials_ = 0;
};

}  // namespace

Instance shrink(Instance instance, const Family& family, const Control& control,
                const std::function<bool(const Instance&)>& still_fails) {
  return Shrinker(std::move(instance), family, control, still_fails).run();
}

}  // namespace exactinfo
