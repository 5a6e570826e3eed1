#include "lib/prove/decoders/relaxation.hpp"
#include "lib/prove/decoders/relaxation_dual.hpp"
#include "lib/prove/decoders/relaxation_step.hpp"

namespace exactinfo {

namespace {

/// A narrower interval is taken for a point.
constexpr double kLeastWidth = 0x1p-38;
constexpr double kLeastStratumMass = 0x1p-200;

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

template class FreeRelaxation<double>;
template class FreeRelaxation<Float>;

}  // namespace exactinfo
