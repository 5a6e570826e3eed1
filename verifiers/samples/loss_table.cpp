#include "verifiers/samples/loss_table.hpp"

#include "lib/information/elbo.hpp"
#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/linear_form.hpp"

namespace exactinfo {
namespace {

std::vector<Real> losses_of(const Setting& setting, const Table& encoder, const Table* router,
                            const Table& decoder, const Rational& cost) {
  std::vector<Real> losses;
  for (const std::size_t cell : setting.source->live_cells()) {
    losses.push_back(compacted(cell_loss(setting, cell, encoder[cell], router, decoder)) +
                     (setting.lambda * cost));
  }
  return losses;
}

}  // namespace

LossTable::LossTable(const Source& source) {
  std::vector<Rational> masses;
  for (const std::size_t cell : source.live_cells()) masses.push_back(source.mass(cell));
  weights = to_weights(masses);
  for (const auto& weight : weights) total += weight;
}

Real LossTable::population_loss(const Contender& candidate) const {
  Real sum;
  for (std::size_t cell = 0; cell < cells(); ++cell)
    sum.add(probability(cell), candidate.losses[cell]);
  return compacted(sum);
}

bool LossTable::is_finite() const {
  return std::ranges::all_of(candidates, [](const Contender& one) {
    return std::ranges::all_of(one.losses, &Real::is_finite);
  });
}

Real total_loss(const std::vector<Real>& losses, const Counts& counts) {
  Real sum;
  for (std::size_t cell = 0; cell < counts.size(); ++cell) sum.add(counts[cell], losses[cell]);
  return sum;
}

Real loss_range(const std::vector<Real>& losses) {
  Real least = losses[0];
  Real most = losses[0];
  for (const auto& loss : losses) {
    least = min(least, loss);
    most = max(most, loss);
  }
  return most.is_infinite() ? most : most - least;
}

std::vector<Real> latent_losses(const Setting& setting, const Latent& latent,
                                const Rational& cost) {
  const InducedPair pair(*setting.source, latent, setting.labels.size);
  return losses_of(setting, one_hot(latent, setting.labels.size), &pair.router, pair.decoder, cost);
}

std::vector<Real> triple_losses(const PairClass& pairs, const Table& encoder, std::size_t pair) {
  return losses_of(pairs.setting(), encoder, pairs.router(pair).table, *pairs.decoder(pair).table,
                   pairs.cost(pair));
}

// A cell's loss is -log p + (1 - beta)·log r, plus a constant. So the loss of one cell exceeds that
// of another by most when they share a label, as in the constant latent, or when the second stands
// alone and all others share a label. Within an input, the first is then the lightest of the rest.
Real widest_latent_range(const Setting& setting) {
  const Source& source = *setting.source;
  const auto cells = source.live_cells();
  const auto mass = [&](std::size_t cell) {
    return source.p[cell / source.outputs()][cell % source.outputs()];
  };
  Real widest = loss_range(latent_losses(setting, Latent(source.cells()), 0));
  auto lightest = cells;
  std::ranges::stable_sort(lightest, {}, mass);
  for (const std::size_t alone : setting.labels.size > 1 ? cells : std::vector<std::size_t>()) {
    for (const bool shares_input : {false, true}) {
      const auto other = std::ranges::find_if(lightest, [&](std::size_t cell) {
        return cell != alone &&
               (cell / source.outputs() == alone / source.outputs()) == shares_input;
      });
      if (other == lightest.end()) continue;
      Real range =
          scaled(setting.beta, log(mass(alone), setting.unit)) - log(mass(*other), setting.unit);
      if (shares_input) range.add(1 - setting.beta, log(1 - mass(alone), setting.unit));
      widest = max(widest, range);
    }
  }
  return widest;
}

}  // namespace exactinfo
