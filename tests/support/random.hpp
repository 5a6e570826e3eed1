#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <initializer_list>

namespace exactinfo::testing {

/// SplitMix64. The standard distributions differ between libraries, and a failure must repeat.
class Random {
 public:
  /// Each index has its own stream, so that a longer run extends a shorter one.
  Random(std::uint64_t seed, std::uint64_t index) : state_(mix(mix(seed) + index)) {}

  std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15U); }

  /// Both ends are included.
  int between(int low, int high) {
    return low + static_cast<int>(next() % static_cast<std::uint64_t>(high - low + 1));
  }

  int below(int count) { return between(0, count - 1); }

  bool one_in(int count) { return below(count) == 0; }

  template <typename T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[next() % choices.size()];
  }

 private:
  static std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

/// How many trials to run: EXACTINFO_SOAK=N multiplies the usual number by N.
inline int trials(int usual) {
  const char* soak = std::getenv("EXACTINFO_SOAK");
  return soak == nullptr ? usual
                         : usual * std::max(1, static_cast<int>(std::strtol(soak, nullptr, 10)));
}

}  // namespace exactinfo::testing
