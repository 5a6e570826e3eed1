#pragma once

// The classes of encoders, routers and decoders of the profiled theory, as a case gives them.

#include <array>
#include <optional>
#include <string>

#include "lib/model/pricing.hpp"

namespace exactinfo {

enum class Distance : std::uint8_t { strong, weak };
constexpr std::array<std::string_view, 2> kDistanceNames{"strong", "weak"};

inline std::string distance_name(Distance distance) {
  return "d_" + std::string(kDistanceNames.at(static_cast<std::size_t>(distance)));
}

enum class EncoderClass : std::uint8_t { hard, all, listed };
constexpr std::array<std::string_view, 2> kEncoderClassNames{"hard", "all"};

/// `all` is every table g(y|x,z), and `shared` every one whose rows do not depend on x.
enum class DecoderClass : std::uint8_t { all, shared, listed };
constexpr std::array<std::string_view, 2> kDecoderClassNames{"all", "shared"};

/// The name of q*, which is in every class of encoders.
constexpr std::string_view kStrategyName = "strategy";

struct NamedTable {
  std::string name;
  /// Nothing stands for the case's own q, r or g, whichever is of this kind.
  std::optional<Table> table;
  std::optional<Rational> cost;
};

/// Asks for the router and the decoder that an encoder induces.
struct InducedPairRequest {
  std::string encoder;
  std::optional<Rational> cost;

  std::string name() const { return "induced-" + encoder; }
};

struct PairCost {
  std::string router;  ///< Empty where the class is all routers.
  std::string decoder;
  Rational cost;
};

struct Classes {
  EncoderClass encoder_class = EncoderClass::listed;
  std::vector<NamedTable> encoders;
  bool has_all_routers = true;
  std::vector<NamedTable> routers;
  DecoderClass decoder_class = DecoderClass::listed;
  std::vector<NamedTable> decoders;
  std::optional<Rational> max_cost;  ///< With free decoders: the most that a pair may cost.
  std::vector<InducedPairRequest> induced_pairs;
  std::vector<PairCost> pair_costs;

  bool has_free_decoders() const { return decoder_class != DecoderClass::listed; }
  /// In the order of the class: those listed, and then the induced ones or q*.
  std::vector<std::string> encoder_names() const;
  std::vector<std::string> router_names() const;
  std::vector<std::string> decoder_names() const;
};

struct CostedTable {
  Table table;
  std::optional<Rational> cost;
};

/// A case's own encoder, router and decoder.
struct OwnTriple {
  std::optional<Table> q;
  std::optional<CostedTable> r;
  std::optional<CostedTable> g;
};

/// An encoder is bad if its distance from the strategy is at least delta.
struct Tolerance {
  std::optional<Rational> delta;
  Distance distance = Distance::strong;
};

/// What the profiled theory sees of an instance.
struct EncoderProblem {
  const Setting& setting;
  const Pricing& pricing;
  const Classes& classes;
  const OwnTriple& triple;
  const Tolerance& tolerance;
};

/// Whether the convex programmes over encoders are small enough: each input needs a square matrix
/// of side K².
inline bool fits_solver(const Setting& setting) {
  return setting.labels.size <= 32 &&
         setting.inputs.size * power(setting.labels.size, 4) <= 1 << 26;
}

/// Whether a dual point over free decoders is short enough.
bool fits_free_decoders(const Setting& setting, const Pricing& pricing);

/// The optimisations over encoders, each named after the quantity that it yields.
enum class EncoderGoal : std::uint8_t { margin_strong, margin_weak, min_loss, least_delta };
constexpr std::array<std::string_view, 4> kEncoderGoalNames{"margin_strong", "margin_weak",
                                                            "min_loss", "least_delta"};

constexpr std::string_view name(EncoderGoal goal) {
  return kEncoderGoalNames.at(static_cast<std::size_t>(goal));
}
constexpr EncoderGoal margin_goal(Distance distance) { return static_cast<EncoderGoal>(distance); }

/// A dual point for one router and decoder. See verifiers/encoders/dual_bound.hpp.
struct Dual {
  enum class Kind : std::uint8_t { none, loss, reach };

  Kind kind = Kind::none;
  Rational multiplier;
  /// a(z|s) by [s][z], and b(s|z) by [z][s]; for the weak distance, one of each for every input.
  std::vector<Rational> a;
  std::vector<Rational> b;
  /// By [x][z]; only where the class is all routers and beta > 0.
  std::vector<Rational> router;
};
constexpr std::array<std::string_view, 3> kDualKindNames{"none", "loss", "reach"};

}  // namespace exactinfo
