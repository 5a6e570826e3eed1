#include "lib/prove/decoders/relaxation.hpp"

namespace exactinfo {

namespace {

/// A narrower interval is taken for a point.
constexpr double kLeastWidth = 0x1p-38;
constexpr double kLeastStratumMass = 0x1p-200;
/// The share of the way to the boundary that a step takes.
constexpr double kStepShare = 0.98;
constexpr double kLeastCentring = 1e-3;

}  // namespace

template <class T>
FreeRelaxation<T>::FreeRelaxation(const FreeProgramme& programme, bool has_masses)
    : programme_(programme),
      has_masses_(has_masses),
      unknowns_(programme, has_masses),
      minorant_(programme),
      given_(minorant_.coefficients()) {
  const std::size_t labels = programme.labels;
  const std::size_t row_entries = labels * programme.outputs;
  const std::size_t first_share = programme.cells.size() * labels;
  for (std::size_t entry = 0; entry < programme.sites() * row_entries; ++entry) {
    logs_.push_back({kNone, unknowns_.decoder_law(entry), 0});
    if (programme.norm > 0) squares_.push_back({logs_.back().law, kNone, given_.norm});
  }
  for (std::size_t variable = 0; variable < programme.groups() * labels; ++variable) {
    const T& weight = given_.weights[variable / labels];
    if (variable >= first_share) {
      logs_.push_back(
          {variable, unknowns_.decoder_laws + variable - first_share, given_.beta * weight});
      continue;
    }
    const auto& cell = programme.cells[variable / labels];
    LogTerm& term = logs_[programme.entry(cell.site, variable % labels, cell.y)];
    term.mass = variable;
    term.weight = weight;
  }
  for (const auto& cell : programme.cells)
    shares_of_site_.push_back(
        Rough<T>::of(programme.setting.source->p[programme.inputs[cell.site]][cell.y]));
  for (std::size_t edge = 0; edge < programme.edges.size() && programme.router_tv > 0; ++edge) {
    const auto& [first, second, weight] = programme.edges[edge];
    for (std::size_t law = unknowns_.decoder_laws; law < unknowns_.decoder_laws + labels; ++law)
      absolutes_.push_back(
          {law + (first * labels), law + (second * labels), given_.edges[edge].router_tv});
  }
  for (std::size_t edge = 0; edge < programme.edges.size(); ++edge) {
    const std::size_t first = programme.edges[edge].first * row_entries;
    const std::size_t second = programme.edges[edge].second * row_entries;
    for (std::size_t i = 0; i < row_entries; ++i) {
      if (!programme.graph_tv.is_zero())
        absolutes_.push_back({first + i, second + i, given_.edges[edge].graph_tv});
      if (!programme.graph_l2.is_zero())
        squares_.push_back({first + i, second + i, given_.edges[edge].graph_l2});
    }
  }
  place_cap();
}

// A dual point is valid whatever cap it was found for.
template <class T>
void FreeRelaxation<T>::place_cap() {
  const T rows(static_cast<double>(programme_.sites() * programme_.labels));
  const T least =
      given_.fixed_cost + (given_.norm * rows / T(static_cast<double>(programme_.outputs)));
  T most = given_.fixed_cost + T(1);
  for (const Absolute& term : absolutes_) most += term.weight;
  for (const Square& term : squares_) most += term.weight;
  const T room = Rough<T>::of(Rational::power_of_two(-Scalar<T>::bits() * 3 / 4));
  can_cap_bind_ = given_.max_cost < most;
  cap_ = can_cap_bind_ ? std::max(given_.max_cost, least + (room * (T(1) + least))) : most;
}

template <class T>
template <class Visit>
void FreeRelaxation<T>::for_each_pair(Visit visit) {
  const T zero(0);
  for (Bounds& bounds : bounds_) {
    if (!bounds.is_free) continue;
    visit(bounds.lower, zero, zero);
    visit(bounds.upper, zero, zero);
  }
  for (LogTerm& term : logs_) visit(term.pair, mass_of(term), mass_step_of(term));
  for (Absolute& term : absolutes_) {
    visit(term.plus, zero, zero);
    visit(term.minus, zero, zero);
  }
  if (has_distance_) visit(of_distance_, zero, zero);
  if (programme_.max_cost) visit(of_max_cost_, zero, zero);
}

template <class T>
void FreeRelaxation<T>::start(std::vector<MassRange<T>> ranges, const T& delta, const T& gap,
                              const WarmStart<T>& warm) {
  using std::max;
  ranges_ = std::move(ranges);
  delta_ = delta;
  infeasibility_ = 1;
  equalities_.assign(unknowns_.count, T(0));
  const T barrier = gap / T(static_cast<double>(logs_.size() + (2 * absolutes_.size()) +
                                                (has_masses_ ? 2 * ranges_.size() : 0)));
  start_masses(barrier);
  measure_distance();
  has_distance_ = !prices_.empty() && std::ranges::any_of(bounds_, &Bounds::is_free);
  of_distance_ = {};
  if (has_distance_) {
    const T nu = max(warm.nu, T(0.02));
    const T slack = max(distance_ - delta_, barrier / nu);
    of_distance_ = {slack, max(barrier / slack, nu * T(0.5))};
  }
  const T gamma = max(warm.gamma, T(0.01));
  of_max_cost_ = programme_.max_cost ? Pair{barrier / gamma, gamma} : Pair{};
  start_laws(barrier);
  measure();
}

/// Each law of the encoder starts equally far up all its intervals.
template <class T>
void FreeRelaxation<T>::start_masses(const T& barrier) {
  const std::size_t labels = programme_.labels;
  masses_.assign(ranges_.size(), T(0));
  bounds_.assign(ranges_.size(), {});
  for (std::size_t group = 0; group < programme_.groups(); ++group) {
    const auto ranges = std::span(ranges_).subspan(group * labels, labels);
    T missing(1);
    T room(kLeastWidth);
    for (const auto& range : ranges) {
      missing -= range.low;
      room += range.high - range.low;
    }
    for (std::size_t z = 0; z < labels; ++z) {
      const std::size_t variable = (group * labels) + z;
      const T width = ranges[z].high - ranges[z].low;
      const bool is_cell = group < programme_.cells.size();
      Bounds& bounds = bounds_[variable];
      bounds.is_free = has_masses_ && width > T(kLeastWidth);
      const T wanted =
          is_cell || !bounds.is_free ? missing / room : (masses_[variable] - ranges[z].low) / width;
      const T margin(is_cell ? 1e-6 : 0.05);
      const T below = width * std::clamp(wanted, margin, T(1) - margin);
      masses_[variable] = ranges[z].low + below;
      if (bounds.is_free) {
        bounds.lower = {below, barrier / below};
        bounds.upper = {width - below, barrier / (width - below)};
      }
      if (is_cell && programme_.has_free_router)
        masses_[((programme_.cells.size() + programme_.cells[group].site) * labels) + z] +=
            shares_of_site_[group] * masses_[variable];
    }
  }
}

/// The pair starts as the induced one, somewhat smoothed, and the t of a row all alike.
template <class T>
void FreeRelaxation<T>::start_laws(const T& barrier) {
  using std::max;
  laws_.assign(unknowns_.of_law.size(), T(0));
  std::vector<T> terms(laws_.size(), T(0));
  for (const LogTerm& term : logs_) {
    const T own = mass_of(term) + barrier;
    laws_[term.law] += own;
    terms[term.law] += T(1);
    equalities_[unknowns_.of_row_sum[term.law]] += own;
  }
  for (std::size_t law = 0; law < laws_.size(); ++law)
    laws_[law] /= equalities_[unknowns_.of_row_sum[law]];
  for (LogTerm& term : logs_)
    term.pair = {laws_[term.law], equalities_[unknowns_.of_row_sum[term.law]] / terms[term.law]};
  for (Absolute& term : absolutes_) {
    const T limit = (given_.lambda + of_max_cost_.dual) * term.weight;
    const T difference = laws_[term.first] - laws_[term.second];
    term.plus = {max(difference, T(0)) + (barrier / limit), limit};
    term.minus = {max(-difference, T(0)) + (barrier / limit), limit};
  }
}

template <class T>
void FreeRelaxation<T>::measure_distance() {
  using std::log;
  const std::size_t labels = programme_.labels;
  const auto& parts = programme_.stratum_parts;
  if (parts.empty()) return;
  stratum_masses_.assign(parts.size() * labels, T(kLeastStratumMass));
  label_masses_.assign((parts.back() + 1) * labels, T(0));
  prices_.resize(stratum_masses_.size());
  for (std::size_t cell = 0; cell < programme_.cells.size(); ++cell) {
    for (std::size_t z = 0; z < labels; ++z)
      stratum_masses_[(programme_.cells[cell].stratum * labels) + z] +=
          given_.weights[cell] * masses_[(cell * labels) + z];
  }
  for (std::size_t i = 0; i < prices_.size(); ++i)
    label_masses_[(parts[i / labels] * labels) + (i % labels)] += stratum_masses_[i];
  distance_ = 0;
  for (std::size_t stratum = 0; stratum < parts.size(); ++stratum) {
    T total(0);
    for (std::size_t z = 0; z < labels; ++z) total += stratum_masses_[(stratum * labels) + z];
    for (std::size_t z = 0; z < labels; ++z) {
      const T& own = stratum_masses_[(stratum * labels) + z];
      prices_[(stratum * labels) + z] =
          log(total / own * (label_masses_[(parts[stratum] * labels) + z] / own));
      distance_ += own * prices_[(stratum * labels) + z];
    }
  }
}

template <class T>
void FreeRelaxation<T>::measure() {
  using std::abs;
  gap_ = 0;
  double count = 0;
  for_each_pair([&](const Pair& pair, const T& mass, const T& /*mass_step*/) {
    gap_ += abs((pair.primal * pair.dual) - mass);
    ++count;
  });
  pair_count_ = count;
}

template <class T>
T FreeRelaxation<T>::cost() const {
  using std::abs;
  T total = given_.fixed_cost;
  for (const Absolute& term : absolutes_)
    total += term.weight * abs(laws_[term.first] - laws_[term.second]);
  for (const Square& term : squares_) total += term.weight * difference(term) * difference(term);
  return total;
}

template <class T>
T FreeRelaxation<T>::loss() const {
  using std::log;
  T total = given_.lambda * cost();
  for (const LogTerm& term : logs_) total -= mass_of(term) * log(laws_[term.law]);
  for (std::size_t variable = 0; variable < programme_.cells.size() * programme_.labels;
       ++variable) {
    const T& weight = given_.weights[variable / programme_.labels];
    const T of_listed_router = given_.offsets[variable] - T(1) + log(weight);
    if (masses_[variable] > T(0))
      total +=
          weight * masses_[variable] * ((given_.beta * log(masses_[variable])) + of_listed_router);
  }
  return total;
}

template <class T>
T FreeRelaxation<T>::relaxed_loss() const {
  using std::log;
  T total = loss();
  for (std::size_t variable = 0; variable < masses_.size(); ++variable) {
    if (!bounds_[variable].is_free) continue;
    const std::size_t group = variable / programme_.labels;
    const MassRange<T>& range = ranges_[variable];
    const T& value = masses_[variable];
    const T line = range.at_low + (range.slope * (value - range.low));
    total += given_.weights[group] * (line + (minorant_.curvature(group) * value * log(value)));
  }
  return total;
}

template <class T>
bool FreeRelaxation<T>::has_clear_t(const std::vector<T>& entries) const {
  const auto is_clear = [&](const std::vector<T>& values, std::size_t length,
                            std::size_t first_sum) {
    using std::abs;
    const T scale = given_.lambda + entries[DualLayout::kOfMaxCost];
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (!(values[i] > T(0x1p-48) * (abs(entries[first_sum + (i / length)]) + scale)))
        return false;
    }
    return true;
  };
  return is_clear(minorant_.decoder_t(), programme_.outputs, programme_.layout.decoder_sums) &&
         is_clear(minorant_.router_t(), programme_.labels, programme_.layout.router_sums);
}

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

/// All of the dual point but the weights for the distance and the multipliers of row sums.
template <class T>
std::vector<T> FreeRelaxation<T>::multipliers() const {
  const DualLayout& at = programme_.layout;
  std::vector<T> entries(at.size, T(0));
  entries[DualLayout::kOfDistance] = of_distance_.dual;
  if (can_cap_bind_) entries[DualLayout::kOfMaxCost] = of_max_cost_.dual;
  for (std::size_t i = 0; i < unknowns_.of_share.size(); ++i)
    entries[at.shares + i] = equalities_[unknowns_.of_share[i]];
  for (std::size_t i = 0; i < absolutes_.size(); ++i)
    entries[at.router_edges + i] = absolutes_[i].multiplier();
  for (std::size_t entry = 0; entry < at.transfers - at.tangent; ++entry)
    entries[at.tangent + entry] = decoder(entry);
  // At the later sites of a shared decoder, tau is 0.
  const T norm_slope = T(2) * (given_.lambda + of_max_cost_.dual) * given_.norm;
  for (std::size_t i = 0; i < at.size - at.transfers; ++i) {
    const std::size_t entry = unknowns_.decoder_laws + i;
    entries[at.transfers + i] = logs_[entry].pair.dual - (norm_slope * decoder(entry));
  }
  return entries;
}

/// The iterate's own multiplier of each row, raised where rounding would leave some t too small.
template <class T>
void FreeRelaxation<T>::add_row_sums(std::vector<T>& entries) {
  const DualLayout& at = programme_.layout;
  minorant_.take_cost(entries);
  using std::abs;
  const T rounding = T(8) * Rough<T>::of(Rational::power_of_two(-Scalar<T>::bits()));
  const T norm_slope = T(2) * (given_.lambda + of_max_cost_.dual) * given_.norm;
  const auto fit = [&](const std::vector<T>& slopes, std::size_t first_term, std::size_t length,
                       std::size_t first_sum) {
    for (std::size_t row = 0; row < slopes.size() / length; ++row) {
      T mean(0);
      T least = -slopes[row * length];
      for (std::size_t i = row * length; i < (row + 1) * length; ++i) {
        const Pair& pair = logs_[first_term + i].pair;
        mean += pair.primal * (pair.dual - slopes[i]);
        const T clear = rounding * (abs(slopes[i]) + norm_slope);
        least = std::max(least, std::max(pair.dual * T(0.75), clear) - slopes[i]);
      }
      entries[first_sum + row] = std::max(mean, least);
    }
  };
  fit(minorant_.decoder_t(), 0, programme_.outputs, at.decoder_sums);
  fit(minorant_.router_t(), minorant_.decoder_t().size(), programme_.labels, at.router_sums);
}

template class FreeRelaxation<double>;
template class FreeRelaxation<Float>;

}  // namespace exactinfo
