#pragma once

#include "verifiers/encoders/dual_bound.hpp"

namespace exactinfo {

/// Live cells of one input that a walk over hard encoders labels in one step. Its options are all
/// their labellings, numbered in base K.
///
/// For a fixed pair the loss of a hard encoder is a sum over cells, and prices bound the distance
/// by such a sum. The weak distance, and the loss under the best of all routers, are sums over
/// inputs; so for those a block is a whole input, where its labellings are few enough.
struct Block {
  std::size_t input;
  std::vector<std::size_t> outputs;
  bool is_whole_input;
  /// By option, for a whole input: its part of H(Z|X), and of the weak distance.
  std::vector<Enclosure> entropy;
  std::vector<Enclosure> weak_distance;
};

class Blocks {
 public:
  Blocks(const PairClass& pairs, const EncoderQuestion& question);

  const std::vector<Block>& all() const { return blocks_; }
  std::size_t options(const Block& block) const;
  /// Writes an option's labels into a latent.
  void label(const Block& block, std::size_t option, Latent& latent) const;

  /// For each option that the pair allows: at most its part of the loss, and at least its part of
  /// the distance if that is known.
  struct Option {
    std::size_t index;
    Enclosure loss;
    std::optional<Enclosure> distance;
  };
  std::vector<std::vector<Option>> options_for(std::size_t pair, const Prices* prices) const;
  /// The number that `Option::loss` encloses.
  Real exact_loss(std::size_t pair, const Block& block, std::size_t option) const;

 private:
  void tabulate(Block& block) const;
  Real label_entropy(const Block& block, const Latent& latent) const;

  const PairClass& pairs_;
  bool is_weak_;
  std::vector<Block> blocks_;
};

}  // namespace exactinfo
