#include "lib/number/log_sum.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "lib/base/cancellation.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kSieveSize = 1 << 16;
/// Blocks are merged while the product of their denominators stays this short.
constexpr std::size_t kMergedDenominatorBits = 40;

/// The least prime factor of each composite below kSieveSize; 0 for a prime.
const std::array<std::uint8_t, kSieveSize>& least_factors() {
  static const auto table = [] {
    std::array<std::uint8_t, kSieveSize> factors{};
    for (std::size_t p = 2; p * p < kSieveSize; ++p) {
      if (factors[p] != 0) continue;
      for (std::size_t n = p * p; n < kSieveSize; n += p) {
        if (factors[n] == 0) factors[n] = static_cast<std::uint8_t>(p);
      }
    }
    return factors;
  }();
  return table;
}

/// The total coefficient of each atom. One a thread is reused, so collecting does not allocate.
class Totals {
 public:
  /// Forgets everything, and makes room for `terms` different atoms.
  void reset(std::size_t terms) {
    entries_.clear();
    const std::size_t size = std::bit_ceil(std::max<std::size_t>(2 * terms, 16));
    slots_.assign(size, 0);
    shift_ = 64 - std::countr_zero(size);
  }

  void add(const Integer& atom, const Integer& coefficient, const Integer& factor) {
    std::size_t slot = atom.hash() >> shift_;
    while (slots_[slot] != 0 && entries_[slots_[slot] - 1].atom != atom) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    if (slots_[slot] == 0) {
      entries_.push_back({atom, &coefficient, 0, 0});
      slots_[slot] = static_cast<std::uint32_t>(entries_.size());
    }
    Entry& entry = entries_[slots_[slot] - 1];
    if (!coefficient.is_small() && coefficient.shares_storage(*entry.first)) {
      entry.times_first += factor;
    } else {
      entry.rest.add_product(coefficient, factor);
    }
  }

  /// A split atom adds at most this many entries: 2, and the five odd primes of a small number.
  static constexpr std::size_t kMostPieces = 6;

  void add_split(const Integer& atom, const Integer& coefficient, const Integer& factor) {
    if (atom >= kSieveSize) {
      const auto twos = static_cast<std::int64_t>(atom.twos());
      if (twos == 0) return add(atom, coefficient, factor);
      add(2, coefficient, factor * twos);
      return add_split(shifted(atom, -twos), coefficient, factor);
    }
    const auto& factors = least_factors();
    for (auto rest = static_cast<std::uint32_t>(atom.small()); rest > 1;) {
      const std::uint32_t prime = factors[rest] == 0 ? rest : factors[rest];
      add(prime, coefficient, factor);
      rest /= prime;
    }
  }

  void move_to(LogSum& sum, const Integer& denominator) {
    for (auto& [atom, first, times_first, total] : entries_) {
      if (!times_first.is_zero()) total.add_product(*first, times_first);
      if (total.is_zero()) continue;
      sum.over(denominator);
      sum.add(1, total, atom);
    }
    entries_.clear();
  }

 private:
  /// The total is first·times_first + rest. The two sides of an identity mostly give an atom the
  /// very same long coefficient, which then cancels without being read.
  struct Entry {
    Integer atom;
    const Integer* first;
    Integer times_first;
    Integer rest;
  };
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> slots_;  ///< Open addressing: 1 + an index into entries_, or 0.
  int shift_ = 0;
};

struct ScaledBlock {
  const Integer* denominator;
  std::span<const LogTerm> terms;
  Integer factor;
};

/// Collects blocks whose denominators all divide `denominator`.
void collect_group(std::span<const ScaledBlock> group, const Integer& denominator,
                   const Integer& outer, Atoms atoms, LogSum& result) {
  static thread_local Totals reused;
  Totals& totals = reused;
  std::size_t terms = 0;
  for (const auto& block : group) terms += block.terms.size();
  heed_cancellation(2 * terms);
  totals.reset(atoms == Atoms::split ? terms * Totals::kMostPieces : terms);
  for (const auto& block : group) {
    const Integer plus = *block.denominator == denominator
                             ? block.factor
                             : block.factor * (denominator / *block.denominator);
    const Integer minus = -plus;
    for (const auto& [coefficient, atom, sign] : block.terms) {
      if (atoms == Atoms::split) {
        totals.add_split(atom, coefficient, sign > 0 ? plus : minus);
      } else {
        totals.add(atom, coefficient, sign > 0 ? plus : minus);
      }
    }
  }
  totals.move_to(result, denominator * outer);
}

}  // namespace

Enclosure LogSum::enclose(int bits) const {
  Enclosure total;
  for (std::size_t block = 0; block < blocks(); ++block) {
    const Integer& divisor = denominator(block);
    const auto shift = divisor.is_small() ? 0 : -static_cast<std::int64_t>(divisor.bits());
    Enclosure sum;
    for (const auto& [coefficient, atom, sign] : terms(block)) {
      heed_cancellation(bits / 8);
      const auto term = Enclosure::scaled(coefficient, shift, bits) * Enclosure::log_of(atom, bits);
      sum += sign > 0 ? term : -term;
    }
    total += sum / Enclosure::scaled(divisor, shift, bits);
  }
  return total;
}

LogSum collect(std::span<const ScaledLogSum> parts, Atoms atoms) {
  Integer outer = 1;
  for (const auto& part : parts) outer = lcm(outer, part.weight->denominator());

  boost::container::small_vector<ScaledBlock, 16> blocks;
  Integer merged = 1;
  for (const auto& [weight, sum, sign] : parts) {
    const Integer factor = weight->numerator() * (outer / weight->denominator()) * sign;
    for (std::size_t block = 0; block < sum->blocks(); ++block) {
      const Integer& denominator = sum->denominator(block);
      blocks.push_back({&denominator, sum->terms(block), factor});
      if (merged.is_small()) merged = lcm(merged, denominator);
    }
  }

  LogSum result;
  const std::span<ScaledBlock> all(blocks.data(), blocks.size());
  if (merged.bits() <= kMergedDenominatorBits) {
    collect_group(all, merged, outer, atoms, result);
    return result;
  }
  std::sort(all.begin(), all.end(),
            [](const auto& a, const auto& b) { return *a.denominator < *b.denominator; });
  for (std::size_t begin = 0, end = 0; begin < all.size(); begin = end) {
    const Integer& denominator = *all[begin].denominator;
    while (end < all.size() && *all[end].denominator == denominator) ++end;
    collect_group(all.subspan(begin, end - begin), denominator, outer, atoms, result);
  }
  return result;
}

}  // namespace exactinfo
