#include "verifiers/subject.hpp"

#include <fmt/format.h>

#include "lib/number/compare.hpp"

namespace exactinfo {

Subject::Subject(const Instance& instance, const Control& control, Advisor& advisor)
    : instance_(instance), control_(control), advisor_(advisor) {
  if (!instance.latents.empty()) latents();  // A faulty list is an error whatever is asked.
}

TripleParts Subject::parts(TripleChoice choice) {
  TripleParts result{instance_, instance_.q ? &*instance_.q : nullptr,
                     instance_.r ? &instance_.r->table : nullptr,
                     instance_.g ? &instance_.g->table : nullptr};
  if (instance_.classes) {
    const PairClass& pairs = classes().pairs();
    const auto pick = [](std::optional<std::size_t>& index, const std::vector<Choice>& members,
                         const Table*& table) {
      if (!index && table == nullptr) index = 0;
      if (index) table = members[*index].table;
    };
    pick(choice.encoder, pairs.encoders(), result.encoder);
    pick(choice.router, pairs.routers(), result.router);
    pick(choice.decoder, pairs.decoders(), result.decoder);
  } else if (!instance_.q) {
    // With no strategy either, only X and Y can be asked about, and any encoder serves.
    result.encoder = &reference_encoder_.emplace(one_hot(
        instance_.strategy.value_or(Latent(instance_.source->cells())), instance_.labels.size));
  }
  result.cost = [this, choice](Triple& triple) { return cost_of(triple, choice); };
  return result;
}

Rational Subject::cost_of(Triple& triple, const TripleChoice& choice) {
  const auto& r = instance_.r;
  const auto& g = instance_.g;
  if (choice.router && choice.decoder) {
    return classes().pairs().cost(classes().pairs().pair(*choice.router, *choice.decoder));
  }
  if (!instance_.latents.empty() && !instance_.classes && !instance_.q && !r && !g)
    return latents().strategy().point.cost;
  return default_pair_cost(instance_,
                           choice.router ? classes().pairs().routers()[*choice.router].cost
                           : r           ? r->cost
                                         : std::nullopt,
                           choice.decoder ? classes().pairs().decoders()[*choice.decoder].cost
                           : g            ? g->cost
                                          : std::nullopt,
                           [&] {
                             return Complexity(instance_.complexity, instance_.graph,
                                               *instance_.source)
                                 .cost(triple.router(), triple.decoder());
                           });
}

Triple& Subject::triple(const TripleChoice& choice) {
  if (choice == TripleChoice{}) return triple();
  const auto known = chosen_triples_.find(choice);
  return known != chosen_triples_.end()
             ? known->second
             : chosen_triples_.emplace(choice, parts(choice)).first->second;
}

void Subject::check_each_triple(void (*verify)(Triple&, Finding&), Finding& finding) {
  constexpr std::size_t kMostEntries = 1 << 14;
  verify(triple(), finding);
  if (!instance_.classes) return;
  const PairClass& pairs = classes().pairs();
  const std::size_t count = pairs.encoders().size() * pairs.size();
  if (count * instance_.source->cells() * instance_.labels.size > kMostEntries) {
    return finding.explain("checked on the first triple of the classes");
  }
  for (std::size_t index = 0; index < count; ++index) {
    const std::size_t encoder = index / pairs.size();
    const std::size_t pair = index % pairs.size();
    Finding own(finding.detail());
    verify(triple({encoder, pairs.router_index(pair), pairs.decoder_index(pair)}), own);
    if (!finding.absorb(std::move(own))) continue;
    Record names = classes().describe(pair);
    names.texts.insert(names.texts.begin(), {"encoder", pairs.encoders()[encoder].name});
    finding.exhibit({"triple", std::vector{names}});
  }
  if (finding.is_full()) finding.explain(fmt::format("checked on all {} listed triples", count));
}

ProfiledClass& Subject::classes() {
  return classes_ ? *classes_ : classes_.emplace(instance_, control_, advisor_);
}

Truth Subject::recovers() {
  if (classes_ && instance_.delta && classes_->has_solved(margin_goal(instance_.distance)) &&
      classes_->has_solved(EncoderGoal::min_loss)) {
    return classes_->recovers();
  }
  return latents_ && latents_->evidence().contains(GoalKind::margin) ? less(0, latents_->loss_gap())
                                                                     : Truth::unknown();
}

HardClass& Subject::latents() {
  return latents_ ? *latents_ : latents_.emplace(instance_, control_, advisor_);
}

Entropies& Subject::entropies(const TripleChoice& choice) {
  if (!instance_.joint) return triple(choice);
  return joint_ ? *joint_ : joint_.emplace(instance_.joint->law, instance_.unit);
}

Evidence Subject::evidence() const {
  Evidence result;
  if (latents_) result.latents = latents_->evidence();
  if (classes_) result.encoders = classes_->evidence();
  result.digits = advisor_.digits();
  return result;
}

std::vector<std::string> Subject::shortfalls() const {
  std::vector<std::string_view> unfinished;
  const Evidence used = evidence();
  for (const auto& [goal, found] : used.latents) {
    if (!found.complete) unfinished.push_back(name(goal));
  }
  for (const auto& [goal, found] : used.encoders) {
    if (!found.complete && goal != EncoderGoal::least_delta) unfinished.push_back(name(goal));
  }
  if (unfinished.empty()) return {};
  return {fmt::format("only bounds on {}: {}", fmt::join(unfinished, ", "),
                      latents_ && latents_->is_too_large()
                          ? "the class is too large to walk, so more time would not help"
                          : "the walk was stopped; a longer --time-limit may finish it")};
}

}  // namespace exactinfo
