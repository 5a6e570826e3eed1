#pragma once

#include "lib/model/cache_keys.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

/// A table that a sweep varies.
struct SweptTable {
  /// From the slowest to vary to the fastest.
  enum class Kind : std::uint8_t { mu, p, joint, strategy, q, named, r, g };

  Kind kind;
  std::string name;
  std::int64_t denominator;

  Depends part() const;
  /// Its rows in an instance: a joint law is one row, and the strategy is its one-hot encoder.
  Table read(const Instance& instance) const;
  void write(Instance& instance, Table rows) const;
  /// The table itself, unless the instance holds it in another form.
  Table* in_place(Instance& instance) const;
};
constexpr std::array<std::string_view, 8> kSweptNames{"mu", "p", "joint", "strategy",
                                                      "q",  "",  "r",     "g"};

/// The instances of a sweep: each base, with each point of a grid of tables or each random draw.
/// They are numbered from 0, base by base.
struct Family {
  /// One for each combination of listed parameters. Their swept tables only hold the place.
  std::vector<Instance> bases;
  std::vector<SweptTable> tables;
  std::optional<std::uint64_t> draws;
  std::uint64_t seed = 0;

  Integer size_of_base() const;
  Integer size() const { return size_of_base() * bases.size(); }
};

/// Instances are numbered below this; a larger family can only be begun.
constexpr std::uint64_t kMostInstances = std::uint64_t{1} << 62;

inline std::uint64_t at_most_instances(const Integer& count) {
  return count.is_small() ? count.small() : kMostInstances;
}

/// The ways to split `total` into `parts` ordered whole numbers.
Integer count_compositions(std::int64_t total, std::size_t parts);

/// How long a table is to write: the sum over its rows of their least denominators and supports.
std::uint64_t intricacy(const Table& table);

}  // namespace exactinfo
