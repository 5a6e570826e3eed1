#include "verifiers/kernel/facts.hpp"

#include "lib/number/compare.hpp"
#include "verifiers/decoders/free_pairs.hpp"
#include "verifiers/kernel/needs.hpp"

namespace exactinfo {

Facts::Facts(const Instance& instance, const Control& control, Prover& prover,
             const CacheKeys& cache_keys)
    : instance_(instance), control_(control), prover_(prover), cache_keys_(cache_keys) {
  if (!instance.latents.listed.empty()) latents();  // A faulty list is an error whatever is asked.
}

// The instance's own triple follows the cache keys, and so is kept; but one of a class is not.
void Facts::forget(Depends changed) {
  if (instance_.classes) {
    triple_.reset();
    chosen_triples_.clear();
    sampled_triples_.reset();
    classes_.reset();
  }
  if ((changed & on::kLatents) == 0) return;
  if (reference_encoder_ && (changed & on::kStrategy) != 0)
    *reference_encoder_ = reference_encoder(instance_);
  sampled_latents_.reset();
  latents_.reset();
  joint_.reset();
}

void Facts::recover_from_cancellation() {
  static_cast<Evaluation&>(*this) = {};
  // These may hold an entry that was never filled.
  joint_.reset();
  logit_triple_.reset();
}

Triple& Facts::own_triple() {
  TripleParts own = parts({});
  if (!instance_.classes && &cache_keys_ != &CacheKeys::fixed()) own.cache_keys = &cache_keys_;
  if (!instance_.classes) own.given = instance_.given_parts();
  own.in_logits = instance_.logit_parts();
  return triple_.emplace(std::move(own));
}

TripleParts Facts::parts(TripleChoice choice) {
  TripleParts result{instance_, instance_.triple.q ? &*instance_.triple.q : nullptr,
                     instance_.triple.r ? &instance_.triple.r->table : nullptr,
                     instance_.triple.g ? &instance_.triple.g->table : nullptr};
  if (instance_.classes) {
    const PairClass& pairs = classes().pairs();
    const auto pick = [](std::optional<std::size_t>& index, const std::vector<Choice>& members,
                         const Table*& table) {
      if (!index && table == nullptr && !members.empty()) index = 0;
      if (index) table = members[*index].table;
    };
    pick(choice.encoder, pairs.encoders(), result.encoder);
    pick(choice.router, pairs.routers(), result.router);
    pick(choice.decoder, pairs.decoders(), result.decoder);
  } else if (!instance_.triple.q) {
    result.encoder = &reference_encoder_.emplace(reference_encoder(instance_));
  }
  result.cost = [this, choice](Triple& triple) { return cost_of(triple, choice); };
  return result;
}

Rational Facts::cost_of(Triple& triple, const TripleChoice& choice) {
  const auto& r = instance_.triple.r;
  const auto& g = instance_.triple.g;
  if (choice.router && choice.decoder) {
    return classes().pairs().cost(classes().pairs().pair(*choice.router, *choice.decoder));
  }
  if (!instance_.latents.listed.empty() && !instance_.classes && !instance_.triple.q && !r && !g)
    return latents().strategy().point.cost;
  std::optional<Rational> router_cost = r ? r->cost : std::nullopt;
  std::optional<Rational> decoder_cost = g ? g->cost : std::nullopt;
  if (choice.router) router_cost = classes().pairs().routers()[*choice.router].cost;
  if (choice.decoder) decoder_cost = classes().pairs().decoders()[*choice.decoder].cost;
  const auto measured = [&] {
    return Complexity(instance_, instance_.pricing).cost(triple.router(), triple.decoder());
  };
  if (instance_.classes && instance_.classes->has_free_decoders())
    return measured() + router_cost.value_or(0);
  return default_pair_cost(instance_.pricing, router_cost, decoder_cost, measured);
}

Triple& Facts::triple(const TripleChoice& choice) {
  if (choice == TripleChoice{}) return triple();
  const auto known = chosen_triples_.find(choice);
  return known != chosen_triples_.end()
             ? known->second
             : chosen_triples_.emplace(choice, parts(choice)).first->second;
}

ProfiledClass& Facts::classes() {
  return classes_ ? *classes_ : classes_.emplace(instance_, control_, prover_);
}

Recovery Facts::recovery() {
  if (classes_ && instance_.tolerance.delta &&
      classes_->has_solved(margin_goal(instance_.tolerance.distance)) &&
      classes_->has_solved(EncoderGoal::min_loss))
    return recovery_among(Population::encoders);
  return latents_ && latents_->evidence().contains("margin") ? recovery_among(Population::latents)
                                                             : Recovery();
}

Recovery Facts::recovery_among(Population population) {
  const bool is_of_latents = population == Population::latents;
  if (!missing_key(is_of_latents ? needs::kCosts : needs::kClasses | needs::kDelta, instance_)
           .empty())
    return {};
  return {is_of_latents ? less(0, latents().loss_gap()) : classes().recovers(), population};
}

HardClass& Facts::latents() {
  return latents_ ? *latents_ : latents_.emplace(instance_, control_, prover_);
}

SampledClass& Facts::sampled_latents() {
  return sampled_latents_
             ? *sampled_latents_
             : sampled_latents_.emplace(latents(), instance_.sampling, control_, prover_);
}

SampledClass& Facts::sampled_triples() {
  return sampled_triples_
             ? *sampled_triples_
             : sampled_triples_.emplace(classes(), instance_.sampling, control_, prover_);
}

Entropies& Facts::joint() {
  const ShapedTable& law = instance_.joint->law;
  if (!joint_ && law.logits() == nullptr)
    joint_ = std::make_unique<JointEntropies>(law.shape, law.weights()[0], instance_.unit);
  if (!joint_)
    joint_ = std::make_unique<LogJoint>(
        LogJoint::of(law.shape, Law(law.logits()->entries), instance_.unit));
  return *joint_;
}

Evidence Facts::evidence() const {
  Evidence result;
  if (latents_) result.latents = latents_->evidence();
  if (classes_) result.encoders = classes_->evidence();
  if (classes_ && classes_->pairs().has_free_decoders())
    result.best_pairs = classes_->pairs().free().evidence();
  for (const auto* sampled : {&sampled_latents_, &sampled_triples_}) {
    if (*sampled)
      result.abandoned.insert((*sampled)->abandoned().begin(), (*sampled)->abandoned().end());
  }
  result.digits = prover_.digits();
  return result;
}

}  // namespace exactinfo
