#pragma once

#include "lib/model/instance.hpp"

namespace exactinfo {

/// The parts of a case that a statement or a quantity cannot do without, as a mask.
using Needs = std::uint32_t;

namespace needs {
constexpr Needs kSource = 1;
constexpr Needs kEncoder = kSource | 2;
constexpr Needs kStrategy = kSource | 4;
constexpr Needs kCosts = kStrategy | 8;
constexpr Needs kBudget = 16;
constexpr Needs kClasses = kStrategy | 32;
constexpr Needs kDelta = 64;
/// Either costs, or classes and a delta.
constexpr Needs kLosses = kStrategy | 128;
constexpr Needs kEta = 256;
constexpr Needs kSamples = 512;
constexpr Needs kObserved = 1024;
}  // namespace needs

/// The first key that the instance would have to add; empty if it has all that is needed.
std::string_view missing_key(Needs needed, const Instance& instance);

/// Whether a value of these parts involves a table of logits, and so is not exact.
bool rests_on_logits(Depends parts, const Instance& instance);

/// What a statement is skipped for want of, if it does.
constexpr std::string_view kRationalTables = "probs";

/// "`what` needs the key ...; add it", or the like.
std::string want_of(std::string_view key, std::string_view what);

}  // namespace exactinfo
