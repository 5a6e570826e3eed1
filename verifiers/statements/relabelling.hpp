#pragma once

// What permutations of labels do to encoders and latents.

#include "lib/information/triple.hpp"
#include "verifiers/latents/hard_class.hpp"

namespace exactinfo {

/// The label that each strategy gets.
using Permutation = std::vector<Label>;

/// With Z = pi(S) on the live cells: one for each live input, or one for all. They are found from
/// the tables alone.
std::optional<std::vector<Permutation>> permutations_by_input(const Triple& triple);
std::optional<Permutation> global_permutation(const Triple& triple);

/// Each tries exchanges of two labels on one latent.
Truth local_relabelling_keeps_information(const LatentSpace& space, const Member& latent);
Truth global_relabelling_keeps_cost(const HardClass& latents, const Member& latent);
/// Whether those exchanges, with every latent of the class, reach all permutations at all inputs.
bool reaches_every_relabelling(const LatentSpace& space);

struct Alignment {
  /// Whether no permutation at one input changes the cost of any latent.
  Truth is_ignored;
  /// If one does: a latent, and the same with two labels exchanged at one input.
  std::optional<std::pair<Latent, Latent>> example = std::nullopt;
};

/// True by the form of the measure, or false by an example. The examples tried are the strategy,
/// the constant latent, and those that set one output apart; and every latent, if there are few.
Alignment probe_alignment(HardClass& latents);

}  // namespace exactinfo
