#pragma once

#include "lib/base/control.hpp"
#include "lib/evidence/evidence.hpp"
#include "lib/model/instance.hpp"
#include "verifiers/diagnosis/diagnosis.hpp"

namespace exactinfo {

/// Gets its hints from lib/search. No certificate is checked with one.
class SearchAdvisor : public Advisor {
 public:
  SearchAdvisor(const Instance& instance, const Control& control, std::optional<int> digits)
      : instance_(instance), control_(control), digits_(digits) {}

  /// For the changed instances on which a diagnosis tries its remedies. It refers to the control.
  static AdvisorFactory factory(const Control& control) {
    return [&control](const Instance& changed) {
      return std::make_unique<SearchAdvisor>(changed, control, std::nullopt);
    };
  }

  /// Limits full effort to the goals that verdicts need, and those for which this is true.
  std::function<bool(std::string_view)> is_named;

  LatentHint advise(std::string_view goal) override;
  std::pair<std::optional<Latent>, Plan> plan(std::string_view goal, const LatentTables& tables,
                                              const Incumbent& best, Patience patience,
                                              const Control& control) override;
  bool insists_on(std::string_view goal) const override { return !is_named || is_named(goal); }
  std::optional<EncoderEvidence> advise_encoders(EncoderGoal goal) override;
  std::optional<int> digits() const override { return digits_; }

 private:
  const Instance& instance_;
  const Control& control_;
  std::optional<int> digits_;
  std::map<std::string, std::size_t, std::less<>> messages_;  ///< In the last plan of each goal.
};

}  // namespace exactinfo
