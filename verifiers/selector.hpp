#pragma once

#include "verifiers/bindings.hpp"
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

  bool is_default() const { return choice_ == TripleChoice{} && !has_variables(); }
  bool names_only_an_encoder() const {
    return !choice_.router && !choice_.decoder && !router_ && !decoder_ && !latent_;
  }

  template <class Compute>
  Real on_triple(Subject& subject, Compute compute) const {
    if (!has_variables()) return compute(subject.triple(choice_));
    if (latent_)
      return compute(HardTriple(subject.instance(), *subject.bindings[*latent_].latent).get());
    TripleChoice choice = choice_;
    if (router_) choice.router = subject.bindings[*router_].index;
    if (decoder_) choice.decoder = subject.bindings[*decoder_].index;
    TripleParts parts = subject.parts(choice);
    if (encoder_) parts.encoder = &profile(subject).law().encoder();
    Triple triple(std::move(parts));
    return compute(triple);
  }

  Profile& profile(Subject& subject) const {
    if (encoder_) return *subject.bindings[*encoder_].encoder;
    return choice_.encoder ? subject.classes().listed(*choice_.encoder) : subject.classes().first();
  }

 private:
  bool has_variables() const { return latent_ || encoder_ || router_ || decoder_; }
  void pick_member(const std::string& name, const Instance& instance, bool picks_one);

  TripleChoice choice_;
  std::optional<std::size_t> latent_, encoder_, router_, decoder_;  ///< Slots of variables.
};

}  // namespace exactinfo
