#pragma once

#include "verifiers/kernel/bindings.hpp"
#include "verifiers/latents/hard_triple.hpp"

namespace exactinfo {

/// The variable of a quantifier that is open.
struct BoundVariable {
  std::string name;
  Domain domain;
};

/// Which triple or encoder the names in brackets pick: members of the classes, or bound variables.
class Selector {
 public:
  /// Throws InputError for a name that is neither.
  Selector(const std::vector<std::string>& subscripts, const Instance& instance,
           const std::vector<BoundVariable>& variables);

  bool is_default() const {
    return choice_ == TripleChoice{} && !has_variables() && !takes_best_pair_;
  }
  /// Whether it names `best`, the pairs that give its encoder the least loss.
  bool takes_best_pair() const { return takes_best_pair_; }
  bool names_an_encoder() const { return choice_.encoder || encoder_; }
  bool names_a_latent() const { return latent_.has_value(); }
  bool names_only_an_encoder() const {
    return !choice_.router && !choice_.decoder && !router_ && !decoder_ && !latent_;
  }

  /// `compute` gives a value that the triple keeps, or else puts one in the scratch.
  template <class Compute>
  const Real& on_triple(Facts& facts, Real& scratch, const Compute& compute) const {
    if (!has_variables()) return compute(facts.triple(choice_), scratch);
    if (latent_) {
      HardTriple hard(facts.instance(), *facts.bindings[*latent_].latent);
      return scratch = Real(compute(hard.triple, scratch));
    }
    TripleChoice choice = choice_;
    if (router_) choice.router = facts.bindings[*router_].index;
    if (decoder_) choice.decoder = facts.bindings[*decoder_].index;
    TripleParts parts = facts.parts(choice);
    if (encoder_) parts.encoder = &profile(facts).law().encoder();
    Triple triple(std::move(parts));
    return scratch = Real(compute(triple, scratch));
  }

  Profile& profile(Facts& facts) const {
    if (encoder_) return *facts.bindings[*encoder_].encoder;
    return choice_.encoder ? facts.classes().listed(*choice_.encoder) : facts.encoder();
  }

 private:
  bool has_variables() const { return latent_ || encoder_ || router_ || decoder_; }
  void pick_member(const std::string& name, const Instance& instance, bool picks_one);

  TripleChoice choice_;
  bool takes_best_pair_ = false;
  std::optional<std::size_t> latent_, encoder_, router_, decoder_;  ///< Slots of variables.
};

}  // namespace exactinfo
