#include "lib/prove/decoders/pair_search.hpp"

namespace exactinfo {
namespace {

constexpr int kMostSteps = 60;
constexpr int kMostIdleSteps = 5;

/// (1 - share)·table + share·plain, where the rows of `plain` repeat.
Table mixed(const Table& table, const Table& plain, const Rational& share) {
  Table result(table.rows(), table.columns());
  for (std::size_t row = 0; row < table.rows(); ++row) {
    std::vector<Rational> entries;
    for (std::size_t i = 0; i < table.columns() && table[row].exists(); ++i)
      entries.push_back(((1 - share) * table[row][i]) + (share * plain[row % plain.rows()][i]));
    result.set_row(row, to_weights(entries));
  }
  return result;
}

/// The mean over the inputs of each of their `rows` rows, which all have one sum.
Table mean_over_inputs(const Table& table, std::size_t rows) {
  Table mean(rows, table.columns());
  for (std::size_t row = 0; row < table.rows(); ++row) {
    for (std::size_t i = 0; i < table.columns(); ++i)
      mean.add(row % rows, i, table[row].weights[i]);
  }
  return mean;
}

/// Rounding may leave a pair a little over `max_cost`. It is moved towards its mean over the
/// inputs, which no edge charges, or else towards uniform rows, which are the cheapest of all.
std::optional<FreePair> within_class(const FreePairs& pairs, const FreePair& pair,
                                     bool moves_router) {
  if (pairs.cost_in_class(pair)) return pair;
  const std::size_t labels = pair.router.columns();
  const std::array<std::pair<Table, Table>, 2> plain{
      {{mean_over_inputs(pair.router, 1), mean_over_inputs(pair.decoder, labels)},
       {Table::uniform(1, labels), Table::uniform(1, pair.decoder.columns())}}};
  const auto first_bits =
      static_cast<std::int64_t>(std::ranges::max(pair.decoder.weights()).bits());
  for (std::int64_t bits = first_bits + 2; bits > 0;) {
    bits = std::max<std::int64_t>(0, bits - 2 - ((first_bits - bits) / 4));
    for (const auto& [router, decoder] : plain) {
      const Rational share = Rational::power_of_two(-bits);
      FreePair nearer{pair.router_index,
                      moves_router ? mixed(pair.router, router, share) : pair.router,
                      mixed(pair.decoder, decoder, share)};
      if (pairs.cost_in_class(nearer)) return nearer;
    }
  }
  return std::nullopt;
}

struct Solution {
  FreePair pair;
  BoxDual dual;
  Rational loss;  ///< Roughly, in nats.
  Rational width = 1;
  bool is_tight = false;
};

template <class T>
FreePair pair_of(const FreeRelaxation<T>& relaxation, const FreeProgramme& programme) {
  const std::size_t labels = programme.labels;
  const std::size_t inputs = programme.setting.inputs.size;
  FreePair pair{0, Table::uniform(inputs, labels), Table(inputs * labels, programme.outputs)};
  for (std::size_t site = 0; site < programme.sites(); ++site) {
    const std::size_t x = programme.inputs[site];
    if (programme.has_free_router)
      pair.router.set_row(x, to_units(std::span(&relaxation.router(site, 0), labels), false));
    for (std::size_t z = 0; z < labels; ++z)
      pair.decoder.set_row(
          (x * labels) + z,
          to_units(std::span(&relaxation.decoder(programme.entry(site, z, 0)), programme.outputs),
                   false));
  }
  return pair;
}

bool is_valid(const BoxDual& dual, const FreeProgramme& programme) {
  const int bits = dual.precision();
  Minorant<Enclosing> minorant(programme, {bits});
  try {
    take_dual(minorant, dual, programme, bits);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// In single words if each t is far from 0. Otherwise finer than the numbers' own precision, so
/// that a tiny t keeps its digits; and empty unless the rule takes it.
template <class T>
BoxDual written(const std::vector<T>& entries, FreeRelaxation<T>& relaxation,
                const FreeProgramme& programme) {
  if constexpr (std::is_same_v<T, double>) {
    auto& minorant = relaxation.minorant();
    const auto is_clear = [](double t) { return t > 0x1p-30; };
    const auto is_short = [](double entry) { return std::abs(entry) < 32; };
    if (minorant.take(entries) && std::ranges::all_of(minorant.decoder_t(), is_clear) &&
        std::ranges::all_of(minorant.router_t(), is_clear) &&
        std::ranges::all_of(entries, is_short)) {
      BoxDual dual{Scalar<double>::unit_bits(), {}};
      for (const double entry : entries) dual.entries.push_back(Scalar<double>::in_units(entry));
      return dual;
    }
  }
  BoxDual dual{Scalar<T>::bits() + 16, {}};
  for (const T& entry : entries)
    dual.entries.push_back((Scalar<T>::exact(entry) * Rational::power_of_two(dual.bits)).floor());
  return is_valid(dual, programme) ? dual : BoxDual();
}

/// Keeps the best pair and the best dual point apart, since the last steps may spoil either.
template <class T>
Solution solve(const FreeProgramme& programme, const Table& encoder, std::int64_t width_bits,
               const Control& control) {
  FreeRelaxation<T> relaxation(programme, false);
  const auto values = variables_of(programme, encoder);
  relaxation.start(fixed_ranges<T>(values), 0, 1);
  const T width = Rough<T>::of(Rational::power_of_two(-width_bits - 1));
  const T near = width * T(programme.max_cost ? 1e6 : 30);
  Solution best;
  std::vector<T> dual;
  T upper(INFINITY);
  T lower(-INFINITY);
  const auto keep_best = [&] {
    const T before = upper - lower;
    auto own = relaxation.dual([](const T& entry, bool /*upwards*/) { return entry; });
    const T bound = relaxation.minorant().take(own) ? relaxation.minorant().at(values) : lower;
    if (bound > lower) {
      lower = bound;
      dual = std::move(own);
    }
    if (const T loss = relaxation.loss(); loss + relaxation.excess_cost() < upper) {
      upper = loss + relaxation.excess_cost();
      best.pair = pair_of(relaxation, programme);
    }
    return upper - lower < before * T(0.9);
  };
  for (std::int64_t step = 0, idle = 0; step < kMostSteps + width_bits && idle < kMostIdleSteps;
       ++step) {
    const bool goes_on = !control.stopped() && relaxation.step();
    if (!goes_on || relaxation.gap() < near || step >= kMostSteps / 2)
      idle = keep_best() ? 0 : idle + 1;
    best.is_tight = upper - lower < width;
    if (!goes_on || best.is_tight) break;
  }
  if (!dual.empty()) best.dual = written(dual, relaxation, programme);
  best.is_tight = best.is_tight && !best.dual.entries.empty();
  if (upper - lower < T(1) && !best.dual.entries.empty())
    best.width = Scalar<T>::exact(upper - lower);
  best.loss = upper < T(INFINITY) ? Scalar<T>::exact(upper) : 0;
  return best;
}

/// MPFR takes over where doubles fall short, unless the programme is large and only the default
/// width was asked for.
Solution solve_precisely(const FreeProgramme& programme, const Table& encoder,
                         std::int64_t width_bits, const Control& control) {
  constexpr std::int64_t kMostBitsFromDoubles = 44;
  constexpr std::size_t kSmallProgramme = 3000;
  // Moving a pair back within `max_cost` loses more than it was over by.
  if (programme.max_cost && programme.layout.size <= kSmallProgramme / 10) width_bits += 8;
  Solution rough =
      solve<double>(programme, encoder, std::min(width_bits, kMostBitsFromDoubles), control);
  if (width_bits <= kMostBitsFromDoubles &&
      (rough.is_tight || programme.layout.size > kSmallProgramme))
    return rough;
  Float::bits = static_cast<int>(((2 * width_bits) + 32) | 63);
  Solution precise = solve<Float>(programme, encoder, width_bits, control);
  return precise.width < rough.width ? precise : rough;
}

}  // namespace

PairEvidence search_pair(const PairClass& pairs, const Table& encoder, std::int64_t width_bits,
                         const Control& control) {
  PairEvidence evidence{std::nullopt, std::vector<BoxDual>(pairs.routers().size())};
  std::optional<Solution> best;
  for (std::size_t router = 0; router < pairs.routers().size() && !control.stopped(); ++router) {
    const auto programme = pairs.free().programme(router, std::nullopt);
    if (!programme || !programme->allows(encoder)) continue;
    Solution own = solve_precisely(*programme, encoder, width_bits, control);
    own.pair.router_index = router;
    evidence.duals[router] = std::move(own.dual);
    if (own.pair.decoder.rows() > 0 && (!best || own.loss < best->loss)) best = std::move(own);
  }
  if (!best) return evidence;
  const bool prices_router = std::ranges::count(pairs.problem().pricing.measures,
                                                MeasureKind::router_tv, &WeightedMeasure::kind) > 0;
  evidence.pair = pairs.problem().classes.max_cost
                      ? within_class(pairs.free(), best->pair, prices_router)
                      : best->pair;
  return evidence;
}

}  // namespace exactinfo
