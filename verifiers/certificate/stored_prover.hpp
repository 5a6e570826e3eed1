#pragma once

#include "verifiers/kernel/evidence.hpp"

namespace exactinfo {

/// Offers what a certificate holds, and nothing else. A goal that it lacks gets only bounds. Throws
/// InputError for evidence that does not do what it says.
class StoredProver final : public Prover {
 public:
  explicit StoredProver(const Evidence& evidence) : evidence_(evidence) {}

  void prove(LatentProof& proof) override;
  EncoderEvidence propose_for_encoders(EncoderGoal goal) override;
  PairEvidence propose_pair(const Table& encoder) override;
  bool attempts(const std::string& enumeration) const override {
    return !evidence_.abandoned.contains(enumeration);
  }
  std::optional<int> digits() const override { return evidence_.digits; }

 private:
  const Evidence& evidence_;
};

}  // namespace exactinfo
