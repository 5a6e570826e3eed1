#pragma once

// Adds up the terms of two rows, in lanes. This and the headers of terms are compiled once for each
// set of instructions, and the linker keeps any one copy of an inline function. So all arithmetic
// in them must depend on the vector type.

#include <cstring>

#include "lib/floats/bundle.hpp"
#include "lib/floats/row_sums.hpp"

namespace exactinfo {

/// The parts of RowSums, in each lane.
template <class V>
struct LaneSums {
  Pair<V> p, q, terms;
  V magnitude{};
  V p_tops{}, q_tops{};
  V infinite{}, out_of_range{};  ///< Positive if there was such an entry.

  [[gnu::flatten]] LaneSums operator+(const LaneSums& other) const {
    return {p + other.p,
            q + other.q,
            terms + other.terms,
            magnitude + other.magnitude,
            p_tops + other.p_tops,
            q_tops + other.q_tops,
            infinite + other.infinite,
            out_of_range + other.out_of_range};
  }

  /// With its lanes picked by `pick`.
  template <class Function>
  auto picked(Function pick) const {
    using W = decltype(pick(magnitude));
    const auto pair = [&](const Pair<V>& x) { return Pair<W>{pick(x.high), pick(x.low)}; };
    return LaneSums<W>{pair(p),      pair(q),      pair(terms),    pick(magnitude),
                       pick(p_tops), pick(q_tops), pick(infinite), pick(out_of_range)};
  }
};

/// Up to kLength vectors of a row. Doubles that lie side by side are read in place.
template <class V, std::size_t kLength>
class RowBlock {
 public:
  static constexpr std::size_t kWidth = Lanes<V>::kWidth;
  static constexpr std::size_t kEntries = kLength * kWidth;

  RowBlock(const FloatRow& row, std::size_t first) {
    const std::size_t left = row.size - first < kEntries ? row.size - first : kEntries;
    size_ = (left + kWidth - 1) / kWidth;
    if (row.type == FloatType::float64 && row.stride == sizeof(double)) {
      in_place_ = left / kWidth;
      data_ = row.data + (first * sizeof(double));
    }
    if (in_place_ < size_)
      row.copy(first + (in_place_ * kWidth), (size_ - in_place_) * kWidth,
               reinterpret_cast<double*>(copies_));
  }

  std::size_t size() const { return size_; }

  V operator[](std::size_t i) const {
    const std::byte* start = i < in_place_
                                 ? data_ + (i * sizeof(V))
                                 : reinterpret_cast<const std::byte*>(&copies_[i - in_place_]);
    V vector;
    for (auto& part : vector.parts)
      std::memcpy(&part, std::exchange(start, start + sizeof part), sizeof part);
    return vector;
  }

 private:
  V copies_[kLength];
  const std::byte* data_ = nullptr;
  std::size_t in_place_ = 0;
  std::size_t size_;
};

/// `Terms` has a bundle type V, the constants kRun and kReadsQ, `add(x, y, sums)` for a vector of
/// each row, and `finish(sums)` for the end of a run.
template <class Vector, class Terms>
class LaneAdder {
 public:
  LaneAdder(const RowJob& job, const Terms& terms) : job_(job), terms_(terms) {}

  RowSums total() const {
    const Sums sums =
        across_lanes(sum_blocks(0, (job_.p.size + Block::kEntries - 1) / Block::kEntries));
    const auto first = [](const Pair<Single>& x) { return DoubleDouble{x.high[0], x.low[0]}; };
    const WeightSum p{first(sums.p), sums.p_tops[0], 0};
    return {p,
            Terms::kReadsQ ? WeightSum{first(sums.q), sums.q_tops[0], 0} : p,
            first(sums.terms),
            sums.magnitude[0],
            sums.infinite[0] > 0,
            !(sums.out_of_range[0] <= 0)};
  }

 private:
  using V = typename Terms::V;
  using Block = RowBlock<V, Terms::kRun>;
  using Single = Bundle<Vector, 1>;
  using Sums = LaneSums<Single>;

  [[gnu::flatten, gnu::noinline]] Sums sum_block(std::size_t first) const {
    const Block p(job_.p, first);
    LaneSums<V> sums;
    if constexpr (Terms::kReadsQ) {
      const Block q(job_.q, first);
      for (std::size_t i = 0; i < p.size(); ++i) terms_.add(p[i], q[i], sums);
    } else {
      for (std::size_t i = 0; i < p.size(); ++i) terms_.add(p[i], V{}, sums);
    }
    if constexpr (requires { Terms::finish(sums); }) Terms::finish(sums);
    const auto part = [&](std::size_t i) {
      return sums.picked([i](const V& x) { return Single{{x.parts[i]}}; });
    };
    if constexpr (bundles::kPartsOf<V> == 2) {
      return part(0) + part(1);
    } else {
      return (part(0) + part(1)) + (part(2) + part(3));
    }
  }

  Sums sum_blocks(std::size_t first, std::size_t count) const {
    if (count == 1) return sum_block(first * Block::kEntries);
    const std::size_t half = count / 2;
    return sum_blocks(first, half) + sum_blocks(first + half, count - half);
  }

  /// Leaves the total of all lanes in each.
  template <std::size_t kDistance = V::kPartWidth / 2>
  [[gnu::flatten]] static Sums across_lanes(const Sums& sums) {
    const Sums total = sums + sums.picked([](const Single& x) {
      return Lanes<Single>::template exchange<kDistance>(x);
    });
    if constexpr (kDistance > 1) return across_lanes<kDistance / 2>(total);
    return total;
  }

  const RowJob& job_;
  const Terms& terms_;
};

}  // namespace exactinfo
