#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace exactinfo {

/// What a statement may range over, beyond the tables of its instance.
enum class Population : std::uint8_t { triples, latents, encoders, samples };
constexpr std::array<std::string_view, 4> kPopulationNames{"triples", "latents", "encoders",
                                                           "samples"};

/// From the widest claim to the narrowest.
enum class Breadth : std::uint8_t { none, all, some };
constexpr std::array<std::string_view, 3> kBreadthNames{"", "all", "some"};

/// How much of each population a verdict is about. What was examined on some members says nothing
/// of the others.
struct Scope {
  std::array<Breadth, kPopulationNames.size()> breadths{};

  Breadth of(Population population) const {
    return breadths.at(static_cast<std::size_t>(population));
  }
  /// A verdict that rests on several examinations has the narrowest breadth of any.
  void include(Population population, Breadth breadth) {
    Breadth& own = breadths.at(static_cast<std::size_t>(population));
    if (breadth > own) own = breadth;
  }
  void include(const Scope& other) {
    for (std::size_t i = 0; i < breadths.size(); ++i)
      include(static_cast<Population>(i), other.breadths.at(i));
  }
  bool is_partial() const {
    for (const Breadth breadth : breadths) {
      if (breadth == Breadth::some) return true;
    }
    return false;
  }
  bool operator==(const Scope&) const = default;
};

}  // namespace exactinfo
