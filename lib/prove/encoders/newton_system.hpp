#pragma once

#include <array>

#include "lib/prove/encoders/dense.hpp"
#include "lib/prove/encoders/programme.hpp"

namespace exactinfo {

/// Solves for Newton steps in q, in time linear in the number of cells.
///
/// The Hessian is a diagonal plus terms that see q only through its masses by [input][s][z].
/// Against the diagonal alone, a cell answers a force f with the step -P·f, where P also keeps its
/// sum at 1. So the masses answer with the sum C of the cells' P, and their own curvature H adds
/// the force H·m. That leaves a system of K² unknowns for each input, and one more for the strong
/// distance.
template <class T>
class NewtonSystem {
 public:
  static constexpr std::size_t kSides = 2;
  using Vectors = std::array<std::vector<T>, kSides>;

  explicit NewtonSystem(const Programme<T>& programme)
      : programme_(programme),
        labels_(programme.labels),
        size_(programme.square()),
        has_local_(programme.per_input || programme.has_free_router),
        responses_(has_local_ ? programme.inputs : 1, Dense<T>(size_, size_ + kSides)),
        matrix_(size_, size_) {}

  /// Replaces each of the two forces by its step. `ease` is the inverse of the diagonal, and 0 at a
  /// label that is not allowed; the two weights are those of the loss and of minus the distance.
  void solve(const Iterate<T>& at, const std::vector<T>& ease, const T& loss_weight,
             const T& distance_weight, Vectors& forces) {
    at_ = &at;
    router_curvature_ = programme_.has_free_router ? loss_weight * programme_.beta : T(0);
    distance_curvature_ = distance_weight;
    gather(ease, forces);
    for (std::size_t x = 0; x < responses_.size() && has_local_; ++x) {
      absorb_curvature(responses_[x], x, true, programme_.per_input ? size_ : 0);
    }

    Dense<T> shared(size_, kSides);
    if (!programme_.per_input) {
      Dense<T> total(size_, size_ + kSides);
      for (const auto& response : responses_) {
        for (std::size_t i = 0; i < size_; ++i) total.add_row(i, T(1), response, i);
      }
      absorb_curvature(total, 0, false, size_);
      shared = force_of(moves(total, shared), 0, false);
    }
    std::vector<Dense<T>> extra(responses_.size(), shared);
    for (std::size_t x = 0; x < responses_.size() && has_local_; ++x) {
      const Dense<T> local = force_of(moves(responses_[x], shared), x, true);
      for (std::size_t i = 0; i < size_; ++i) extra[x].add_row(i, T(1), local, i);
    }
    scatter(ease, extra, forces);
  }

 private:
  /// -P·force, in place. Measuring from the easiest label keeps a large `ease` from losing digits.
  void respond(const T* ease, std::size_t easiest, const T& inverse_total, T* force) const {
    const T base = force[easiest];
    T mean = 0;
    for (std::size_t z = 0; z < labels_; ++z) mean += ease[z] * (force[z] -= base);
    mean *= inverse_total;
    for (std::size_t z = 0; z < labels_; ++z) force[z] = ease[z] * (mean - force[z]);
  }

  /// Each response is [C | the masses' moves under each force].
  void gather(const std::vector<T>& ease, const Vectors& forces) {
    for (auto& response : responses_) response.clear();
    easiest_.resize(programme_.cells.size());
    inverse_totals_.resize(programme_.cells.size());
    std::vector<T> step(labels_);
    for (std::size_t c = 0; c < programme_.cells.size(); ++c) {
      const auto& cell = programme_.cells[c];
      const T* own = &ease[c * labels_];
      Dense<T>& response = responses_[has_local_ ? cell.input : 0];
      const std::size_t row = cell.strategy * labels_;
      T total = 0;
      for (std::size_t z = 0; z < labels_; ++z) total += own[z];
      easiest_[c] = std::max_element(own, own + labels_) - own;
      inverse_totals_[c] = T(1) / total;
      for (std::size_t z = 0; z < labels_; ++z) {
        const T scale = cell.weight * own[z] * inverse_totals_[c];
        for (std::size_t other = z + 1; other < labels_; ++other)
          response(row + z, row + other) -= scale * own[other];
      }
      for (std::size_t side = 0; side < kSides; ++side) {
        std::copy_n(&forces[side][c * labels_], labels_, step.begin());
        respond(own, easiest_[c], inverse_totals_[c], step.data());
        for (std::size_t z = 0; z < labels_; ++z)
          response(row + z, size_ + side) += cell.weight * step[z];
      }
    }
    for (auto& response : responses_) complete(response);
  }

  /// C is symmetric and its rows sum to 0.
  void complete(Dense<T>& response) const {
    for (std::size_t i = 0; i < size_; ++i) {
      for (std::size_t j = i + 1; j < (i / labels_ + 1) * labels_; ++j) {
        response(j, i) = response(i, j);
        response(i, i) -= response(i, j);
        response(j, j) -= response(i, j);
      }
    }
  }

  /// H is `own` on the diagonal, less `shared` between the entries of one label.
  void find_curvature(std::size_t x, bool is_local) {
    const auto ratio = [](const T& weight, const T& mass) {
      return mass > T(0) ? weight / mass : T(0);
    };
    const bool has_distance = programme_.per_input == is_local;
    own_.assign(size_, T(0));
    shared_.assign(labels_, T(0));
    for (std::size_t i = 0; i < size_ && has_distance; ++i) {
      own_[i] = ratio(distance_curvature_ * T(2), at_->mass[(x * size_) + i]);
    }
    for (std::size_t z = 0; z < labels_; ++z) {
      if (has_distance) shared_[z] = ratio(distance_curvature_, at_->label_mass[(x * labels_) + z]);
      if (is_local) shared_[z] += ratio(router_curvature_, at_->branch_mass[(x * labels_) + z]);
    }
  }

  /// Multiplies the columns from `first` on by the inverse of I + C·H.
  void absorb_curvature(Dense<T>& response, std::size_t x, bool is_local, std::size_t first) {
    find_curvature(x, is_local);
    Dense<T> right(size_, response.columns() - first);
    for (std::size_t i = 0; i < size_; ++i) {
      for (std::size_t z = 0; z < labels_; ++z) {
        T across = 0;
        for (std::size_t j = z; j < size_; j += labels_) across += response(i, j);
        across *= shared_[z];
        for (std::size_t j = z; j < size_; j += labels_)
          matrix_(i, j) = (response(i, j) * own_[j]) - across;
      }
      matrix_(i, i) += T(1);
      // Masses differ by many orders, so each row is scaled for the pivoting.
      T largest = 0;
      using std::abs;
      for (std::size_t j = 0; j < size_; ++j) largest = std::max<T>(largest, abs(matrix_(i, j)));
      const T scale = T(1) / largest;
      for (std::size_t j = 0; j < size_; ++j) matrix_(i, j) *= scale;
      for (std::size_t j = 0; j < right.columns(); ++j)
        right(i, j) = response(i, first + j) * scale;
    }
    matrix_.solve(right);
    for (std::size_t i = 0; i < size_; ++i) {
      for (std::size_t j = 0; j < right.columns(); ++j) response(i, first + j) = right(i, j);
    }
  }

  /// How the masses move when `force` acts on them too.
  Dense<T> moves(const Dense<T>& response, const Dense<T>& force) const {
    Dense<T> result(size_, kSides);
    for (std::size_t i = 0; i < size_; ++i) {
      for (std::size_t side = 0; side < kSides; ++side) result(i, side) = response(i, size_ + side);
      for (std::size_t j = 0; j < size_ && !programme_.per_input; ++j)
        result.add_row(i, -response(i, j), force, j);
    }
    return result;
  }

  /// H·moves.
  Dense<T> force_of(const Dense<T>& moved, std::size_t x, bool is_local) {
    find_curvature(x, is_local);
    Dense<T> by_label(labels_, kSides);
    for (std::size_t i = 0; i < size_; ++i) by_label.add_row(i % labels_, T(1), moved, i);
    Dense<T> result(size_, kSides);
    for (std::size_t i = 0; i < size_; ++i) {
      result.add_row(i, own_[i], moved, i);
      result.add_row(i, -shared_[i % labels_], by_label, i % labels_);
    }
    return result;
  }

  void scatter(const std::vector<T>& ease, const std::vector<Dense<T>>& extra,
               Vectors& forces) const {
    for (std::size_t c = 0; c < programme_.cells.size(); ++c) {
      const auto& cell = programme_.cells[c];
      const Dense<T>& more = extra[has_local_ ? cell.input : 0];
      for (std::size_t side = 0; side < kSides; ++side) {
        T* force = &forces[side][c * labels_];
        const T base = force[easiest_[c]];
        for (std::size_t z = 0; z < labels_; ++z)
          force[z] = (force[z] - base) + more((cell.strategy * labels_) + z, side);
        respond(&ease[c * labels_], easiest_[c], inverse_totals_[c], force);
      }
    }
  }

  const Programme<T>& programme_;
  std::size_t labels_;
  std::size_t size_;
  bool has_local_;
  std::vector<Dense<T>> responses_;
  Dense<T> matrix_;
  const Iterate<T>* at_ = nullptr;
  T router_curvature_ = 0;
  T distance_curvature_ = 0;
  std::vector<T> own_;
  std::vector<T> shared_;
  std::vector<std::size_t> easiest_;
  std::vector<T> inverse_totals_;
};

}  // namespace exactinfo
