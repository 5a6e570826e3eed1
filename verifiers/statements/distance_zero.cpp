#include <algorithm>
#include <numeric>

#include "verifiers/statements/statements.hpp"

namespace exactinfo {

namespace {

/// A permutation with Z = pi(S) on the live cells of these inputs, found from the tables alone.
std::optional<std::vector<Label>> permutation_on(Triple& triple, const Latent& latent,
                                                 std::span<const std::size_t> inputs) {
  const Source& source = triple.source();
  const std::size_t labels = triple.law().labels();
  std::vector<Label> image(labels);
  std::iota(image.begin(), image.end(), 0);
  std::vector<bool> fixed(labels);
  for (const std::size_t x : inputs) {
    for (std::size_t y = 0; y < source.outputs(); ++y) {
      if (!source.is_live(x, y)) continue;
      const Label z = latent[source.cell(x, y)];
      const Label s = (*triple.instance().strategy)[source.cell(x, y)];
      const auto holder = static_cast<std::size_t>(std::ranges::find(image, z) - image.begin());
      if (holder != s && (fixed[s] || fixed[holder])) return std::nullopt;
      std::swap(image[s], image[holder]);
      fixed[s] = true;
    }
  }
  return image;
}

}  // namespace

/// A conditional entropy vanishes just when the one variable is a function of the other.
void distance_zero(Triple& triple, Finding& finding) {
  const auto inputs = triple.source().live_inputs();
  const auto latent = as_latent(triple.encoder(), triple.source());
  std::vector<Relabelling> each;
  for (const std::size_t& x : inputs) {
    if (!latent) break;
    if (auto image = permutation_on(triple, *latent, {&x, 1}))
      each.push_back({x, std::move(*image)});
  }
  const bool per_input = each.size() == inputs.size();
  std::optional<std::vector<Label>> global;
  if (latent) global = permutation_on(triple, *latent, inputs);

  const Truth weak = compare(finding.show("d_weak", triple.d_weak()), 0).is_equal();
  const Truth strong = compare(finding.show("d_strong", triple.d_strong()), 0).is_equal();
  finding.conclude(iff(weak, Truth::of(per_input)),
                   "d_weak = 0 iff Z is a permutation of S at each input");
  finding.conclude(iff(strong, Truth::of(global.has_value())),
                   "d_strong = 0 iff one permutation serves all inputs");
  if (global) each = {{std::nullopt, *global}};
  if (per_input) finding.exhibit({"permutations", std::move(each)});
}

}  // namespace exactinfo
