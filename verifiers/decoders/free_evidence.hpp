#pragma once

// What a prover offers about classes with `decoders: all` or `shared`.

#include <array>
#include <optional>
#include "lib/model/table.hpp"
#include "lib/number/enclosure.hpp"

namespace exactinfo {

/// A dual point over free decoders: whole numbers in units of 2^-bits, in the order of DualLayout.
struct BoxDual {
  static constexpr int kMostBits = 1 << 14;

  int bits = 0;
  std::vector<Integer> entries;

  /// That of the enclosures which do it justice.
  int precision() const { return bits > 2 * kFastBits ? bits + kFastBits : kFastBits; }
};

/// One step in covering a class of encoders. It acts on an EncoderBox.
struct CoverStep {
  enum class Kind : std::uint8_t {
    dual,   ///< Sets the dual point for this box and its parts, and goes on with the box.
    split,  ///< Covers the box with `variable` at most `at`, and then the box with it at least
            ///< that.
    order,  ///< Goes on with `variable` no larger than label `at` of its cell, by symmetry.
    end,    ///< Ends a box with the bound of its dual point.
  };

  Kind kind;
  std::size_t variable = 0;
  std::int64_t at = 0;
  BoxDual dual = {};
};
constexpr std::array<std::string_view, 4> kCoverStepNames{"dual", "split", "order", "end"};

/// Steps in depth-first order, from the box of all encoders.
using Cover = std::vector<CoverStep>;

/// A router with a decoder.
struct FreePair {
  std::size_t router_index = 0;
  Table router;  ///< Not used if the routers are listed.
  Table decoder;
};

/// For one encoder: a good pair, and for each router of the class a dual point or none at all.
struct PairEvidence {
  std::optional<FreePair> pair;
  std::vector<BoxDual> duals;
};

}  // namespace exactinfo
