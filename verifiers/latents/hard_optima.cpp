// The part of HardClass that turns proofs into optima.

#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/outward.hpp"
#include "verifiers/latents/latent_proof.hpp"

namespace exactinfo {
namespace {

constexpr std::int64_t kMarginBits = 64;

}  // namespace

void Prover::prove(LatentProof& proof) {
  proof.offer_known();
  proof.follow({{PlanStep::Kind::short_walk}}, kNoQuota, proof.latents().control());
}

const LatentTables* HardClass::tables() {
  if (!tables_) tables_ = LatentTables::make(space_, control_);
  return tables_->get();
}

// Making the tables prices every row and every pair of rows, and refuses a negative cost.
bool HardClass::has_no_negative_cost() const {
  return is_listed() || has_tables() || space_.complexity().is_never_negative();
}

// Every bad latent has I - I_star <= alpha·(C - C_star) - margin. So if the margin is positive,
// each of the three lies at least this far from alpha, or from C_star, as 0 <= C <= most.
Real HardClass::implied_by_margin(GoalKind goal) {
  Real nothing = Real::infinity(goal == GoalKind::alpha_minus ? 1 : -1);
  const auto alpha = setting().alpha();
  if (!alpha || !optima_.contains(GoalKind::margin) || !has_tables() || goal == GoalKind::budget)
    return nothing;
  const Real margin = rounded_down(optimum(GoalKind::margin).value, kMarginBits);
  if (!margin.is_constant() || margin.constant().sign() <= 0) return nothing;
  const Rational& own = strategy_.point.cost;
  if (goal == GoalKind::b_bad) return alpha->is_zero() ? Real::infinity() : own + (margin / *alpha);
  if (goal == GoalKind::alpha_plus) return *alpha + (margin / own);
  const Rational most = Rational::power_of_two(LatentTables::kCostRange - (*tables_)->cost_bits());
  return max(0, *alpha - (margin / most));
}

Real HardClass::narrowed_by_margin(GoalKind kind, const Goal& goal, const Optimum& found) {
  const Real implied = implied_by_margin(kind);
  const Real attained =
      simplified(goal.value(found.witness ? std::optional(found.witness->point) : std::nullopt));
  if (kind == GoalKind::alpha_minus) return Real::between(attained, implied);
  return Real::between(max(implied, rounded_down(found.value, kMarginBits)), attained);
}

const Optimum& HardClass::optimum(GoalKind kind) {
  if (const auto known = optima_.find(kind); known != optima_.end()) return known->second;
  std::vector<Member> witnesses;
  for (const auto& [other, found] : optima_) {
    if (found.witness) witnesses.push_back(*found.witness);
  }
  const Goal goal(kind, space_, strategy_.point);
  Optimum found = solve(std::string(name(kind)), goal, witnesses);
  if (!found.complete && kind != GoalKind::margin && kind != GoalKind::budget)
    found.value = narrowed_by_margin(kind, goal, found);
  return optima_.emplace(kind, std::move(found)).first->second;
}

Optimum HardClass::solve(const std::string& name, const Goal& goal, std::span<const Member> known) {
  LatentProof proof(name, *this, goal, known);
  prover_.prove(proof);
  auto [optimum, evidence] = std::move(proof).conclude();
  evidence_[name] = std::move(evidence);
  return std::move(optimum);
}

}  // namespace exactinfo
