// The two ways to make a SampledClass.

#include "lib/number/compare.hpp"
#include "verifiers/samples/sampled_class.hpp"

namespace exactinfo {

SampledClass::SampledClass(HardClass& latents, const Sampling& sampling, const Control& control,
                           Prover& prover)
    : setting_(latents.setting()),
      sampling_(sampling),
      control_(control),
      prover_(prover),
      table_(*setting_.source) {
  const LatentSpace& space = latents.space();
  if (setting_.beta < 1) gap_ = latents.loss_gap();
  size_ = latents.is_listed() ? Integer(latents.members().size())
                              : count_latents(space.source(), space.labels(),
                                              power(space.labels(), table_.cells()));
  is_whole_ = latents.is_enumerable() || size_ * table_.cells() <= kMostLosses;
  if (!is_whole_ && setting_.beta >= 1) obstacle_ = Obstacle::too_many_for_beta;

  latents_.push_back(latents.strategy());
  if (is_whole_ && !latents.is_enumerable()) {
    for_each_latent(space.source(), space.labels(), [&](const Latent& latent) {
      if (!space.is_good(latent)) latents_.push_back({latent, space.point(latent), false});
      return true;
    });
  } else {
    std::ranges::copy_if(latents.members(), std::back_inserter(latents_),
                         [](const Member& member) { return !member.good; });
  }
  for (const auto& member : latents_) {
    table_.candidates.push_back(
        {latent_losses(setting_, member.labels, member.point.cost), member.good});
  }
}

SampledClass::SampledClass(ProfiledClass& classes, const Sampling& sampling, const Control& control,
                           Prover& prover)
    : setting_(classes.setting()),
      sampling_(sampling),
      control_(control),
      prover_(prover),
      is_of_triples_(true),
      table_(*setting_.source) {
  const PairClass& pairs = classes.pairs();
  Profile& reference = classes.reference();
  const EncoderClass kind = pairs.encoder_class();
  if (kind == EncoderClass::all || pairs.optimises_router() || pairs.has_free_decoders())
    obstacle_ = Obstacle::infinite_class;
  if (!pairs.has_free_decoders() && reference.loss().pairs.empty())
    obstacle_ = Obstacle::infinite_loss;
  if (obstacle_ != Obstacle::none) return;
  if (setting_.beta < 1) gap_ = (1 - setting_.beta) * classes.margin(classes.tolerance().distance);

  // At beta = 0 the routers count as one, the cheapest for each decoder.
  std::vector<std::size_t> kept;
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    if (setting_.beta.sign() > 0 || pairs.router_index(pair) == 0) {
      kept.push_back(pair);
    } else if (std::size_t& own = kept[pairs.decoder_index(pair)];
               pairs.cost(pair) < pairs.cost(own)) {
      own = pair;
    }
  }
  std::vector<ProfiledClass::Member*> encoders;
  for (auto& member : classes.members()) {
    const bool is_reference = as_latent(member.profile.law().encoder(), pairs.source()) ==
                              as_latent(reference.law().encoder(), pairs.source());
    if (&member.profile == &reference) encoders.insert(encoders.begin(), &member);
    if (!is_reference) encoders.push_back(&member);
  }
  size_ = (kind == EncoderClass::hard ? power(pairs.labels(), table_.cells()) : encoders.size()) *
          kept.size();
  is_whole_ = classes.is_enumerable() && size_ * table_.cells() <= 16 * kMostLosses;
  std::ranges::stable_partition(
      kept, [&](std::size_t pair) { return std::ranges::count(reference.loss().pairs, pair) > 0; });

  for (auto* member : encoders) {
    const bool is_good =
        less(member->profile.distance(classes.tolerance().distance), *classes.tolerance().delta)
            .is_true();
    for (const std::size_t pair : kept) {
      if (!is_whole_ && table_.candidates.size() * table_.cells() > kMostLosses) break;
      table_.candidates.push_back(
          {triple_losses(pairs, member->profile.law().encoder(), pair), is_good});
      triples_.emplace_back(member, pair);
    }
  }
}

}  // namespace exactinfo
