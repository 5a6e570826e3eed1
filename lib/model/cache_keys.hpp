#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace exactinfo {

/// The parts of an instance that a value depends on, as a mask. A sweep varies the lowest bit
/// slowest.
using Depends = std::uint32_t;

namespace on {
constexpr Depends kSource = 1;  ///< mu and p, or a joint law.
constexpr Depends kStrategy = 2;
constexpr Depends kEncoder = 4;
constexpr Depends kTables = 8;
constexpr Depends kRouter = 16;
constexpr Depends kDecoder = 32;
constexpr Depends kLatents = kSource | kStrategy;
constexpr Depends kAll = 63;
constexpr std::size_t kParts = 6;
}  // namespace on

/// The same parts, with those from which a table is derived unless it is among the `given`.
constexpr Depends with_origins(Depends parts, Depends given) {
  if ((parts & ~given & (on::kRouter | on::kDecoder)) != 0) parts |= on::kSource | on::kEncoder;
  return (parts & ~given & on::kEncoder) != 0 ? parts | on::kStrategy : parts;
}

/// Tells apart the instances of a sweep, as far as some of their parts go. Outside a sweep nothing
/// changes, and every key is 0.
class CacheKeys {
 public:
  CacheKeys() = default;
  /// For a grid on which each part takes this many values.
  explicit CacheKeys(const std::array<std::uint64_t, on::kParts>& counts);
  /// For random draws, in which these parts change every time.
  static CacheKeys of_draws(Depends drawn);

  /// Equal only for instances that agree on these parts.
  std::uint64_t key(Depends parts) const {
    std::uint64_t total = 0;
    for (std::size_t part = 0; part < on::kParts; ++part)
      total += positions[part] * layouts_[parts].strides[part];
    return total;
  }
  /// How many keys are worth keeping, as they will come round again: a power of two.
  std::size_t capacity(Depends parts) const { return layouts_[parts].capacity; }
  /// Whether a value that depends on these parts serves more than one instance.
  bool is_shared(Depends parts) const { return layouts_[parts].is_shared; }

  static const CacheKeys& fixed();

  std::array<std::uint64_t, on::kParts> positions{};

 private:
  struct Layout {
    std::array<std::uint64_t, on::kParts> strides{};
    std::size_t capacity = 1;
    bool is_shared = false;
  };
  std::array<Layout, on::kAll + 1> layouts_{};
};

/// A value that is computed once for each key of the parts that it depends on.
template <class T>
class Memo {
 public:
  template <class Compute>
  const T& get(const CacheKeys& cache_keys, Depends parts, Compute compute) {
    const std::uint64_t key = cache_keys.key(parts);
    const std::size_t slot = key & (cache_keys.capacity(parts) - 1);
    if (slot > 0 && others_.empty()) [[unlikely]]
      others_.resize(cache_keys.capacity(parts));
    Entry& entry = slot == 0 ? first_ : others_[slot];
    if (entry.key != key) fill(entry, key, compute);
    return *entry.value;
  }

 private:
  static constexpr std::uint64_t kNoKey = ~std::uint64_t{0};
  struct Entry {
    std::uint64_t key = kNoKey;
    std::optional<T> value;
  };

  /// Out of line, which keeps a hit to a few instructions.
  template <class Compute>
  [[gnu::noinline]] static void fill(Entry& entry, std::uint64_t key, Compute& compute) {
    entry.key = kNoKey;
    entry.value.emplace(compute());
    entry.key = key;
  }

  Entry first_;
  std::vector<Entry> others_;
};

}  // namespace exactinfo
