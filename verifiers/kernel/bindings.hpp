#pragma once

// What the variables of `forall` and `exists` range over, and what they stand for meanwhile.

#include "verifiers/kernel/facts.hpp"

namespace exactinfo {

enum class Domain : std::uint8_t { latents, bad, good, encoders, routers, decoders };
constexpr std::array<std::string_view, 6> kDomainNames{"latents",  "bad",     "good",
                                                       "encoders", "routers", "decoders"};

/// A quantifier and those inside it visit at most this many members, and are undecided past that.
constexpr std::int64_t kMostVisits = 1 << 21;

/// The members of a domain, each bound in turn to the variable in this slot of the facts.
Members members_of(Domain domain, std::size_t slot, std::string variable);

}  // namespace exactinfo
