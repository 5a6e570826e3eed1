#include "lib/model/latent.hpp"

#include <algorithm>

namespace exactinfo {
namespace {

Latent renumbered(const Latent& latent, const Source& source, bool per_input) {
  Latent result(latent.size());
  std::vector<Label> seen;
  for (std::size_t x = 0; x < source.inputs(); ++x) {
    if (per_input) seen.clear();
    for (std::size_t y = 0; y < source.outputs(); ++y) {
      if (!source.is_live(x, y)) continue;
      const std::size_t cell = source.cell(x, y);
      result[cell] = static_cast<Label>(std::ranges::find(seen, latent[cell]) - seen.begin());
      if (result[cell] == seen.size()) seen.push_back(latent[cell]);
    }
  }
  return result;
}

}  // namespace

Latent canonical(const Latent& latent, const Source& source) {
  return renumbered(latent, source, false);
}

Latent canonical_per_input(const Latent& latent, const Source& source) {
  return renumbered(latent, source, true);
}

Latent swapped(Latent latent, Label a, Label b, std::size_t begin, std::size_t end) {
  for (std::size_t cell = begin; cell < end; ++cell) {
    if (latent[cell] == a || latent[cell] == b) latent[cell] = a + b - latent[cell];
  }
  return latent;
}

// The first and last live cells are at different inputs. The swap parts them if they share a
// label, and joins them if they do not.
Latent misaligned(const Latent& latent, const Source& source) {
  const auto cells = source.live_cells();
  const Label first = latent[cells.front()];
  const Label last = latent[cells.back()];
  const Label other = first != last ? first : Label{last == 0};
  const std::size_t x = cells.back() / source.outputs();
  return swapped(latent, last, other, source.cell(x, 0), source.cell(x + 1, 0));
}

Integer count_latents(const Source& source, std::size_t labels, const Integer& most) {
  std::vector<Integer> with_parts{1};  // Stirling numbers of the second kind.
  Integer count = 1;
  for (std::size_t left = source.live_cells().size(); left > 0 && count <= most; --left) {
    if (with_parts.size() <= labels) with_parts.emplace_back();
    count = 0;
    for (std::size_t parts = with_parts.size() - 1; parts > 0; --parts) {
      with_parts[parts] = (with_parts[parts] * parts) + with_parts[parts - 1];
      count += with_parts[parts];
    }
    with_parts[0] = 0;
  }
  return count > most ? most + 1 : count;
}

void for_each_latent(const Source& source, std::size_t labels,
                     const std::function<bool(const Latent&)>& visit) {
  const auto cells = source.live_cells();
  Latent latent(source.cells());
  std::vector<Label> largest_before(cells.size());
  while (visit(latent)) {
    std::size_t i = cells.size() - 1;
    while (i > 0 && (latent[cells[i]] > largest_before[i] || latent[cells[i]] + 1U == labels)) --i;
    if (i == 0) return;
    const Label largest = std::max(largest_before[i], ++latent[cells[i]]);
    for (++i; i < cells.size(); ++i) {
      latent[cells[i]] = 0;
      largest_before[i] = largest;
    }
  }
}

Table one_hot(const Latent& latent, std::size_t labels) {
  Table encoder(latent.size(), labels);
  for (std::size_t cell = 0; cell < latent.size(); ++cell) encoder.add(cell, latent[cell], 1);
  return encoder;
}

std::optional<Latent> as_latent(const Table& encoder, const Source& source) {
  Latent latent(source.cells());
  for (const std::size_t cell : source.live_cells()) {
    const Row row = encoder[cell];
    if (row.support() != 1) return std::nullopt;
    latent[cell] =
        static_cast<Label>(std::ranges::find(row.weights, row.sum) - row.weights.begin());
  }
  return latent;
}

void for_each_labelling(const Source& source, std::size_t labels,
                        const std::function<bool(const Latent&)>& visit) {
  const auto cells = source.live_cells();
  Latent latent(source.cells());
  for (std::size_t carry = 0; carry < cells.size() && visit(latent);) {
    for (carry = 0; carry < cells.size() && ++latent[cells[carry]] == labels; ++carry)
      latent[cells[carry]] = 0;
  }
}

}  // namespace exactinfo
