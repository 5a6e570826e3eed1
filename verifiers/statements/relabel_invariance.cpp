#include "verifiers/latents/optimisers.hpp"
#include "verifiers/statements/statements.hpp"

namespace exactinfo {

/// Exchanges of two labels generate all permutations. A listed cost belongs to a whole equivalence
/// class by definition, so only a measure's cost can change.
void relabel_invariance(HardClass& latents, Finding& finding) {
  const LatentSpace& space = latents.space();
  const Source& source = space.source();
  auto pairs = exchanges(space.labels());
  if (pairs.empty()) pairs.emplace_back(0, 0);  // One label has only the identity.
  const auto inputs = source.live_inputs();
  // A long list of inputs is relabelled at every so many inputs in one go.
  const std::size_t groups = std::min<std::size_t>(inputs.size(), 16);
  // With every latent of the class, generators of the permutations reach them all.
  finding.cover(Population::latents, groups == inputs.size() && pairs.size() + 1 >= space.labels());
  check_each_member(latents, finding, [&](const Member& latent, Finding& result) {
    const Rational cost =
        latents.is_listed() ? space.measured_cost(latent.labels) : latent.point.cost;
    for (const auto& [a, b] : pairs) {
      for (std::size_t group = 0; group < groups; ++group) {
        Latent local = latent.labels;
        for (std::size_t i = group; i < inputs.size(); i += groups) {
          local = swapped(std::move(local), a, b, source.cell(inputs[i], 0),
                          source.cell(inputs[i] + 1, 0));
        }
        result.conclude(
            equal(latent_information(source, local, space.labels(), space.instance().unit),
                  latent.point.information),
            "I is unchanged by a permutation per input");
      }
      const Latent global = swapped(latent.labels, a, b, 0, source.cells());
      result.conclude(Truth::of(space.measured_cost(global) == cost),
                      "C is unchanged by a global permutation");
    }
  });
}

}  // namespace exactinfo
