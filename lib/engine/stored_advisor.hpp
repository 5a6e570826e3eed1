#pragma once

#include "lib/base/error.hpp"
#include "lib/evidence/evidence.hpp"

namespace exactinfo {

/// Offers what the certificate holds, and nothing else.
class StoredAdvisor final : public Advisor {
 public:
  explicit StoredAdvisor(const Evidence& evidence) : evidence_(evidence) {}

  LatentHint advise(std::string_view goal) override {
    const auto stored = evidence_.latents.find(goal);
    if (stored == evidence_.latents.end())
      throw InputError("there is no evidence for " + std::string(goal));
    LatentHint hint{
        {}, stored->second.plan, !stored->second.complete && stored->second.plan.empty()};
    if (stored->second.witness) hint.rivals.push_back(*stored->second.witness);
    return hint;
  }

  std::optional<EncoderEvidence> advise_encoders(EncoderGoal goal) override {
    const auto stored = evidence_.encoders.find(goal);
    if (stored == evidence_.encoders.end())
      throw InputError("there is no evidence for " + std::string(name(goal)));
    return stored->second;
  }

  bool attempts(const std::string& enumeration) const override {
    return !evidence_.abandoned.contains(enumeration);
  }
  std::optional<int> digits() const override { return evidence_.digits; }

 private:
  const Evidence& evidence_;
};

}  // namespace exactinfo
