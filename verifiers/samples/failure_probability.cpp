#include "verifiers/samples/failure_probability.hpp"

#include "lib/model/family.hpp"
#include "lib/number/compare.hpp"
#include "lib/number/linear_form.hpp"
#include "verifiers/samples/rounded_losses.hpp"

namespace exactinfo {
namespace {

constexpr std::int64_t kMostWork = 8'000'000'000;
constexpr std::int64_t kMostDuels = 1 << 20;
constexpr std::int64_t kMostHeldBits = std::int64_t{1} << 30;

struct Abandoned {};

/// Counts the samples on which some good candidate strictly beats every bad one, by their weight.
///
/// The last two cells share a fixed number of draws, so the count vectors fall into lines, along
/// which each difference of losses is linear. A good candidate therefore wins on an interval of a
/// line, and an interval's weight is a difference of two partial sums.
class SuccessCounter {
 public:
  SuccessCounter(const LossTable& table, const RoundedLosses& rounded, std::int64_t samples,
                 const Control& control)
      : table_(table),
        rounded_(rounded),
        control_(control),
        error_(RoundedLosses::kError * samples),
        first_(table.cells() - 2),
        counts_(table.cells()),
        levels_(first_ + 1) {
    for (std::uint32_t good = 0; good < table.candidates.size(); ++good) {
      for (std::uint32_t bad = 0; bad < table.candidates.size() && table.candidates[good].is_good;
           ++bad) {
        if (!table.candidates[bad].is_good) add_duel(good, bad);
      }
    }
    rest_weights_.assign(first_ + 1, 0);
    for (std::size_t cell = first_; cell-- > 0;)
      rest_weights_[cell] = rest_weights_[cell + 1] + table.weights[cell];
  }

  /// The weight of the successes that have `on_line` draws in the last two cells and `before` in
  /// the others, without the binomial coefficient of that split.
  Integer count(std::int64_t on_line, std::int64_t before) {
    on_line_ = on_line;
    partial_sums_.assign(1, 0);
    Integer term = power(table_.weights[first_ + 1], on_line);
    for (std::int64_t k = 0; k <= on_line; ++k) {
      partial_sums_.push_back(partial_sums_.back() + term);
      term =
          term * (table_.weights[first_] * (on_line - k)) / (table_.weights[first_ + 1] * (k + 1));
    }
    levels_[0].clear();
    for (std::uint32_t duel = 0; duel < pairs_.size(); ++duel)
      levels_[0].push_back({0, duel, pairs_[duel].first});
    return visit(0, before);
  }

 private:
  /// By how much a bad candidate trails a good one, on the cells counted so far.
  struct Lead {
    std::int64_t sum;
    std::uint32_t duel;
    std::uint32_t good;
  };
  struct Step {
    std::int64_t gain;   ///< At this cell.
    std::int64_t least;  ///< Over the cells from this one to the line, or on the line.
    std::int64_t most;
  };

  const Step& step(std::uint32_t duel, std::size_t cell) const {
    return steps_[(duel * table_.cells()) + cell];
  }

  void add_duel(std::uint32_t good, std::uint32_t bad) {
    pairs_.emplace_back(good, bad);
    steps_.resize(steps_.size() + table_.cells());
    Step* steps = &steps_[steps_.size() - table_.cells()];
    for (std::size_t cell = table_.cells(); cell-- > 0;) {
      const std::int64_t gain = rounded_.at(cell, bad) - rounded_.at(cell, good);
      const bool is_last = cell + 1 == table_.cells() || cell + 1 == first_;
      steps[cell] = {gain, is_last ? gain : std::min(gain, steps[cell + 1].least),
                     is_last ? gain : std::max(gain, steps[cell + 1].most)};
    }
  }

  Integer visit(std::size_t cell, std::int64_t left) {
    if (cell == first_) return count_line();
    if (++visits_ % 1024 == 0 && control_.stopped()) throw Abandoned{};
    const Integer& weight = table_.weights[cell];
    Integer total;
    Integer ways =
        1;  // binomial(left, ways_at)·weight^ways_at, brought up to date only when needed.
    std::int64_t ways_at = 0;
    const bool takes_the_rest = cell + 1 == first_;
    for (std::int64_t k = takes_the_rest ? left : 0; k <= left; ++k) {
      counts_[cell] = k;
      const Integer below = count_below(cell, k, left - k);
      if (below.is_zero()) continue;
      if (takes_the_rest) return below * last_power(left);
      for (; ways_at < k; ++ways_at) ways = ways * (weight * (left - ways_at)) / (ways_at + 1);
      total.add_product(ways, below);
    }
    return total;
  }

  const Integer& last_power(std::int64_t exponent) {
    while (std::cmp_less_equal(last_powers_.size(), exponent))
      last_powers_.push_back(last_powers_.back() * table_.weights[first_ - 1]);
    return last_powers_[exponent];
  }

  /// Drops the duels that are won, and the good candidates that have lost one, whatever follows.
  Integer count_below(std::size_t cell, std::int64_t count, std::int64_t left) {
    auto& next = levels_[cell + 1];
    next.clear();
    const auto& leads = levels_[cell];
    for (auto lead = leads.begin(); lead != leads.end();) {
      const std::uint32_t good = lead->good;
      const std::size_t kept = next.size();
      bool has_lost = false;
      for (; lead != leads.end() && lead->good == good && !has_lost; ++lead) {
        const Step* steps = &step(lead->duel, 0);
        const std::int64_t sum = lead->sum + (count * steps[cell].gain);
        has_lost = sum + (left * steps[cell + 1].most) + (on_line_ * steps[first_].most) < -error_;
        if (sum + (left * steps[cell + 1].least) + (on_line_ * steps[first_].least) <= error_)
          next.push_back({sum, lead->duel, good});
      }
      if (!has_lost && next.size() == kept)
        return partial_sums_.back() * power(rest_weights_[cell + 1], left);
      if (!has_lost) continue;
      next.resize(kept);
      lead = std::partition_point(lead, leads.end(),
                                  [&](const Lead& other) { return other.good == good; });
    }
    return next.empty() ? 0 : visit(cell + 1, left);
  }

  /// Whether the good candidate is strictly ahead with k of the line's draws in its first cell.
  bool is_ahead(const Lead& lead, std::int64_t k) {
    const std::int64_t sum = lead.sum + (k * step(lead.duel, first_).gain) +
                             ((on_line_ - k) * step(lead.duel, first_ + 1).gain);
    return std::abs(sum) > error_ ? sum > 0 : is_exactly_ahead(lead.duel, k);
  }

  bool is_exactly_ahead(std::uint32_t duel, std::int64_t k) {
    counts_[first_] = k;
    counts_[first_ + 1] = on_line_ - k;
    auto& gains = exact_gains_[duel];
    for (std::size_t cell = gains.size(); cell < table_.cells(); ++cell) {
      const auto loss = [&](std::uint32_t candidate) {
        const Real& value = table_.candidates[candidate].losses[cell];
        return value.is_finite() ? value : rounded_.infinite_loss;
      };
      gains.push_back(compacted(loss(pairs_[duel].second) - loss(pairs_[duel].first)));
    }
    const Truth ahead = compare(total_loss(gains, counts_), 0, Expecting::tie).is_greater();
    if (ahead.is_unknown()) throw Abandoned{};
    return ahead.is_true();
  }

  /// Narrows [low, high] to where one duel is won.
  void narrow(const Lead& lead, std::int64_t& low, std::int64_t& high) {
    const bool at_low = is_ahead(lead, low);
    const bool at_high = low == high ? at_low : is_ahead(lead, high);
    if (at_low && at_high) return;
    if (!at_low && !at_high) {
      high = low - 1;
      return;
    }
    std::int64_t won = at_low ? low : high;
    for (std::int64_t lost = at_low ? high : low; std::abs(won - lost) > 1;) {
      const std::int64_t middle = (won + lost) / 2;
      (is_ahead(lead, middle) ? won : lost) = middle;
    }
    (at_low ? high : low) = won;
  }

  Integer count_line() {
    intervals_.clear();
    const auto& leads = levels_[first_];
    for (auto lead = leads.begin(); lead != leads.end();) {
      std::int64_t low = 0;
      std::int64_t high = on_line_;
      for (const std::uint32_t good = lead->good; lead != leads.end() && lead->good == good;
           ++lead) {
        if (low <= high) narrow(*lead, low, high);
      }
      if (low <= high) intervals_.emplace_back(low, high + 1);
    }
    std::ranges::sort(intervals_);
    Integer total;
    std::int64_t covered = 0;
    for (const auto& [begin, end] : intervals_) {
      if (end <= covered) continue;
      total += partial_sums_[end];
      total -= partial_sums_[std::max(begin, covered)];
      covered = end;
    }
    return total;
  }

  const LossTable& table_;
  const RoundedLosses& rounded_;
  const Control& control_;
  std::int64_t error_;  ///< Of a difference of two rounded totals.
  std::size_t first_;   ///< The first cell of the line.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs_;
  std::vector<Step> steps_;
  std::map<std::uint32_t, std::vector<Real>> exact_gains_;
  std::vector<Integer> rest_weights_;
  std::vector<Integer> last_powers_{1};

  std::int64_t on_line_ = 0;
  std::vector<Integer> partial_sums_;
  Counts counts_;
  std::vector<std::vector<Lead>> levels_;
  std::vector<std::pair<std::int64_t, std::int64_t>> intervals_;
  std::uint64_t visits_ = 0;
};

std::size_t count_good(const LossTable& table) {
  return std::ranges::count(table.candidates, true, &Contender::is_good);
}

}  // namespace

bool can_enumerate_failures(const LossTable& table, const Integer& samples) {
  const Integer duels = Integer(count_good(table)) * (table.candidates.size() - count_good(table));
  if (duels.is_zero()) return true;
  const Integer bits = samples * table.total.bits();
  if (duels > kMostDuels || bits * samples > kMostHeldBits) return false;
  const Integer lines =
      count_compositions(samples.small(), std::max<std::size_t>(table.cells(), 2) - 1);
  const Integer limbs = (bits / 64) + 1;
  const Integer partial_sums = table.cells() > 2 ? samples * samples : samples;
  return (lines * ((2 * duels) + 100 + (limbs * limbs))) + (partial_sums * (100 + (4 * limbs))) <=
         kMostWork;
}

std::optional<Rational> exact_failure_probability(const LossTable& table, std::int64_t samples,
                                                  const Control& control) {
  if (count_good(table) == table.candidates.size()) return 0;
  if (table.cells() == 1) {  // Every sample is the same, as it is with two cells of equal losses.
    LossTable doubled = table;
    doubled.weights.push_back(doubled.weights[0]);
    doubled.total *= 2;
    for (auto& candidate : doubled.candidates)
      candidate.losses.push_back(Real(candidate.losses[0]));
    return exact_failure_probability(doubled, 1, control);
  }
  const RoundedLosses rounded(table, samples);
  const std::int64_t splits = table.cells() > 2 ? samples + 1 : 1;
  const bool is_small =
      count_compositions(samples, table.cells() - 1) * table.candidates.size() < 1'000'000;
  const unsigned threads = is_small ? 1 : control.threads;
  std::vector<std::optional<SuccessCounter>> counters(threads);
  std::vector<Integer> successes(threads);
  try {
    control.for_each(splits, threads, [&](std::size_t task, unsigned worker) {
      if (worker == 0 && !is_small)
        control.report("samples", static_cast<double>(task) / static_cast<double>(splits));
      if (!is_small && control.stopped()) throw Abandoned{};
      if (!counters[worker]) counters[worker].emplace(table, rounded, samples, control);
      const std::int64_t before = splits - 1 - static_cast<std::int64_t>(task);
      successes[worker].add_product(count_compositions(before, samples - before + 1),
                                    counters[worker]->count(samples - before, before));
    });
  } catch (const Abandoned&) {
    return std::nullopt;
  }
  Integer total;
  for (const auto& part : successes) total += part;
  return 1 - Rational(total, power(table.total, samples));
}

}  // namespace exactinfo
