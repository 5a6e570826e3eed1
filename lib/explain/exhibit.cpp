#include "lib/explain/exhibit.hpp"

#include <map>

namespace exactinfo {
namespace {

constexpr std::size_t kMostShownPairs = 16;

/// An equivalent latent whose labels agree with those of `reference` as far as a greedy choice can.
Latent aligned(const Latent& latent, const Latent& reference, const Source& source,
               std::size_t labels) {
  std::map<std::pair<Label, Label>, std::size_t> overlap;
  for (const std::size_t cell : source.live_cells()) ++overlap[{latent[cell], reference[cell]}];
  std::vector<std::pair<std::pair<Label, Label>, std::size_t>> order(overlap.begin(),
                                                                     overlap.end());
  std::ranges::stable_sort(order, [](const auto& a, const auto& b) { return a.second > b.second; });

  const auto unassigned = static_cast<Label>(labels);
  std::vector<Label> image(labels, unassigned);
  std::vector<bool> taken(labels);
  const auto offer = [&](std::size_t from, std::size_t to) {
    if (image[from] != unassigned || taken[to]) return;
    image[from] = static_cast<Label>(to);
    taken[to] = true;
  };
  for (const auto& [pair, count] : order) offer(pair.first, pair.second);
  for (std::size_t from = 0; from < labels; ++from) {
    for (std::size_t to = 0; to < labels; ++to) offer(from, to);
  }
  Latent result = latent;
  for (auto& label : result) label = image[label];
  return result;
}

}  // namespace

ShownLatent shown_latent(const LatentSpace& space, const Member& latent) {
  std::vector<NamedValue> point{{"I", latent.point.information}, {"C", latent.point.cost}};
  if (const ListedLatent* listed = space.listing(latent.labels))
    return {listed->name, listed->labels, std::move(point)};
  return {"", aligned(latent.labels, space.strategy(), space.source(), space.labels()),
          std::move(point)};
}

ShownEncoder shown_encoder(std::string name, Profile& profile, Distance distance) {
  ShownEncoder shown{
      std::move(name),
      profile.law().encoder(),
      {},
      {{"loss", profile.loss().value}, {distance_name(distance), profile.distance(distance)}}};
  for (const std::size_t pair : profile.loss().pairs) {
    if (shown.pairs.size() < kMostShownPairs)
      shown.pairs.push_back(shown_pair(profile.pairs(), pair));
  }
  if (profile.pairs().has_free_decoders() && profile.best_pair().shown)
    shown.free_pair = profile.best_pair().shown->tables;
  return shown;
}

Record shown_pair(const PairClass& pairs, std::size_t pair, std::optional<std::size_t> encoder) {
  Record record{{}, {{"cost", pairs.cost(pair)}}};
  if (encoder) record.texts.emplace_back("encoder", pairs.encoders()[*encoder].name);
  if (pairs.router(pair).table != nullptr)
    record.texts.emplace_back("router", pairs.router(pair).name);
  record.texts.emplace_back("decoder", pairs.decoder(pair).name);
  return record;
}

}  // namespace exactinfo
