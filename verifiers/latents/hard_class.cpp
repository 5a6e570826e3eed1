#include "verifiers/latents/hard_class.hpp"

#include <algorithm>

namespace exactinfo {
namespace {

constexpr std::size_t kMostEnumeratedEntries = 1 << 18;

}  // namespace

HardClass::HardClass(const LatentProblem& problem, const Control& control, Prover& prover)
    : control_(control),
      prover_(prover),
      space_(problem),
      strategy_(member(space_.strategy())),
      count_(count_latents(space_.source(), space_.labels(), kMostEnumerated)),
      is_enumerable_(
          is_listed() || count_ == 1 ||
          (count_ <= kMostEnumerated &&
           count_ * space_.source().cells() * space_.labels() <= kMostEnumeratedEntries)) {}

Member HardClass::member(Latent latent) const {
  Point point = space_.point(latent);
  const bool good = space_.is_good(latent);
  return {std::move(latent), std::move(point), good};
}

Real HardClass::margin() {
  return setting().alpha() ? optimum(GoalKind::margin).value : Real::undefined();
}

Real HardClass::loss_gap() {
  return (setting().alpha() ? 1 - setting().beta : 1) * optimum(GoalKind::margin).value;
}

const std::vector<Member>& HardClass::members() {
  if (!members_.empty()) return members_;
  std::vector<Member> all;
  if (is_listed()) {
    for (const auto& listed : space_.listed()) {
      if (space_.listing(listed.labels) != &listed) continue;
      all.push_back(member(canonical(listed.labels, space_.source())));
    }
  } else if (is_enumerable_) {
    for_each_latent(space_.source(), space_.labels(), [&](const Latent& latent) {
      all.push_back(member(latent));
      return true;
    });
  } else {
    all.push_back(strategy_);
    for (const GoalKind goal : kGoalKinds) {
      if (!space_.has_measure()) break;
      if (const auto& witness = optimum(goal).witness) all.push_back(*witness);
    }
    if (space_.has_measure() && space_.budget()) {
      if (const auto& witness = optimum(GoalKind::budget).witness) all.push_back(*witness);
    }
  }
  members_ = std::move(all);
  return members_;
}

}  // namespace exactinfo
