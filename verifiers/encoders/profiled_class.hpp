#pragma once

#include <deque>
#include <map>
#include "verifiers/encoders/encoder_optimum.hpp"
#include "verifiers/encoders/profile.hpp"

namespace exactinfo {

/// The classes Q, R and G of an instance, and their verified optima, each found when first asked.
class ProfiledClass {
 public:
  /// Hard encoders are enumerated, besides being walked, if there are at most this many.
  static constexpr std::size_t kMostEnumerated = 1024;

  struct Member {
    std::string name;  ///< Empty for a hard encoder that is not listed.
    Profile profile;
  };

  ProfiledClass(const EncoderProblem& problem, const Control& control, Prover& prover);

  const PairClass& pairs() const { return pairs_; }
  const Setting& setting() const { return pairs_.setting(); }
  const Tolerance& tolerance() const { return pairs_.problem().tolerance; }
  EncoderClass encoder_class() const { return pairs_.encoder_class(); }
  /// A listed encoder, as PairClass numbers them; and q*.
  Profile& listed(std::size_t index) { return members_[index].profile; }
  Profile& reference() { return listed(pairs_.encoders().size() - 1); }
  /// The case's own q, or else the first listed.
  Profile& first();
  /// The listed encoders and q*; and every hard encoder, if the class has them and they are few.
  std::deque<Member>& members();
  /// Whether `members` is the whole class.
  bool is_enumerable() const;

  /// The least profiled loss of any encoder.
  Real min_loss();
  /// Undefined for beta >= 1, or where q* has no finite loss.
  Real margin(Distance distance);
  /// The greatest d of an encoder whose profiled loss is at most that of q*.
  Real least_delta();
  /// The distance of the one encoder shown for `min_loss`, which depends on the hint.
  Real witness_distance();
  /// Over all encoders: those whose dual point does not rule it out.
  std::vector<std::size_t> pairs_that_may_attain_min_loss();
  /// Whether every minimiser has d < delta.
  Truth recovers();

  const EncoderOptimum& optimum(EncoderGoal goal);
  std::map<EncoderGoal, EncoderEvidence> evidence() const;
  /// Whether an optimum is exact, or as narrow as was asked for.
  bool is_tight(EncoderGoal goal);
  bool has_solved(EncoderGoal goal) const { return optima_.contains(goal); }

  EncoderQuestion question(EncoderGoal goal);

 private:
  EncoderOptimum bounds_of_listed(const EncoderQuestion& question);
  EncoderOptimum optimum_of_listed(const EncoderQuestion& question);
  /// `transform` of an optimum. It must be monotone, and is decreasing if `is_decreasing`.
  Real value(EncoderGoal goal, const std::function<Real(const Real&)>& transform,
             bool is_decreasing = false);
  bool has_few_hard_encoders() const;

  const Control& control_;
  Prover& prover_;
  PairClass pairs_;
  std::deque<Table> hard_encoders_;
  std::deque<Member> members_;
  std::optional<Profile> own_;
  std::map<EncoderGoal, EncoderOptimum> optima_;
};

}  // namespace exactinfo
