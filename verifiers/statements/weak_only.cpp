#include "verifiers/latents/optimisers.hpp"
#include "verifiers/statements/statements.hpp"

namespace exactinfo {

namespace {

constexpr std::size_t kMostProbes = 4096;

/// Whether some exchange of labels at input x changes the latent's cost, which is then shown.
bool alignment_matters(HardClass& latents, const Latent& latent, std::size_t x, Finding& finding) {
  const LatentSpace& space = latents.space();
  const Rational cost = space.measured_cost(latent);
  for (const auto& [a, b] : exchanges(space.labels())) {
    Latent other = swapped(latent, a, b, space.source().cell(x, 0), space.source().cell(x + 1, 0));
    const Rational other_cost = space.measured_cost(other);
    if (other_cost == cost) continue;
    finding.exhibit({"latent", ShownLatent{"", latent, {{"C", cost}}}});
    finding.exhibit({"relabelled", ShownLatent{"", std::move(other), {{"C", other_cost}}}});
    return true;
  }
  return false;
}

/// True by the form of the measure, or false by an example. The examples tried are the strategy,
/// the constant latent, and those that set one output apart; and every latent, if there are few.
Truth ignores_alignment(HardClass& latents, Finding& finding) {
  const LatentSpace& space = latents.space();
  const Source& source = space.source();
  if (space.complexity().ignores_alignment()) return Truth::of(true);
  std::size_t probes = 0;
  for (const std::size_t x : source.live_inputs()) {
    if (alignment_matters(latents, space.strategy(), x, finding)) return Truth::of(false);
    for (std::size_t y = 0; y <= source.outputs() && probes < kMostProbes; ++y, ++probes) {
      Latent apart(source.cells());
      for (std::size_t cell = 0; cell < apart.size(); ++cell)
        apart[cell] = cell % source.outputs() == y;
      if (alignment_matters(latents, apart, x, finding)) return Truth::of(false);
    }
  }
  if (!latents.is_enumerable() || space.labels() > 4) return Truth::unknown();
  for (const auto& member : latents.members()) {
    for (const std::size_t x : source.live_inputs()) {
      if (alignment_matters(latents, member.labels, x, finding)) return Truth::of(false);
    }
  }
  return Truth::of(true);
}

}  // namespace

/// Relabelling the strategy at one input gives a bad latent with the same I and C.
void weak_only(HardClass& latents, Finding& finding) {
  const Instance& instance = latents.instance();
  if (!finding.assume(Truth::of(!latents.is_listed()), "the class is all latents") ||
      !finding.assume(Truth::of(instance.labels.size >= 2), "K >= 2") ||
      !finding.assume(Truth::of(instance.source->live_inputs().size() >= 2),
                      "two inputs are live") ||
      !finding.assume(Truth::of(instance.beta < 1), "beta < 1, without which there is no margin") ||
      !finding.assume(ignores_alignment(latents, finding),
                      "C is unchanged by a permutation per input")) {
    return;
  }
  finding.cover(Population::latents, true);
  latents.show_witness(finding, GoalKind::margin);
  finding.conclude(at_most(finding.show("margin", latents.margin()), 0), "margin <= 0");
  if (latents.is_enumerable()) {
    explain_conclusion(latents, finding);
    const auto score = [&](const Member& latent) { return latent.point.score(*instance.alpha()); };
    finding.conclude(!best_scores(latents, score).only_good_win(), "some maximiser of J is bad");
  }
}

}  // namespace exactinfo
