#pragma once

#include <boost/container/small_vector.hpp>
#include <span>
#include <vector>

#include "lib/number/enclosure.hpp"

namespace exactinfo {

/// The base of logarithms.
enum class Unit : std::uint8_t { nats, bits };

/// ±coefficient·log(atom), with atom > 1. The sign is kept apart so that a long coefficient can be
/// shared between terms and never copied.
struct LogTerm {
  Integer coefficient;
  Integer atom;
  int sign;
};

/// A sum of integer multiples of logs of integers, in blocks that each have one denominator.
/// Atoms stay as the formulas name them, unfactored, so that an identity cancels without any gcd.
class LogSum {
 public:
  /// The terms added from now on are divided by `denominator`, which is positive.
  void over(const Integer& denominator) {
    if (blocks_.empty() || blocks_.back().denominator != denominator) {
      blocks_.push_back({denominator, terms_.size()});
    }
  }
  /// Adds sign·coefficient·log(atom), where sign is ±1, and atom >= 1 unless the coefficient is 0.
  void add(int sign, const Integer& coefficient, const Integer& atom) {
    if (coefficient.is_zero() || atom.is_one()) return;
    if (terms_.empty()) terms_.reserve(kFirstCapacity);
    terms_.push_back({coefficient, atom, sign});
  }

  bool empty() const { return terms_.empty(); }
  std::size_t size() const { return terms_.size(); }
  std::size_t blocks() const { return blocks_.size(); }
  const Integer& denominator(std::size_t block) const { return blocks_[block].denominator; }
  std::span<const LogTerm> terms(std::size_t block) const {
    const std::size_t end = block + 1 < blocks() ? blocks_[block + 1].begin : size();
    return {terms_.data() + blocks_[block].begin, terms_.data() + end};
  }

  /// The value with natural logs.
  Enclosure enclose(int bits) const;

 private:
  static constexpr std::size_t kFirstCapacity = 40;
  struct Block {
    Integer denominator;
    std::size_t begin;
  };
  boost::container::small_vector<Block, 2> blocks_;
  std::vector<LogTerm> terms_;
};

struct ScaledLogSum {
  const Rational* weight;
  const LogSum* sum;
  int sign = 1;
};

/// Whether `collect` first splits small atoms into primes, and large ones into 2^k and an odd part.
enum class Atoms : std::uint8_t { whole, split };

/// Σ weight·sum, with the terms of each atom collected within each denominator.
LogSum collect(std::span<const ScaledLogSum> parts, Atoms atoms);

}  // namespace exactinfo
