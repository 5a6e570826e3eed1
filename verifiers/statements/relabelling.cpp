#include "verifiers/statements/relabelling.hpp"

#include <numeric>
#include "lib/number/compare.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kMostExchangedLabels = 16;
/// A longer list of inputs is relabelled at every so many inputs in one go.
constexpr std::size_t kMostGroupsOfInputs = 16;
constexpr std::size_t kMostProbes = 4096;

std::optional<Permutation> permutation_on(const Setting& setting, const Latent& latent,
                                          const std::vector<std::size_t>& cells) {
  Permutation image(setting.labels.size);
  std::iota(image.begin(), image.end(), 0);
  std::vector<bool> is_fixed(image.size());
  for (const std::size_t cell : cells) {
    const Label s = (*setting.strategy)[cell];
    const auto holder =
        static_cast<std::size_t>(std::ranges::find(image, latent[cell]) - image.begin());
    if (holder != s && (is_fixed[s] || is_fixed[holder])) return std::nullopt;
    std::swap(image[s], image[holder]);
    is_fixed[s] = true;
  }
  return image;
}

/// All pairs among up to four labels, and otherwise 0 with each of the next few.
std::vector<std::pair<Label, Label>> exchanges(std::size_t labels) {
  std::vector<std::pair<Label, Label>> pairs;
  for (std::size_t a = 0; a < (labels <= 4 ? labels : 1); ++a) {
    for (std::size_t b = a + 1; b < std::min(labels, kMostExchangedLabels); ++b)
      pairs.emplace_back(a, b);
  }
  if (labels == 1) pairs.emplace_back(0, 0);
  return pairs;
}

Latent swapped_at(Latent latent, std::pair<Label, Label> exchange, const Source& source,
                  std::size_t x) {
  return swapped(std::move(latent), exchange.first, exchange.second, source.cell(x, 0),
                 source.cell(x + 1, 0));
}

}  // namespace

std::optional<std::vector<Permutation>> permutations_by_input(const Triple& triple) {
  const auto latent = as_latent(triple.encoder(), triple.source());
  if (!latent) return std::nullopt;
  std::vector<Permutation> all;
  for (const std::size_t x : triple.source().live_inputs()) {
    auto image = permutation_on(triple.setting(), *latent, triple.source().live_cells(x));
    if (!image) return std::nullopt;
    all.push_back(std::move(*image));
  }
  return all;
}

std::optional<Permutation> global_permutation(const Triple& triple) {
  const auto latent = as_latent(triple.encoder(), triple.source());
  if (!latent) return std::nullopt;
  return permutation_on(triple.setting(), *latent, triple.source().live_cells());
}

Truth local_relabelling_keeps_information(const LatentSpace& space, const Member& latent) {
  const auto inputs = space.source().live_inputs();
  const std::size_t groups = std::min(inputs.size(), kMostGroupsOfInputs);
  Truth is_kept = Truth::of(true);
  for (const auto& exchange : exchanges(space.labels())) {
    for (std::size_t group = 0; group < groups; ++group) {
      Latent local = latent.labels;
      for (std::size_t i = group; i < inputs.size(); i += groups)
        local = swapped_at(std::move(local), exchange, space.source(), inputs[i]);
      const Real information =
          latent_information(space.source(), local, space.labels(), space.setting().unit);
      is_kept = is_kept & equal(information, latent.point.information);
    }
  }
  return is_kept;
}

// A listed cost belongs to a whole equivalence class by definition, so only a measure's can change.
Truth global_relabelling_keeps_cost(const HardClass& latents, const Member& latent) {
  const LatentSpace& space = latents.space();
  const Rational cost =
      latents.is_listed() ? space.measured_cost(latent.labels) : latent.point.cost;
  return Truth::of(std::ranges::all_of(exchanges(space.labels()), [&](const auto& exchange) {
    const auto [a, b] = exchange;
    return space.measured_cost(swapped(latent.labels, a, b, 0, latent.labels.size())) == cost;
  }));
}

bool reaches_every_relabelling(const LatentSpace& space) {
  return space.source().live_inputs().size() <= kMostGroupsOfInputs &&
         space.labels() <= kMostExchangedLabels;
}

Alignment probe_alignment(HardClass& latents) {
  const LatentSpace& space = latents.space();
  const Source& source = space.source();
  if (space.complexity().ignores_alignment()) return {Truth::of(true)};
  Alignment refuted{Truth::of(false)};
  const auto matters = [&](const Latent& latent, std::size_t x) {
    const Rational cost = space.measured_cost(latent);
    return std::ranges::any_of(exchanges(space.labels()), [&](const auto& exchange) {
      refuted.example = {latent, swapped_at(latent, exchange, source, x)};
      return space.measured_cost(refuted.example->second) != cost;
    });
  };
  std::size_t probes = 0;
  for (const std::size_t x : source.live_inputs()) {
    if (matters(space.strategy(), x)) return refuted;
    for (std::size_t y = 0; y <= source.outputs() && probes < kMostProbes; ++y, ++probes) {
      Latent apart(source.cells());
      for (std::size_t cell = 0; cell < apart.size(); ++cell)
        apart[cell] = cell % source.outputs() == y;
      if (matters(apart, x)) return refuted;
    }
  }
  if (!latents.is_enumerable() || space.labels() > 4) return {Truth::unknown()};
  for (const Member& member : latents.members()) {
    for (const std::size_t x : source.live_inputs()) {
      if (matters(member.labels, x)) return refuted;
    }
  }
  return {Truth::of(true)};
}

}  // namespace exactinfo
