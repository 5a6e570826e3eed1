#pragma once

#include "lib/model/instance.hpp"
#include "lib/prove/latents/latent_search.hpp"

namespace exactinfo {

/// Searches for evidence within a schedule, to which it refers. No certificate is checked with one.
class SearchProver : public Prover {
 public:
  SearchProver(const Instance& instance, const Schedule& schedule, std::optional<int> digits)
      : instance_(instance), schedule_(schedule), digits_(digits), latents_(schedule) {}

  /// Limits full effort to the goals that verdicts need, and those for which this is true.
  std::function<bool(std::string_view)> is_named;

  void prove(LatentProof& proof) override;
  EncoderEvidence propose_for_encoders(EncoderGoal goal) override;
  std::optional<int> digits() const override { return digits_; }

 private:
  const Instance& instance_;
  const Schedule& schedule_;
  std::optional<int> digits_;
  LatentSearch latents_;
};

}  // namespace exactinfo
