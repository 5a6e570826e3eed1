#pragma once

#include "lib/information/logit_triple.hpp"
#include "lib/information/triple.hpp"
#include "verifiers/encoders/profiled_class.hpp"
#include "verifiers/kernel/evidence.hpp"
#include "verifiers/kernel/judgement.hpp"
#include "verifiers/latents/hard_class.hpp"
#include "verifiers/samples/sampled_class.hpp"

namespace exactinfo {

/// Whether every minimiser of the loss is good; unknown if that was not asked or not settled.
struct Recovery {
  Truth truth = Truth::unknown();
  std::optional<Population> among = std::nullopt;  ///< Latents or encoders.
};

/// What a quantifier's variable stands for: a latent, an encoder, or a router or decoder by number.
struct Binding {
  const Member* latent = nullptr;
  Profile* encoder = nullptr;
  std::size_t index = 0;
};

/// The member of a class that a built-in statement is being checked on. Names without brackets
/// then refer to it.
struct Focus {
  Triple* triple = nullptr;
  const Member* latent = nullptr;
  Profile* encoder = nullptr;
  SampledClass* sampled = nullptr;
};

/// The state of the formula that is being evaluated.
struct Evaluation : Environment {
  Focus focus;
  std::vector<Binding> bindings;
  std::vector<Witness> witnesses;
  std::int64_t visits_left = 0;

  /// If set, a divergence of `tables` is that of this row, not the mean.
  std::optional<std::size_t> table_row;
  bool is_terse = false;  ///< Whether only a verdict is wanted, for which bounds may do.
};

/// What is proved of an instance: all that statements and expressions may ask of it. Each part is
/// made when first asked for, and holds only verified values. It refers to its arguments.
class Facts final : public Evaluation {
 public:
  Facts(const Instance& instance, const Control& control, Prover& prover,
        const CacheKeys& cache_keys = CacheKeys::fixed());
  Facts(const Facts&) = delete;
  Facts& operator=(const Facts&) = delete;

  const Instance& instance() const { return instance_; }
  const Control& control() const { return control_; }
  const CacheKeys& cache_keys() const { return cache_keys_; }

  /// To be called when a sweep has changed these parts of the instance.
  void forget(Depends changed);
  /// To be called when an examination was broken off.
  void recover_from_cancellation();

  Triple& triple() {
    return focus.triple != nullptr ? *focus.triple : triple_ ? *triple_ : own_triple();
  }
  TripleParts parts(TripleChoice choice);
  Triple& triple(const TripleChoice& choice);
  /// In place of `triple`, for all that depends on a table of logits.
  LogitTriple& logit_triple() {
    return logit_triple_ ? *logit_triple_ : logit_triple_.emplace(instance_);
  }

  ProfiledClass& classes();
  HardClass& latents();
  SampledClass& sampled_latents();
  SampledClass& sampled_triples();
  SampledClass& sampled() { return focus.sampled != nullptr ? *focus.sampled : sampled_latents(); }
  Profile& encoder() { return focus.encoder != nullptr ? *focus.encoder : classes().first(); }
  /// Of the variables of a joint law.
  Entropies& joint();

  /// Whether every minimiser is good, if a statement has asked: by the profiled loss where there is
  /// one, and else among hard latents.
  Recovery recovery();
  /// The same for one of the two classes, whatever has been asked.
  Recovery recovery_among(Population population);
  /// What the verdicts so far have rested on.
  Evidence evidence() const;

 private:
  Triple& own_triple();

  Rational cost_of(Triple& triple, const TripleChoice& choice);

  const Instance& instance_;
  const Control& control_;
  Prover& prover_;
  const CacheKeys& cache_keys_;

  std::optional<Table> reference_encoder_;
  std::optional<Triple> triple_;
  std::map<TripleChoice, Triple> chosen_triples_;
  std::optional<HardClass> latents_;
  std::optional<ProfiledClass> classes_;
  std::optional<SampledClass> sampled_latents_;
  std::optional<SampledClass> sampled_triples_;
  std::optional<LogitTriple> logit_triple_;
  std::unique_ptr<Entropies> joint_;
};

inline Facts& facts_of(Environment& environment) { return static_cast<Facts&>(environment); }

}  // namespace exactinfo
