#pragma once

#include <functional>
#include <optional>

#include "lib/model/table.hpp"

namespace exactinfo {

using Label = std::uint16_t;
constexpr std::size_t kMostLabels = 1024;

/// A hard latent: the label of each cell, numbered as by Source::cell.
using Latent = std::vector<Label>;

/// The one member of a latent's class under a global relabelling: labels are numbered as they
/// first appear on live cells, and dead cells get 0.
Latent canonical(const Latent& latent, const Source& source);

/// The same with a relabelling of its own at each input.
Latent canonical_per_input(const Latent& latent, const Source& source);

/// Whether two latents agree on live cells up to one permutation of labels.
inline bool equivalent(const Latent& a, const Latent& b, const Source& source) {
  return canonical(a, source) == canonical(b, source);
}

/// The latent with labels `a` and `b` exchanged on the cells [begin, end).
Latent swapped(Latent latent, Label a, Label b, std::size_t begin, std::size_t end);

/// A relabelling at one input that is not equivalent to `latent`. Needs two labels and two live
/// inputs.
Latent misaligned(const Latent& latent, const Source& source);

/// The number of latents up to equivalence: the partitions of the live cells into at most `labels`
/// parts. Any count above `most` is returned as most + 1.
Integer count_latents(const Source& source, std::size_t labels, const Integer& most);

/// Visits each canonical latent, until `visit` returns false.
void for_each_latent(const Source& source, std::size_t labels,
                     const std::function<bool(const Latent&)>& visit);

/// The same for every labelling of the live cells, with no regard to equivalence.
void for_each_labelling(const Source& source, std::size_t labels,
                        const std::function<bool(const Latent&)>& visit);

/// The encoder that gives each cell its label with certainty.
Table one_hot(const Latent& latent, std::size_t labels);

/// The latent of an encoder that is certain on every live cell; nothing for any other.
std::optional<Latent> as_latent(const Table& encoder, const Source& source);

}  // namespace exactinfo
