#include "verifiers/encoders/blocks.hpp"

#include "lib/information/distance.hpp"
#include "lib/information/hard_latent.hpp"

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
  return {std::move(sum), pairs_.instance().unit};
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
      masses[(latent[cell] * labels) + (*pairs_.instance().strategy)[cell]].add_product(
          mu.weights[block.input], p.weights[y]);
    }
    LogSum sum;
    sum.over(mu.sum * p.sum);
    add_variation(sum, masses, labels);
    block.weak_distance.push_back(Real(std::move(sum), pairs_.instance().unit).enclose(kFastBits));
  }
}

std::vector<std::vector<Blocks::Option>> Blocks::options_for(std::size_t pair,
                                                             const Prices* prices) const {
  const Source& source = pairs_.source();
  const std::size_t labels = pairs_.labels();
  const Enclosure beta = Enclosure::of(pairs_.instance().beta, kFastBits);
  const Enclosure one = Enclosure::of(1, kFastBits);
  const Enclosure per_nat =
      pairs_.instance().unit == Unit::nats ? one : one / Enclosure::log_of(2, kFastBits);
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
      const Enclosure weight = per_nat * Enclosure::of(source.mu[0][x] * source.p[x][y], kFastBits);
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
  const Instance& instance = pairs_.instance();
  const std::size_t x = block.input;
  const Table* router = instance.beta.is_zero() ? nullptr : pairs_.router(pair).table;
  Latent latent(source.cells());
  label(block, option, latent);
  LogSum reconstruction;
  LogSum rate;
  for (const std::size_t y : block.outputs) {
    const Label z = latent[source.cell(x, y)];
    const auto add_surprise = [&](LogSum& sum, const Row& row, std::size_t i) {
      const Integer mass = source.mu[0].weights[x] * source.p[x].weights[y];
      sum.over(source.mu[0].sum * source.p[x].sum);
      sum.add(-1, mass, row.weights[i]);
      sum.add(1, mass, row.sum);
    };
    add_surprise(reconstruction, (*pairs_.decoder(pair).table)[(x * pairs_.labels()) + z], y);
    if (router != nullptr) add_surprise(rate, (*router)[x], z);
  }
  return Real(std::move(reconstruction), instance.unit) +
         (instance.beta * (block.entropy.empty() ? Real(std::move(rate), instance.unit)
                                                 : label_entropy(block, latent)));
}

}  // namespace exactinfo
