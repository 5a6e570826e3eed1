// The part of FreePairs that encloses the best pairs, which no prover can name exactly.

#include "lib/information/elbo.hpp"
#include "lib/information/entropy.hpp"
#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/log_domain.hpp"
#include "lib/number/outward.hpp"
#include "verifiers/decoders/free_pairs.hpp"
#include "verifiers/decoders/minorant.hpp"

namespace exactinfo {
namespace {

/// The best pairs with one router, in nats.
///
/// Step 3 of Minorant gives away m·(e^v - 1 - v) at each entry, where v = ln(t·g/m); or t·g if m is
/// 0. At a best pair these sum to at most the duality gap G. For |k| <= 1 we have
/// k·v <= e^v - 1 - v + k², so over entries of total mass w >= G, |Σ m·v| <= 2·√(w·G).
class BestPairRegion {
 public:
  BestPairRegion(const FreeProgramme& programme, const BoxDual& dual, const Table& encoder,
                 const Real& gap, int bits)
      : programme_(programme),
        numbers_{bits},
        minorant_(programme, numbers_),
        values_(variables_of(programme, encoder)),
        gap_(gap.enclose(bits)) {
    take_dual(minorant_, dual, programme, bits);
    if (programme.setting.unit == Unit::bits) gap_ = gap_ * Enclosure::log_of(2, bits);
  }

  /// -Σ m ln g.
  Enclosure reconstruction() const {
    Enclosure total = spread(numbers_.of(1));
    for (std::size_t variable = 0; variable < cell_variables(); ++variable) {
      if (!values_[variable].is_zero()) total += mass(variable) * log(t(variable) / mass(variable));
    }
    return total;
  }

  /// -Σ M ln r, for a free router.
  Enclosure router_surprise() const {
    const Enclosure& beta = minorant_.coefficients().beta;
    Enclosure total = spread(beta);
    for (std::size_t variable = cell_variables(); variable < values_.size(); ++variable) {
      if (!values_[variable].is_zero()) total += mass(variable) * log(t(variable) / mass(variable));
    }
    return total / beta;
  }

  Enclosure marginal_kl() const {
    Enclosure total;
    for (std::size_t site = 0; site < programme_.sites(); ++site) {
      const std::size_t first = programme_.first_cells[site];
      const std::size_t count = programme_.first_cells[site + 1] - first;
      const Row p = programme_.setting.source->p[programme_.inputs[site]];
      const std::size_t labels = programme_.labels;
      const auto router = programme_.has_free_router
                              ? row((programme_.cells.size() + site) * labels, labels, 1)
                              : listed_row(site);
      std::vector<Enclosure> mixture(count);
      for (std::size_t z = 0; z < labels; ++z) {
        const auto decoder = row((first * labels) + z, count, labels);
        for (std::size_t i = 0; i < count; ++i) mixture[i] += router[z] * decoder[i];
      }
      for (std::size_t i = 0; i < count; ++i)
        total += minorant_.coefficients().weights[first + i] *
                 log(numbers_.of(p[programme_.cells[first + i].y]) / mixture[i]);
    }
    return total;
  }

 private:
  std::size_t cell_variables() const { return programme_.cells.size() * programme_.labels; }

  /// m, or beta·M.
  Enclosure mass(std::size_t variable) const {
    const auto& given = minorant_.coefficients();
    const Enclosure own =
        given.weights[variable / programme_.labels] * numbers_.of(values_[variable]);
    return variable < cell_variables() ? own : given.beta * own;
  }

  const Enclosure& t(std::size_t variable) const {
    if (variable >= cell_variables()) return minorant_.router_t()[variable - cell_variables()];
    const auto& cell = programme_.cells[variable / programme_.labels];
    return minorant_.decoder_t()[programme_.entry(cell.site, variable % programme_.labels, cell.y)];
  }

  /// Encloses Σ m·v over entries of this total mass.
  Enclosure spread(const Enclosure& total_mass) const {
    if (!Enclosing::is_positive(total_mass - gap_)) return Enclosure::whole();
    const Enclosure most = numbers_.of(2) * sqrt(total_mass * gap_);
    return Enclosure::span(-most, most);
  }

  /// Some entries of a row. Each is at most what the others leave of 1.
  std::vector<Enclosure> row(std::size_t first, std::size_t count, std::size_t stride) const {
    std::vector<Enclosure> least(count);
    Enclosure left = numbers_.of(1);
    for (std::size_t i = 0; i < count; ++i) {
      const Enclosure m = mass(first + (i * stride));
      if (Enclosing::is_positive(m - gap_))
        least[i] = m / t(first + (i * stride)) * exp(-numbers_.of(2) * sqrt(gap_ / m));
      left += -least[i];
    }
    for (Enclosure& entry : least) entry = Enclosure::span(entry, entry + left);
    return least;
  }

  std::vector<Enclosure> listed_row(std::size_t site) const {
    std::vector<Enclosure> entries;
    for (std::size_t z = 0; z < programme_.labels; ++z)
      entries.push_back(numbers_.of((*programme_.router)[programme_.inputs[site]][z]));
    return entries;
  }

  const FreeProgramme& programme_;
  Enclosing numbers_;
  Minorant<Enclosing> minorant_;
  std::vector<Rational> values_;
  Enclosure gap_;
};

}  // namespace

// Each quantity is first bounded through the profiled cost, which is at least each of its terms.
Real FreePairs::at_best(const Encoding& law, PairQuantity quantity) {
  const BestPair& found = best(law);
  if (!found.shown) return quantity == PairQuantity::loss ? Real::infinity() : Real::undefined();
  const Setting& setting = pairs_.setting();
  const PricedPair& shown = *found.shown;
  const Real& surplus = shown.surplus;
  if (quantity == PairQuantity::loss) return shown.loss + found.saving;
  const Real residual = reconstruction(law, nullptr);
  switch (quantity) {
    case PairQuantity::reconstruction:
      return residual + at_best(law, PairQuantity::dec_gap);
    case PairQuantity::rate:
      return rate(law, law.induced_router()) + at_best(law, PairQuantity::prior_gap);
    case PairQuantity::cost: {
      const auto& max_cost = pairs_.problem().classes.max_cost;
      if (setting.lambda.is_zero())
        return Real::between(0, max_cost ? Real(*max_cost) : Real::infinity());
      const Real gaps = at_best(law, PairQuantity::dec_gap) +
                        scaled(setting.beta, at_best(law, PairQuantity::prior_gap));
      const Real cost = (surplus + found.saving - gaps) / setting.lambda;
      const Real most = max(0, rounded_up(cost, bits_));
      return Real::between(max(0, rounded_down(cost, bits_)),
                           max_cost ? min(most, *max_cost) : most);
    }
    default:
      break;
  }
  // At beta = 0 any router may be best, whatever its gap.
  const Rational weight = quantity == PairQuantity::dec_gap ? 1
                          : quantity == PairQuantity::prior_gap
                              ? setting.beta
                              : std::min(Rational(1), setting.beta);
  if (weight.is_zero()) return Real::between(0, Real::infinity());
  const Real ceiling = rounded_up(surplus / weight, bits_);
  const int bits = static_cast<int>(bits_) + 64;
  Real least = ceiling;
  Real most = 0;
  for (std::size_t router = 0; router < found.floors.size(); ++router) {
    const Real gap = rounded_up(shown.loss - found.floors[router], bits_);
    if (less(gap, 0).is_true()) continue;
    const auto& duals = found.evidence.duals;
    if (duals.empty() || duals[router].entries.empty()) return Real::between(0, ceiling);
    const auto own = programme(router, std::nullopt);
    const BestPairRegion region(*own, duals[router], law.encoder(),
                                gap + Rational::power_of_two(-bits_), bits);
    const auto real = [&](const Enclosure& nats) {
      return nats.is_bounded() ? Real::computed([value = in_unit(nats, setting.unit, bits)](int) {
        return value;
      })
                               : Real::unknown();
    };
    const Real value = quantity == PairQuantity::dec_gap ? real(region.reconstruction()) - residual
                       : quantity == PairQuantity::marginal_kl ? real(region.marginal_kl())
                       : own->has_free_router
                           ? real(region.router_surprise()) - entropy_given_input(law, nullptr, kZ)
                           : prior_gap(law, *own->router);
    least = min(least, rounded_down(value, bits_));
    most = max(most, rounded_up(value, bits_));
  }
  return Real::between(max(0, least), min(ceiling, most));
}

}  // namespace exactinfo
