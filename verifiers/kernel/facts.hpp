#pragma once

#include "lib/information/logit_triple.hpp"
#include "lib/information/triple.hpp"
#include "verifiers/encoders/profiled_class.hpp"
#include "verifiers/kernel/conclusions.hpp"
#include "verifiers/latents/hard_class.hpp"
#include "verifiers/samples/sampled_class.hpp"

namespace exactinfo {

/// A triple by the numbers of its members, as PairClass has them. Where one is not given, it is the
/// case's own table, or else the first of the class, or else q* or the induced one.
struct TripleChoice {
  std::optional<std::size_t> encoder;
  std::optional<std::size_t> router;
  std::optional<std::size_t> decoder;

  auto operator<=>(const TripleChoice&) const = default;
};

/// What a quantifier's variable stands for: a latent, an encoder, or a router or decoder by number.
struct Binding {
  const Member* latent = nullptr;
  Profile* encoder = nullptr;
  std::size_t index = 0;
};

/// What is proved of an instance: all that statements and expressions may ask of it. Each part is
/// made when first asked for, and holds only verified values. It refers to its arguments.
class Facts final : public Environment {
 public:
  Facts(const Instance& instance, const Control& control, Prover& prover,
        const CacheKeys& cache_keys = CacheKeys::fixed());
  Facts(const Facts&) = delete;
  Facts& operator=(const Facts&) = delete;

  const Instance& instance() const { return instance_; }
  const Control& control() const { return control_; }
  /// To be called when a sweep has changed these parts of the instance.
  void forget(Depends changed);
  /// To be called when an examination was broken off.
  void recover_from_cancellation();

  Triple& triple() { return triple_ ? *triple_ : own_triple(); }
  TripleParts parts(TripleChoice choice);
  Triple& triple(const TripleChoice& choice);
  /// Checks the case's triple and, if they are few, every triple of its listed classes.
  void check_each_triple(void (*verify)(Triple&, Finding&), Finding& finding);
  /// In place of `triple`, for all that depends on a table of logits.
  LogitTriple& logit_triple() {
    return logit_triple_ ? *logit_triple_ : logit_triple_.emplace(triple());
  }

  ProfiledClass& classes();
  HardClass& latents();
  SampledClass& sampled_latents();
  SampledClass& sampled_triples();
  /// Of the variables of a joint law.
  Entropies& joint();

  /// Whether every minimiser is good, if a statement has asked: by the profiled loss where there is
  /// one, and else among hard latents.
  Recovery recovery();
  /// The same for one of the two classes, whatever has been asked.
  Recovery recovery_among(Population population);
  /// What the verdicts so far have rested on.
  Evidence evidence() const;

  /// The state of the claim, and of its quantifiers, that are being evaluated.
  Trace claim_trace;
  std::vector<Binding> bindings;
  std::vector<Exhibit> witnesses;
  std::int64_t visits_left = 0;
  bool has_quantified = false;
  /// If set, a divergence of `tables` is that of this row, not the mean.
  std::optional<std::size_t> table_row;

 private:
  Triple& own_triple();
  Table reference_encoder() const;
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

}  // namespace exactinfo
