#pragma once

#include <variant>
#include "verifiers/kernel/facts.hpp"

namespace exactinfo {

/// A latent to show. `name` is empty unless it is listed.
struct ShownLatent {
  std::string name;
  Latent labels;
  std::vector<NamedValue> values = {};
};

/// For each input (or for all at once, with no input), the label that each strategy gets.
struct Relabelling {
  std::optional<std::size_t> input;
  std::vector<Label> image;
};

/// A few named texts and values.
struct Record {
  std::vector<std::pair<std::string, std::string>> texts;
  std::vector<NamedValue> values;
};

/// An encoder to show, with the pairs that are best for it. `name` is empty unless it is listed.
struct ShownEncoder {
  std::string name;
  Table table;
  std::vector<Record> pairs;
  std::vector<NamedValue> values;
  std::optional<FreePair> free_pair = {};  ///< With free decoders, the best pair that was found.
};

/// One instance of a family, or a simpler one, with the values that a statement has there.
struct ShownInstance {
  std::shared_ptr<const Instance> instance;
  std::vector<NamedValue> values;
};

struct Exhibit {
  std::string role;
  std::variant<std::string, ShownLatent, ShownEncoder, ShownInstance, std::vector<ShownLatent>,
               std::vector<Relabelling>, std::vector<Record>>
      object;
};

/// With its point, and with labels that agree with the strategy's as far as they can.
ShownLatent shown_latent(const LatentSpace& space, const Member& latent);
/// With its loss, its distance and the pairs that attain that loss.
ShownEncoder shown_encoder(std::string name, Profile& profile, Distance distance);
/// The names of a pair and its cost, after the name of an encoder if one is given.
Record shown_pair(const PairClass& pairs, std::size_t pair,
                  std::optional<std::size_t> encoder = std::nullopt);

}  // namespace exactinfo
