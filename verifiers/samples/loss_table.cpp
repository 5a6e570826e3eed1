#include "verifiers/samples/loss_table.hpp"

#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/linear_form.hpp"

namespace exactinfo {
namespace {

/// The loss of one encoder row on its cell, less the cost.
Real cell_loss(const Instance& instance, const Row& q, const Table* router, const Table& decoder,
               std::size_t cell) {
  const std::size_t x = cell / instance.outputs.size;
  const std::size_t y = cell % instance.outputs.size;
  LogSum surprise;
  LogSum rate;
  surprise.over(q.sum);
  rate.over(q.sum);
  for (std::size_t z = 0; z < q.size(); ++z) {
    if (!q.is_positive(z)) continue;
    const Row g = decoder[(x * q.size()) + z];
    if (!g.is_positive(y)) return Real::infinity();
    surprise.add(-1, q.weights[z], g.weights[y]);
    surprise.add(1, q.weights[z], g.sum);
  }
  if (instance.beta.sign() > 0) {
    if (!add_expected_log(rate, -1, Masses::of(q), (*router)[x])) return Real::infinity();
    add_expected_log(rate, 1, Masses::of(q), q);
  }
  return compacted(Real(std::move(surprise), instance.unit) +
                   scaled(instance.beta, Real(std::move(rate), instance.unit)));
}

std::vector<Real> losses_of(const Instance& instance, const Table& encoder, const Table* router,
                            const Table& decoder, const Rational& cost) {
  std::vector<Real> losses;
  for (const std::size_t cell : instance.source->live_cells()) {
    losses.push_back(cell_loss(instance, encoder[cell], router, decoder, cell) +
                     (instance.lambda * cost));
  }
  return losses;
}

}  // namespace

LossTable::LossTable(const Source& source) {
  std::vector<Rational> masses;
  for (const std::size_t cell : source.live_cells()) {
    const std::size_t x = cell / source.outputs();
    masses.push_back(source.mu[0][x] * source.p[x][cell % source.outputs()]);
  }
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

std::vector<Real> latent_losses(const Instance& instance, const Latent& latent,
                                const Rational& cost) {
  const InducedPair pair(*instance.source, latent, instance.labels.size);
  return losses_of(instance, one_hot(latent, instance.labels.size), &pair.router, pair.decoder,
                   cost);
}

std::vector<Real> triple_losses(const PairClass& pairs, const Table& encoder, std::size_t pair) {
  return losses_of(pairs.instance(), encoder, pairs.router(pair).table, *pairs.decoder(pair).table,
                   pairs.cost(pair));
}

// A cell's loss is -log p + (1 - beta)·log r, plus a constant. So the loss of one cell exceeds that
// of another by most when they share a label, as in the constant latent, or when the second stands
// alone and all others share a label. Within an input, the first is then the lightest of the rest.
Real widest_latent_range(const Instance& instance) {
  const Source& source = *instance.source;
  const auto cells = source.live_cells();
  const auto mass = [&](std::size_t cell) {
    return source.p[cell / source.outputs()][cell % source.outputs()];
  };
  Real widest = loss_range(latent_losses(instance, Latent(source.cells()), 0));
  auto lightest = cells;
  std::ranges::stable_sort(lightest, {}, mass);
  for (const std::size_t alone : instance.labels.size > 1 ? cells : std::vector<std::size_t>()) {
    for (const bool shares_input : {false, true}) {
      const auto other = std::ranges::find_if(lightest, [&](std::size_t cell) {
        return cell != alone &&
               (cell / source.outputs() == alone / source.outputs()) == shares_input;
      });
      if (other == lightest.end()) continue;
      Real range =
          scaled(instance.beta, log(mass(alone), instance.unit)) - log(mass(*other), instance.unit);
      if (shares_input) range.add(1 - instance.beta, log(1 - mass(alone), instance.unit));
      widest = max(widest, range);
    }
  }
  return widest;
}

}  // namespace exactinfo
