#include "verifiers/encoders/blocks.hpp"

#include "lib/information/distance.hpp"
#include "lib/information/elbo.hpp"
#include "lib/information/hard_latent.hpp"
#include "lib/number/log_domain.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kMostOptions = 1 << 18;

}  // namespace

Blocks::Blocks(const PairClass& pairs, const EncoderQuestion& question)
    : pairs_(pairs),
      is_weak_(question.distance == Distance::weak && question.goal != EncoderGoal::min_loss) {
  const Source& source = pairs.source();
  const auto inputs = source.live_inputs();
  for (const std::size_t x : inputs) {
    std::vector<std::size_t> outputs;
    for (std::size_t y = 0; y < source.outputs(); ++y) {
      if (source.is_live(x, y)) outputs.push_back(y);
    }
    if ((is_weak_ || pairs.optimises_router()) &&
        power(pairs.labels(), outputs.size()) * inputs.size() <= kMostOptions) {
      tabulate(blocks_.emplace_back(Block{x, std::move(outputs), true, {}, {}}));
    } else {
      for (const std::size_t y : outputs) blocks_.push_back({x, {y}, false, {}, {}});
    }
  }
}

std::size_t Blocks::options(const Block& block) const {
  return power(pairs_.labels(), block.outputs.size()).small();
}

void Blocks::label(const Block& block, std::size_t option, Latent& latent) const {
  for (const std::size_t y : block.outputs) {
    latent[pairs_.source().cell(block.input, y)] = static_cast<Label>(option % pairs_.labels());
    option /= pairs_.labels();
  }
}

Real Blocks::label_entropy(const Block& block, const Latent& latent) const {
  const Source& source = pairs_.source();
  std::vector<Integer> branches(pairs_.labels());
  for (const std::size_t y : block.outputs)
    branches[latent[source.cell(block.input, y)]] += source.p[block.input].weights[y];
  LogSum sum;
  add_label_entropy(sum, source, block.input, branches);
  return {std::move(sum), pairs_.setting().unit};
}

void Blocks::tabulate(Block& block) const {
  const Source& source = pairs_.source();
  const std::size_t labels = pairs_.labels();
  const Row mu = source.mu[0];
  const Row p = source.p[block.input];
  Latent latent(source.cells());
  std::vector<Integer> masses;
  for (std::size_t option = 0, count = options(block); option < count; ++option) {
    label(block, option, latent);
    if (pairs_.optimises_router())
      block.entropy.push_back(label_entropy(block, latent).enclose(kFastBits));
    if (!is_weak_) continue;
    masses.assign(labels * labels, 0);
    for (const std::size_t y : block.outputs) {
      const std::size_t cell = source.cell(block.input, y);
      masses[(latent[cell] * labels) + (*pairs_.setting().strategy)[cell]].add_product(
          mu.weights[block.input], p.weights[y]);
    }
    LogSum sum;
    sum.over(mu.sum * p.sum);
    add_variation(sum, masses, labels);
    block.weak_distance.push_back(Real(std::move(sum), pairs_.setting().unit).enclose(kFastBits));
  }
}

std::vector<std::vector<Blocks::Option>> Blocks::options_for(std::size_t pair,
                                                             const Prices* prices) const {
  const Source& source = pairs_.source();
  const std::size_t labels = pairs_.labels();
  const Enclosure beta = Enclosure::of(pairs_.setting().beta, kFastBits);
  const Enclosure per_nat = in_unit(Enclosure::of(1, kFastBits), pairs_.setting().unit, kFastBits);
  std::vector<std::vector<Option>> result;
  std::vector<std::optional<Enclosure>> scores;
  for (const auto& block : blocks_) {
    const std::size_t x = block.input;
    if (result.empty() || blocks_[result.size() - 1].input != x)
      scores = pairs_.log_scores(pair, x, kFastBits);
    std::vector<Option> options{
        {0, {}, prices != nullptr ? std::optional(Enclosure()) : std::nullopt}};
    std::size_t place = 1;
    for (const std::size_t y : block.outputs) {
      const Enclosure weight = per_nat * Enclosure::of(source.mass(source.cell(x, y)), kFastBits);
      std::vector<Option> longer;
      for (std::size_t z = 0; z < labels; ++z) {
        if (!scores[(y * labels) + z]) continue;
        const Enclosure loss = -(weight * *scores[(y * labels) + z]);
        const Enclosure price = prices != nullptr ? weight * prices->at(x, y, z) : Enclosure();
        for (const auto& option : options) {
          longer.push_back(
              {option.index + (z * place), option.loss + loss,
               option.distance ? std::optional(*option.distance + price) : std::nullopt});
        }
      }
      options = std::move(longer);
      place *= labels;
    }
    for (auto& option : options) {
      if (!block.entropy.empty()) option.loss += beta * block.entropy[option.index];
      // Prices bound the weak distance of each input apart, so exact parts may stand in for some.
      if (!block.weak_distance.empty()) option.distance = block.weak_distance[option.index];
    }
    result.push_back(std::move(options));
  }
  return result;
}

Real Blocks::exact_loss(std::size_t pair, const Block& block, std::size_t option) const {
  const Source& source = pairs_.source();
  Latent latent(source.cells());
  label(block, option, latent);
  Real loss =
      block.entropy.empty() ? 0 : scaled(pairs_.setting().beta, label_entropy(block, latent));
  for (const std::size_t y : block.outputs) {
    const std::size_t cell = source.cell(block.input, y);
    const Table certain = one_hot({latent[cell]}, pairs_.labels());
    loss.add(source.mass(cell), cell_loss(pairs_.setting(), cell, certain[0],
                                          pairs_.router(pair).table, *pairs_.decoder(pair).table));
  }
  return loss;
}

}  // namespace exactinfo
