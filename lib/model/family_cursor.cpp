#include "lib/model/family_cursor.hpp"

#include <bit>

#include "lib/model/random_row.hpp"

namespace exactinfo {
namespace {

// Rows run in falling lexicographic order, from (d, 0, ..., 0) to (0, ..., 0, d).

/// Moves to the next row, or back to the first and returns false.
bool next_row(std::span<std::int64_t> row) {
  const std::int64_t last = std::exchange(row.back(), 0);
  for (std::size_t i = row.size() - 1; i-- > 0;) {
    if (row[i] == 0) continue;
    --row[i];
    row[i + 1] = last + 1;
    return true;
  }
  row[0] = last;
  return false;
}

void set_row(std::span<std::int64_t> row, std::int64_t total, std::uint64_t rank) {
  for (std::size_t i = 0; i + 1 < row.size(); ++i) {
    // The rows that leave less than `rest` for later entries number count_compositions(rest - 1,
    // parts).
    const std::size_t parts = row.size() - i;
    std::int64_t rest = 0;
    for (std::int64_t step = std::int64_t{1} << std::bit_width(static_cast<std::uint64_t>(total));
         step > 0; step /= 2) {
      if (rank > 0 && rest + step <= total && count_compositions(rest + step - 1, parts) <= rank)
        rest += step;
    }
    if (rest > 0) rank -= count_compositions(rest - 1, parts).small();
    row[i] = total - rest;
    total = rest;
  }
  row.back() = total;
}

}  // namespace

FamilyCursor::FamilyCursor(const Family& family, std::size_t base)
    : family_(family), instance_(family.bases[base]) {
  std::array<Integer, on::kParts> counts;
  counts.fill(1);
  varied_.reserve(family.tables.size());
  for (const auto& swept : family.tables) {
    Varied& varied =
        varied_.emplace_back(Varied{&swept,
                                    swept.in_place(instance_),
                                    swept.read(instance_),
                                    static_cast<std::size_t>(std::countr_zero(swept.part())),
                                    1,
                                    {}});
    if (varied.table == nullptr) varied.table = &varied.copy;
    varied.weights.resize(varied.copy.weights().size());
    parts_ |= swept.part();
    if (family.draws) continue;
    varied.row_count =
        at_most_instances(count_compositions(swept.denominator, varied.copy.columns()));
    counts[varied.part] *= power(varied.row_count, std::min<std::size_t>(varied.copy.rows(), 64));
  }
  std::array<std::uint64_t, on::kParts> clamped{};
  std::ranges::transform(counts, clamped.begin(), at_most_instances);
  cache_keys_ = family.draws ? CacheKeys::of_draws(parts_) : CacheKeys(clamped);
  seek(0);
}

void FamilyCursor::store(Varied& varied, std::size_t row) {
  const std::size_t columns = varied.table->columns();
  varied.table->set_small_row(row, {&varied.weights[row * columns], columns},
                              varied.swept->denominator);
}

void FamilyCursor::publish(Varied& varied) {
  if (varied.table == &varied.copy) varied.swept->write(instance_, varied.copy);
}

std::uint64_t FamilyCursor::intricacy() const {
  std::uint64_t total = 0;
  for (const auto& varied : varied_) total += exactinfo::intricacy(*varied.table);
  return total;
}

Depends FamilyCursor::seek(std::uint64_t index) {
  index_ = index;
  if (family_.draws) return draw();
  cache_keys_.positions.fill(0);
  std::array<std::uint64_t, on::kParts> strides{};
  strides.fill(1);
  for (auto varied = varied_.rbegin(); varied != varied_.rend(); ++varied) {
    const std::size_t columns = varied->table->columns();
    for (std::size_t row = varied->table->rows(); row-- > 0; index /= varied->row_count) {
      set_row({&varied->weights[row * columns], columns}, varied->swept->denominator,
              index % varied->row_count);
      store(*varied, row);
      cache_keys_.positions[varied->part] += index % varied->row_count * strides[varied->part];
      strides[varied->part] *= varied->row_count;
    }
    publish(*varied);
  }
  return parts_;
}

Depends FamilyCursor::advance() {
  ++index_;
  if (family_.draws) return draw();
  Depends changed = 0;
  for (auto varied = varied_.rbegin(); varied != varied_.rend(); ++varied) {
    const std::size_t columns = varied->table->columns();
    bool has_moved = false;
    for (std::size_t row = varied->table->rows(); !has_moved && row-- > 0;) {
      has_moved = next_row({&varied->weights[row * columns], columns});
      store(*varied, row);
    }
    publish(*varied);
    changed |= Depends{1} << varied->part;
    if (!has_moved) continue;
    ++cache_keys_.positions[varied->part];
    std::fill(cache_keys_.positions.begin() + static_cast<std::ptrdiff_t>(varied->part) + 1,
              cache_keys_.positions.end(), 0);
    break;
  }
  return changed;
}

Depends FamilyCursor::draw() {
  SplitMix random(family_.seed, index_);
  cache_keys_.positions[0] = index_;
  std::span<const std::int64_t> earlier;
  std::int64_t earlier_total = 0;
  for (auto& varied : varied_) {
    const std::size_t columns = varied.table->columns();
    const std::int64_t total = varied.swept->denominator;
    for (std::size_t row = 0; row < varied.table->rows(); ++row) {
      const std::span<std::int64_t> weights(&varied.weights[row * columns], columns);
      draw_row(random, weights, total,
               total == earlier_total ? earlier : std::span<const std::int64_t>());
      store(varied, row);
      earlier = weights;
      earlier_total = total;
    }
    publish(varied);
  }
  return parts_;
}

Instance instance_at(const Family& family, std::uint64_t number) {
  const std::uint64_t size = at_most_instances(family.size_of_base());
  FamilyCursor cursor(family, number / size);
  cursor.seek(number % size);
  return cursor.instance();
}

}  // namespace exactinfo
