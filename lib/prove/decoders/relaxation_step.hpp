#pragma once

// The part of FreeRelaxation that takes one Newton step.

#include "lib/prove/decoders/relaxation.hpp"

namespace exactinfo {

/// The share of the way to the boundary that a step takes.
constexpr double kStepShare = 0.98;
constexpr double kLeastCentring = 1e-3;

template <class T>
void FreeRelaxation<T>::assemble() {
  using std::log;
  system_.start(unknowns_.count);
  residuals_.assign(unknowns_.count, T(0));
  for (std::size_t law = 0; law < laws_.size(); ++law) {
    const std::size_t sum = unknowns_.of_row_sum[law];
    system_.add(unknowns_.of_law[law], sum, 1);
    residuals_[unknowns_.of_law[law]] -= equalities_[sum];
    if (law == 0 || sum != unknowns_.of_row_sum[law - 1]) residuals_[sum] = 1;
    residuals_[sum] -= laws_[law];
  }
  for (const LogTerm& term : logs_) {
    const std::size_t law = unknowns_.of_law[term.law];
    const T inverse = T(1) / term.pair.primal;
    system_.add(law, law, term.pair.dual * inverse);
    residuals_[law] += term.pair.dual;
    if (!has_masses_ || term.mass == kNone) continue;
    const std::size_t mass = unknowns_.of_mass[term.mass];
    const T weight = is_free(term.mass) ? term.weight : T(0);
    system_.add(mass, mass, weight * weight * inverse / term.pair.dual);
    system_.add(mass, law, -weight * inverse);
    if (is_free(term.mass)) residuals_[mass] -= weight * log(term.pair.dual);
  }
  if (has_masses_) assemble_masses();
  assemble_cost();
  system_.factor();
}

// A fixed variable keeps its place in the pattern, with zeros.
template <class T>
void FreeRelaxation<T>::assemble_masses() {
  const std::size_t labels = programme_.labels;
  const std::size_t cells = programme_.cells.size();
  const T& nu = of_distance_.dual;
  for (const std::size_t sum : unknowns_.of_cell_sum) residuals_[sum] = 1;
  for (std::size_t variable = 0; variable < masses_.size(); ++variable) {
    const std::size_t own = unknowns_.of_mass[variable];
    const std::size_t group = variable / labels;
    const auto& [is_free, lower, upper] = bounds_[variable];
    const T& weight = given_.weights[group];
    const T freedom(is_free ? 1 : 0);
    T gradient =
        (weight * (given_.offsets[variable] + ranges_[variable].slope)) - lower.dual + upper.dual;
    system_.add(own, own, (lower.dual / lower.primal) + (upper.dual / upper.primal));
    const auto constrain = [&](std::size_t equation, const T& coefficient) {
      system_.add(own, equation, freedom * coefficient);
      gradient += coefficient * equalities_[equation];
      residuals_[equation] -= coefficient * masses_[variable];
    };
    if (group >= cells) {
      constrain(unknowns_.of_share[variable - (cells * labels)], -weight);
    } else {
      const auto& cell = programme_.cells[group];
      constrain(unknowns_.of_cell_sum[group], 1);
      if (programme_.has_free_router)
        constrain(unknowns_.of_share[(cell.site * labels) + (variable % labels)], weight);
      if (!prices_.empty()) {
        const std::size_t stratum = (cell.stratum * labels) + (variable % labels);
        system_.add(own, unknowns_.of_stratum[stratum], freedom * weight);
        system_.add(own, unknowns_.of_distance, -freedom * weight * prices_[stratum]);
        gradient -= nu * weight * prices_[stratum];
      }
    }
    residuals_[own] -= freedom * gradient;
  }
  // The Hessian of -nu·distance in the masses N of the strata is, for each label,
  // nu·(2·diag(1/N) - 1/ΣN). Its inverse stands here.
  const auto& parts = programme_.stratum_parts;
  const T half = has_distance_ ? T(0.5) / nu : T(0);
  for (std::size_t i = 0; i < prices_.size(); ++i) {
    const T share = stratum_masses_[i] / label_masses_[(parts[i / labels] * labels) + (i % labels)];
    for (std::size_t j = i; j < prices_.size() && parts[j / labels] == parts[i / labels];
         j += labels)
      system_.add(unknowns_.of_stratum[i], unknowns_.of_stratum[j],
                  -half * stratum_masses_[j] * (i == j ? T(1) + share : share));
  }
  system_.add(unknowns_.of_distance, unknowns_.of_distance,
              has_distance_ ? -of_distance_.primal / nu : T(0));
  if (has_distance_) residuals_[unknowns_.of_distance] = distance_ - delta_ - of_distance_.primal;
}

// The parts of an absolute value are eliminated, which leaves a spring between its two entries.
template <class T>
void FreeRelaxation<T>::assemble_cost() {
  const std::size_t cap = unknowns_.of_max_cost;
  const bool has_cap = programme_.max_cost.has_value();
  const auto join = [&](std::size_t first, std::size_t second, const T& stiffness, const T& force,
                        const T& cost_slope) {
    const std::size_t a = unknowns_.of_law[first];
    system_.add(a, a, stiffness);
    residuals_[a] -= force;
    if (has_cap) system_.add(a, cap, cost_slope);
    if (second == kNone) return;
    const std::size_t b = unknowns_.of_law[second];
    system_.add(b, b, stiffness);
    system_.add(a, b, -stiffness);
    residuals_[b] += force;
    if (has_cap) system_.add(b, cap, -cost_slope);
  };
  T cost = given_.fixed_cost;
  T cap_pivot = has_cap ? of_max_cost_.primal / of_max_cost_.dual : T(0);
  for (const auto& [first, second, weight, plus, minus] : absolutes_) {
    const T of_plus = plus.primal / plus.dual;
    const T of_minus = minus.primal / minus.dual;
    const T stiffness = T(1) / (of_plus + of_minus);
    join(first, second, stiffness, (minus.dual - plus.dual) * T(0.5),
         weight * (of_plus - of_minus) * stiffness);
    if (!has_cap) continue;
    cost += weight * (plus.primal + minus.primal);
    cap_pivot += T(4) * weight * weight * of_plus * of_minus * stiffness;
  }
  const T lambda = given_.lambda + of_max_cost_.dual;
  for (const Square& term : squares_) {
    const T slope = T(2) * term.weight * difference(term);
    join(term.first, term.second, T(2) * lambda * term.weight, lambda * slope, slope);
    cost += T(0.5) * slope * difference(term);
  }
  if (!has_cap) return;
  system_.add(cap, cap, -cap_pivot);
  residuals_[cap] = cap_ - cost - of_max_cost_.primal;
}

/// For the aims of the pairs.
template <class T>
void FreeRelaxation<T>::find_direction() {
  const auto mismatch = [&](const Absolute& term) {
    return laws_[term.first] - laws_[term.second] - term.plus.primal + term.minus.primal -
           (term.plus.aim / term.plus.dual) + (term.minus.aim / term.minus.dual);
  };
  direction_ = residuals_;
  for (std::size_t variable = 0; variable < bounds_.size(); ++variable) {
    const auto& [is_free, lower, upper] = bounds_[variable];
    if (is_free)
      direction_[unknowns_.of_mass[variable]] +=
          (lower.aim / lower.primal) - (upper.aim / upper.primal);
  }
  for (const LogTerm& term : logs_) {
    const T rise = term.pair.aim / term.pair.primal;
    direction_[unknowns_.of_law[term.law]] += rise;
    if (is_free(term.mass))
      direction_[unknowns_.of_mass[term.mass]] -= term.weight * rise / term.pair.dual;
  }
  const bool has_cap = programme_.max_cost.has_value();
  T& of_cap = direction_[unknowns_.of_max_cost];
  for (const Absolute& term : absolutes_) {
    const T of_plus = term.plus.primal / term.plus.dual;
    const T of_minus = term.minus.primal / term.minus.dual;
    const T force = mismatch(term) / (of_plus + of_minus);
    direction_[unknowns_.of_law[term.first]] -= force;
    direction_[unknowns_.of_law[term.second]] += force;
    if (has_cap)
      of_cap -= term.weight * ((term.plus.aim / term.plus.dual) +
                               (term.minus.aim / term.minus.dual) + ((of_plus - of_minus) * force));
  }
  if (has_distance_) direction_[unknowns_.of_distance] -= of_distance_.aim / of_distance_.dual;
  if (has_cap) of_cap -= of_max_cost_.aim / of_max_cost_.dual;

  system_.solve(direction_);

  const auto move_primal = [](Pair& pair, const T& step, const T& mass_step) {
    pair.primal_step = step;
    pair.dual_step = (pair.aim + mass_step - (pair.dual * step)) / pair.primal;
  };
  const auto move_dual = [](Pair& pair, const T& step) {
    pair.dual_step = step;
    pair.primal_step = (pair.aim - (pair.primal * step)) / pair.dual;
  };
  for (std::size_t variable = 0; variable < bounds_.size(); ++variable) {
    if (!bounds_[variable].is_free) continue;
    move_primal(bounds_[variable].lower, direction_[unknowns_.of_mass[variable]], 0);
    move_primal(bounds_[variable].upper, -direction_[unknowns_.of_mass[variable]], 0);
  }
  for (LogTerm& term : logs_)
    move_primal(term.pair, direction_[unknowns_.of_law[term.law]], mass_step_of(term));
  for (Absolute& term : absolutes_) {
    const T of_plus = term.plus.primal / term.plus.dual;
    const T of_minus = term.minus.primal / term.minus.dual;
    const T widening = term.weight * of_cap;
    const T stretch =
        direction_[unknowns_.of_law[term.first]] - direction_[unknowns_.of_law[term.second]];
    const T force =
        (stretch + mismatch(term) + ((of_plus - of_minus) * widening)) / (of_plus + of_minus);
    move_dual(term.plus, widening - force);
    move_dual(term.minus, widening + force);
  }
  if (has_distance_) move_dual(of_distance_, direction_[unknowns_.of_distance]);
  if (has_cap) move_dual(of_max_cost_, of_cap);
}

/// The step at which some slack would reach zero, up to 2.
template <class T>
T FreeRelaxation<T>::longest_step() {
  T step(2);
  for_each_pair([&](const Pair& pair, const T& /*mass*/, const T& /*mass_step*/) {
    if (pair.primal + (step * pair.primal_step) < T(0)) step = -pair.primal / pair.primal_step;
    if (pair.dual + (step * pair.dual_step) < T(0)) step = -pair.dual / pair.dual_step;
  });
  return step;
}

template <class T>
bool FreeRelaxation<T>::step() {
  using std::abs;
  using std::isfinite;
  using std::min;
  assemble();
  for_each_pair([](Pair& pair, const T& mass, const T& /*mass_step*/) {
    pair.aim = mass - (pair.primal * pair.dual);
  });
  find_direction();
  const T trial = min(T(1), longest_step());
  T predicted(0);
  for_each_pair([&](const Pair& pair, const T& mass, const T& mass_step) {
    const T product =
        (pair.primal + (trial * pair.primal_step)) * (pair.dual + (trial * pair.dual_step));
    predicted += abs(product - mass - (trial * mass_step));
  });
  const T ratio = min(T(1), predicted / gap_);
  // Squares bend the constraint on the cost, and the iterate jams if the gap outruns its residual.
  const T lag = squares_.empty()
                    ? T(0)
                    : min(gap_, of_max_cost_.dual * abs(residuals_[unknowns_.of_max_cost]));
  const T barrier =
      std::max(std::max(ratio * ratio * ratio, T(kLeastCentring)) * gap_, T(0.3) * lag) /
      pair_count_;
  for_each_pair([&](Pair& pair, const T& /*mass*/, const T& /*mass_step*/) {
    pair.aim += barrier - (trial * pair.primal_step * pair.dual_step);
  });
  find_direction();
  const T length = min(T(1), T(kStepShare) * longest_step());
  T size(0);
  for (const T& entry : direction_) size += entry;
  if (!(length > T(1e-9)) || !isfinite(size)) return false;

  for_each_pair([&](Pair& pair, const T& /*mass*/, const T& /*mass_step*/) {
    pair.primal += length * pair.primal_step;
    pair.dual += length * pair.dual_step;
  });
  for (std::size_t variable = 0; variable < bounds_.size(); ++variable) {
    if (bounds_[variable].is_free)
      masses_[variable] = ranges_[variable].low + bounds_[variable].lower.primal;
  }
  for (const LogTerm& term : logs_) laws_[term.law] = term.pair.primal;
  for (std::size_t unknown = 0; unknown < unknowns_.count; ++unknown)
    equalities_[unknown] += length * direction_[unknown];
  infeasibility_ *= T(1) - length;
  measure_distance();

  measure();
  return true;
}

}  // namespace exactinfo
