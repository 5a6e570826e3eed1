#pragma once

#include "lib/model/family.hpp"

namespace exactinfo {

/// One instance of one base of a family, changed in place as it moves. It refers to the family.
class FamilyCursor {
 public:
  FamilyCursor(const Family& family, std::size_t base);
  FamilyCursor(const FamilyCursor&) = delete;
  FamilyCursor& operator=(const FamilyCursor&) = delete;

  const Instance& instance() const { return instance_; }
  const CacheKeys& cache_keys() const { return cache_keys_; }
  /// The sum of that of each swept table.
  std::uint64_t intricacy() const;

  /// Each goes to another instance of the base, and returns the parts that may have changed.
  Depends seek(std::uint64_t index);
  Depends advance();

 private:
  struct Varied {
    const SweptTable* swept;
    Table* table;  ///< In the instance, or else `copy`.
    Table copy;
    std::size_t part;
    std::uint64_t row_count;  ///< The number of different rows, up to kMostInstances.
    std::vector<std::int64_t> weights;
  };

  Depends draw();
  static void store(Varied& varied, std::size_t row);
  void publish(Varied& varied);

  const Family& family_;
  Instance instance_;
  std::vector<Varied> varied_;
  Depends parts_ = 0;
  CacheKeys cache_keys_;
  std::uint64_t index_ = 0;
};

/// An instance of a family, by its number.
Instance instance_at(const Family& family, std::uint64_t number);

}  // namespace exactinfo
