#pragma once

#include "lib/prove/encoders/scalar.hpp"
#include "verifiers/encoders/pair_class.hpp"

namespace exactinfo {

/// The loss and the distance of an encoder for one pair, in nats and without the pair's cost, as
/// functions of q on live cells. Entries are by [cell][z], and masses by [input][s][z].
template <class T>
struct Programme {
  struct Cell {
    std::size_t index;  ///< As Source::cell numbers it.
    std::size_t input;
    std::size_t strategy;
    T weight;
  };

  /// With `is_linear`, the loss is the linear one that agrees with it on hard encoders.
  Programme(const PairClass& pairs, std::size_t pair, Distance distance, bool is_linear)
      : labels(pairs.labels()),
        inputs(pairs.source().inputs()),
        per_input(distance == Distance::weak),
        has_free_router(pairs.optimises_router() && !is_linear),
        beta(is_linear ? T(0) : to_scalar<T>(pairs.setting().beta)) {
    const Source& source = pairs.source();
    const int bits = Scalar<T>::source_bits();
    for (const std::size_t x : source.live_inputs()) {
      const T share = to_scalar<T>(source.mu[0][x]);
      const auto scores = pairs.log_scores(pair, x, bits);
      for (std::size_t y = 0; y < source.outputs(); ++y) {
        if (!source.is_live(x, y)) continue;
        const std::size_t index = source.cell(x, y);
        cells.push_back({index, x, (*pairs.setting().strategy)[index],
                         share * Scalar<T>::from(Enclosure::ratio(source.p[x].weights[y],
                                                                  source.p[x].sum, bits))});
        for (std::size_t z = 0; z < labels; ++z) {
          const auto& score = scores[(y * labels) + z];
          allowed.push_back(score.has_value());
          cost.push_back(score ? -Scalar<T>::from(*score) : T(0));
        }
      }
    }
  }

  std::size_t square() const { return labels * labels; }
  std::size_t groups() const { return per_input ? inputs : 1; }
  /// Where a cell's row starts among the masses of its input, and among those of its group.
  std::size_t own_row(const Cell& cell) const {
    return (cell.input * square()) + (cell.strategy * labels);
  }
  std::size_t group_row(const Cell& cell) const {
    return per_input ? own_row(cell) : cell.strategy * labels;
  }

  std::size_t labels;
  std::size_t inputs;
  bool per_input;
  bool has_free_router;
  T beta;
  std::vector<Cell> cells;
  std::vector<char> allowed;
  std::vector<T> cost;
};

/// An encoder with all that the solver needs to know about it.
template <class T>
struct Iterate {
  /// Uniform over the allowed labels.
  explicit Iterate(const Programme<T>& programme) : q(programme.cost.size()), loss_slope(q.size()) {
    for (std::size_t begin = 0; begin < q.size(); begin += programme.labels) {
      const auto first = programme.allowed.begin() + static_cast<std::ptrdiff_t>(begin);
      const auto count = static_cast<double>(
          std::count(first, first + static_cast<std::ptrdiff_t>(programme.labels), 1));
      for (std::size_t i = begin; i < begin + programme.labels; ++i)
        q[i] = T(programme.allowed[i]) / T(count);
    }
    evaluate(programme);
  }

  void evaluate(const Programme<T>& programme) {
    add_up_masses(programme);
    evaluate_distance(programme);
    evaluate_loss(programme);
  }

  std::vector<T> q;
  std::vector<T> mass;         ///< By [group][s][z].
  std::vector<T> label_mass;   ///< By [group][z].
  std::vector<T> branch_mass;  ///< By [input][z].
  std::vector<T> price;        ///< The slope of the distance, by [group][s][z].
  std::vector<T> loss_slope;   ///< Per unit of a cell's weight, up to a constant in each cell.
  T loss;
  T distance;

 private:
  void add_up_masses(const Programme<T>& programme) {
    const std::size_t labels = programme.labels;
    std::vector<T> own(programme.inputs * programme.square());
    for (std::size_t c = 0; c < programme.cells.size(); ++c) {
      const auto& cell = programme.cells[c];
      for (std::size_t z = 0; z < labels; ++z)
        own[programme.own_row(cell) + z] += cell.weight * q[(c * labels) + z];
    }
    mass.assign(programme.groups() * programme.square(), T(0));
    label_mass.assign(programme.groups() * labels, T(0));
    branch_mass.assign(programme.inputs * labels, T(0));
    for (std::size_t row = 0; row < programme.inputs * labels; ++row) {
      const std::size_t x = row / labels;
      const std::size_t group_row = programme.per_input ? row : row % labels;
      for (std::size_t z = 0; z < labels; ++z) {
        mass[(group_row * labels) + z] += own[(row * labels) + z];
        branch_mass[(x * labels) + z] += own[(row * labels) + z];
      }
    }
    for (std::size_t i = 0; i < mass.size(); ++i)
      label_mass[(i / programme.square() * labels) + (i % labels)] += mass[i];
  }

  void evaluate_distance(const Programme<T>& programme) {
    using std::log;
    const std::size_t labels = programme.labels;
    price.assign(mass.size(), T(0));
    distance = 0;
    for (std::size_t row = 0; row < mass.size() / labels; ++row) {
      T total = 0;
      for (std::size_t z = 0; z < labels; ++z) total += mass[(row * labels) + z];
      for (std::size_t z = 0; z < labels; ++z) {
        const std::size_t i = (row * labels) + z;
        if (!(mass[i] > T(0))) continue;
        price[i] = log(total / mass[i] * (label_mass[(row / labels * labels) + z] / mass[i]));
        distance += mass[i] * price[i];
      }
    }
  }

  void evaluate_loss(const Programme<T>& programme) {
    using std::log;
    const std::size_t labels = programme.labels;
    std::vector<T> log_router(branch_mass.size());
    for (std::size_t x = 0; x < programme.inputs && programme.has_free_router; ++x) {
      T total = 0;
      for (std::size_t i = x * labels; i < (x + 1) * labels; ++i) total += branch_mass[i];
      for (std::size_t i = x * labels; i < (x + 1) * labels; ++i) {
        if (branch_mass[i] > T(0)) log_router[i] = log(branch_mass[i] / total);
      }
    }
    const bool is_smooth = programme.beta > T(0);
    std::vector<T> by_input(programme.inputs);  // Two short sums lose less than one long one.
    for (std::size_t c = 0; c < programme.cells.size(); ++c) {
      const auto& cell = programme.cells[c];
      T mean = 0;
      for (std::size_t z = 0, i = c * labels; z < labels; ++z, ++i) {
        if (programme.allowed[i] == 0) continue;
        loss_slope[i] = programme.cost[i];
        if (is_smooth)
          loss_slope[i] += programme.beta * (log(q[i]) - log_router[(cell.input * labels) + z]);
        mean += q[i] * loss_slope[i];
      }
      by_input[cell.input] += cell.weight * mean;
    }
    loss = 0;
    for (const auto& part : by_input) loss += part;
  }
};

}  // namespace exactinfo
