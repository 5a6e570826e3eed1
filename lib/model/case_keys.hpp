#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace exactinfo {

/// What sets a key of a case apart from the others.
enum KeyTrait : std::uint8_t {
  kDescribesTriple = 1U << 0U,  ///< It is about X, Y and Z, which 'variables' replaces.
  kNeedsSource = 1U << 1U,
  kDescribesClasses = 1U << 2U,
  kNeedsRationals = 1U << 3U,  ///< It cannot stand beside logits.
  kSameInEverySetting = 1U << 4U,
  kNotInCertificates = 1U << 5U,
};

/// The keys of a case that have every one of these traits, and none of the others.
std::vector<std::string> case_keys(unsigned with = 0, unsigned without = 0);

/// The axes of the tables under a key, as letters of "xyz". Empty if it holds none, or is no key.
std::string_view axes_under(std::string_view key);

/// The key that lists the symbols of 'x', 'y' or 'z'.
std::string_view key_of_axis(char axis);

}  // namespace exactinfo
