#pragma once

#include <map>
#include "lib/model/instance.hpp"
#include "lib/prove/latents/latent_search.hpp"
#include "verifiers/encoders/pair_class.hpp"

namespace exactinfo {

/// Searches for evidence within a schedule, to which it refers. No certificate is checked with one.
class SearchProver : public Prover {
 public:
  SearchProver(const Instance& instance, const Schedule& schedule, std::optional<int> digits)
      : instance_(instance), schedule_(schedule), digits_(digits), latents_(schedule) {}

  /// Limits full effort to the goals that verdicts need, and those for which this is true.
  std::function<bool(std::string_view)> is_named;

  /// The BoxEffort for a named goal over free decoders, and for the sign that a verdict needs.
  double work_if_named = std::numeric_limits<double>::infinity();
  double sign_work = std::numeric_limits<double>::infinity();
  /// Whether more work would have narrowed such a goal.
  bool is_short_of_work() const { return is_short_of_work_; }

  void prove(LatentProof& proof) override;
  EncoderEvidence propose_for_encoders(EncoderGoal goal) override;
  PairEvidence propose_pair(const Table& encoder) override;
  std::optional<int> digits() const override { return digits_; }

 private:
  const PairClass& pairs();

  const Instance& instance_;
  const Schedule& schedule_;
  std::optional<int> digits_;
  LatentSearch latents_;
  std::optional<PairClass> pairs_;
  std::map<std::vector<Integer>, PairEvidence> proposed_pairs_;
  bool is_short_of_work_ = false;
};

}  // namespace exactinfo
