#pragma once

#include "lib/formula/constants.hpp"
#include "lib/model/latent.hpp"

namespace exactinfo {

/// The symbols of X, Y or Z. Without names they are called 0, 1, ...
struct Axis {
  std::size_t size = 0;
  std::vector<std::string> names;

  std::string name(std::size_t index) const {
    return names.empty() ? std::to_string(index) : names[index];
  }
};

constexpr std::array<std::string_view, 2> kUnitNames{"nats", "bits"};
constexpr std::string_view name(Unit unit) { return kUnitNames.at(static_cast<std::size_t>(unit)); }

/// The data, the strategy and the weights of the loss, which every theory here shares.
struct Setting {
  Unit unit = Unit::nats;
  Axis inputs;
  Axis outputs;
  Axis labels;
  std::optional<Source> source;
  std::optional<Latent> strategy;
  Rational beta;
  Rational lambda;
  Constants params;

  /// lambda/(1 - beta), which needs beta < 1.
  std::optional<Rational> alpha() const {
    return beta < 1 ? std::optional(lambda / (1 - beta)) : std::nullopt;
  }
};

/// What a case says of learning from samples.
struct Sampling {
  std::optional<Rational> eta;
  std::optional<std::int64_t> samples;
  std::optional<Rational> variance_proxy;
  std::optional<std::vector<std::int64_t>> observed;  ///< A sample, as the count of each cell.
};

}  // namespace exactinfo
