#pragma once

#include "lib/base/control.hpp"
#include "lib/prove/encoders/newton_system.hpp"

namespace exactinfo {

/// Minimise the loss, or maximise the distance, with the other perhaps held to a level.
template <class T>
struct Task {
  bool maximises_distance = false;
  std::optional<T> level;
};

/// A primal-dual interior-point method. It covers beta = 0, where the loss is linear, and routers
/// that drop a label, where fixed-point iterations crawl.
template <class T>
class InteriorPoint {
 public:
  InteriorPoint(const Programme<T>& programme, Task<T> task)
      : programme_(programme),
        task_(std::move(task)),
        at_(programme),
        system_(programme),
        slack_(at_.q.size()) {
    using std::abs;
    multiplier_ = task_.level ? 1 : 0;
    barrier_ = std::max<T>(gap() / T(static_cast<double>(programme.labels)), T(0x1p-7));
    room_ = std::max<T>(abs(excess()), barrier_);
    for (std::size_t i = 0; i < slack_.size(); ++i)
      slack_[i] = programme.allowed[i] != 0 ? barrier_ / at_.q[i] : T(0);
  }

  /// Runs until the objective is within `tolerance` of its optimum, or no progress is being made.
  void run(const T& tolerance, const Control& control) {
    using std::isfinite;
    using std::sqrt;
    const T least_barrier = tolerance / T(4 * static_cast<double>(programme_.labels + 1));
    const int patience = 40 + (Scalar<T>::bits() / 4);
    for (int stalled = 0; stalled < patience && !control.stopped(); ++stalled) {
      if (!(excess() > T(0)) && gap() <= tolerance) return;
      const Iterate<T> before = at_;
      const T multiplier_before = multiplier_;
      const bool is_centred = step();
      if (!isfinite(at_.loss + at_.distance + multiplier_)) {
        at_ = before;
        multiplier_ = multiplier_before;
        return;
      }
      if (is_centred && barrier_ > least_barrier) {
        barrier_ = std::max<T>(least_barrier, barrier_ * std::min<T>(T(0.1), sqrt(sqrt(barrier_))));
        stalled = 0;
      }
    }
  }

  const Iterate<T>& iterate() const { return at_; }
  /// The weights of the loss and of minus the distance in the Lagrangian.
  T loss_weight() const { return task_.maximises_distance ? multiplier_ : T(1); }
  T distance_weight() const { return task_.maximises_distance ? T(1) : multiplier_; }

  /// By convexity, an estimate from above of how far the objective is from its optimum.
  T gap() const {
    using std::abs;
    const T of_loss = loss_weight();
    const T of_distance = distance_weight();
    T total = multiplier_ * abs(excess());
    for (std::size_t c = 0; c < programme_.cells.size(); ++c) {
      const T* price = &at_.price[programme_.group_row(programme_.cells[c])];
      std::optional<T> least;
      T mean = 0;
      for (std::size_t z = 0, i = c * programme_.labels; z < programme_.labels; ++z, ++i) {
        if (programme_.allowed[i] == 0) continue;
        const T slope = (of_loss * at_.loss_slope[i]) - (of_distance * price[z]);
        mean += at_.q[i] * slope;
        if (!least || slope < *least) least = slope;
      }
      total += programme_.cells[c].weight * (mean - *least);
    }
    return total;
  }

 private:
  /// By how much the constraint is broken.
  T excess() const {
    if (!task_.level) return 0;
    return task_.maximises_distance ? at_.loss - *task_.level : *task_.level - at_.distance;
  }

  /// The barrier problem's gradient, and the constraint's.
  void find_forces() {
    const T of_loss = loss_weight();
    const T of_distance = distance_weight();
    const T entropy = of_loss * programme_.beta;
    ease_.assign(slack_.size(), T(0));
    for (auto& force : moves_) force.assign(slack_.size(), T(0));
    for (std::size_t c = 0; c < programme_.cells.size(); ++c) {
      const T* price = &at_.price[programme_.group_row(programme_.cells[c])];
      for (std::size_t z = 0, i = c * programme_.labels; z < programme_.labels; ++z, ++i) {
        if (programme_.allowed[i] == 0) continue;
        ease_[i] = at_.q[i] / (entropy + slack_[i]);
        moves_[0][i] =
            (of_loss * at_.loss_slope[i]) - (of_distance * price[z]) - (barrier_ / at_.q[i]);
        moves_[1][i] = task_.maximises_distance ? at_.loss_slope[i] : -price[z];
      }
    }
    forces_ = moves_;
  }

  T inner(const std::vector<T>& force, const std::vector<T>& move) const {
    T total = 0;
    for (std::size_t c = 0; c < programme_.cells.size(); ++c) {
      T sum = 0;
      for (std::size_t i = c * programme_.labels; i < (c + 1) * programme_.labels; ++i)
        sum += force[i] * move[i];
      total += programme_.cells[c].weight * sum;
    }
    return total;
  }

  /// Takes one Newton step, and says whether it began near the central path.
  bool step() {
    using std::abs;
    find_forces();
    system_.solve(at_, ease_, loss_weight(), distance_weight(), moves_);
    std::vector<T>& move = moves_[0];
    T multiplier_move = 0;
    T room_move = 0;
    T primal_fall = 0;  // The largest relative fall of a positive variable.
    T dual_fall = 0;
    if (task_.level) {
      const T spare = barrier_ / multiplier_;
      multiplier_move = (excess() + spare + inner(forces_[1], move)) /
                        ((room_ / multiplier_) - inner(forces_[1], moves_[1]));
      room_move = spare - room_ - (room_ / multiplier_ * multiplier_move);
      for (std::size_t i = 0; i < move.size(); ++i) move[i] += multiplier_move * moves_[1][i];
      primal_fall = -room_move / room_;
      dual_fall = -multiplier_move / multiplier_;
    }
    const T decrement = abs(inner(forces_[0], move)) + abs(multiplier_ * (excess() + room_));

    std::vector<T>& slack_move = moves_[1];
    for (std::size_t i = 0; i < move.size(); ++i) {
      if (programme_.allowed[i] == 0) continue;
      const T inverse = T(1) / at_.q[i];
      slack_move[i] = ((barrier_ - (slack_[i] * move[i])) * inverse) - slack_[i];
      primal_fall = std::max<T>(primal_fall, -move[i] * inverse);
      if (-slack_move[i] > dual_fall * slack_[i]) dual_fall = -slack_move[i] / slack_[i];
    }
    const T reach = T(1) - std::min<T>(T(0.01), barrier_);
    const T primal = primal_fall > reach ? reach / primal_fall : T(1);
    const T dual = dual_fall > reach ? reach / dual_fall : T(1);

    for (std::size_t begin = 0; begin < move.size(); begin += programme_.labels) {
      T sum = 0;
      for (std::size_t i = begin; i < begin + programme_.labels; ++i)
        sum += at_.q[i] += primal * move[i];
      const T inverse = T(1) / sum;
      for (std::size_t i = begin; i < begin + programme_.labels; ++i) {
        at_.q[i] *= inverse;
        if (programme_.allowed[i] != 0) slack_[i] += dual * slack_move[i];
      }
    }
    room_ += primal * room_move;
    multiplier_ += dual * multiplier_move;
    at_.evaluate(programme_);
    return decrement <= T(static_cast<double>(4 * programme_.labels)) * barrier_ &&
           primal > T(0.5) && dual > T(0.5);
  }

  const Programme<T>& programme_;
  Task<T> task_;
  Iterate<T> at_;
  NewtonSystem<T> system_;
  std::vector<T> slack_;  ///< The multipliers of q >= 0.
  T multiplier_ = 0;      ///< That of the constraint,
  T room_ = 0;            ///< and the constraint's slack.
  T barrier_ = 0;
  std::vector<T> ease_;
  typename NewtonSystem<T>::Vectors forces_;
  typename NewtonSystem<T>::Vectors moves_;
};

}  // namespace exactinfo
