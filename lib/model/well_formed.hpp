#pragma once

#include "lib/model/instance.hpp"

namespace exactinfo {

constexpr std::size_t kMostSymbols = 1'000'000;
constexpr std::size_t kMostVariables = 24;
constexpr std::size_t kMostPairs = 1'000'000;
constexpr std::size_t kMostInputsOfCompleteGraph = 2000;
/// Every statement about a triple or a latent builds an encoder.
constexpr std::size_t kMostEncoderEntries = 1 << 24;
constexpr std::int64_t kMostSamples = 1'000'000'000'000;
constexpr std::size_t kMostBases = 10'000;
constexpr std::size_t kMostBaseValues = 20'000'000;
constexpr std::size_t kLargestDenominator = 1'000'000'000;

/// Whether a measure would price some pair by a router that is not listed.
bool prices_free_routers(const Classes& classes, const std::vector<WeightedMeasure>& complexity);

/// What the rules assume of an instance whose tables have their shapes and whose numbers are not
/// negative. Throws InputError at the place if it does not hold.
void require_well_formed(const Instance& instance, const Place& place);

}  // namespace exactinfo
