#include "verifiers/latents/latent_proof.hpp"

#include <algorithm>

namespace exactinfo {

LatentProof::LatentProof(std::string name, HardClass& latents, const Goal& goal,
                         std::span<const Member> known)
    : name_(std::move(name)), latents_(latents), known_(known), best_(goal) {}

// `conclude` goes through a list, and a class of one has only the strategy.
bool LatentProof::is_closed() const {
  if (coverage_.complete || latents_.is_listed() || latents_.has_one_member()) return true;
  return !best_.region() && latents_.has_no_negative_cost();
}

void LatentProof::offer(const Latent& latent) {
  const LatentSpace& space = latents_.space();
  if (latent.size() != space.source().cells() || std::ranges::max(latent) >= space.labels()) return;
  if (latents_.is_listed() && space.listing(latent) == nullptr) return;
  if (space.is_good(latent) && std::ranges::none_of(known_, &Member::good)) return;
  best_.offer(canonical(latent, space.source()), space.point(latent));
}

void LatentProof::offer_known() {
  for (const Member& member : known_)
    best_.offer(canonical(member.labels, latents_.space().source()), member.point);
}

const LatentTables* LatentProof::tables() {
  const LatentTables* tables = latents_.tables();
  // Such tables have no value for the strategy's bad labellings, which all share its point.
  if (tables != nullptr && tables->partitions_only() && tables->sites().size() > 1)
    offer(misaligned(latents_.space().strategy(), latents_.space().source()));
  return tables;
}

void LatentProof::follow(Plan plan, std::uint64_t quota, const Control& control) {
  const LatentTables* own = is_closed() && plan_.empty() ? nullptr : tables();
  if (own == nullptr) return;
  plan_.clear();
  if (!best_.region()) return;
  coverage_ = follow_plan(plan, *own, best_, quota, control, name_);
  plan_ = std::move(plan);
}

void LatentProof::leave_open() {
  coverage_ = {false, Real::infinity()};
  plan_.clear();
  if (latents_.has_tables()) plan_.push_back({PlanStep::Kind::open});
}

std::pair<Optimum, LatentEvidence> LatentProof::conclude() && {
  // A walk passes over the strategy.
  for (const Member& member : known_) {
    if (member.good) offer(member.labels);
  }
  if (latents_.is_listed()) {
    for (const Member& member : latents_.members()) {
      if (!member.good) best_.offer(member.labels, member.point);
    }
  }
  const Goal& goal = best_.goal();
  Optimum result{std::nullopt, is_closed() && !best_.in_doubt(), goal.value(best_.point())};
  if (!result.complete) {
    result.value =
        goal.bounds(best_.point(), best_.in_doubt() ? Real::infinity() : coverage_.ceiling,
                    latents_.has_no_negative_cost() ? 0 : Real::infinity(-1));
  }
  if (best_.latent())
    result.witness = {*best_.latent(), *best_.point(), latents_.space().is_good(*best_.latent())};

  const bool is_one_short_walk = plan_.size() == 1 && plan_[0].kind == PlanStep::Kind::short_walk;
  if (is_one_short_walk || !best_.region()) plan_.clear();
  LatentEvidence evidence{best_.latent(), result.complete, std::move(plan_)};
  return {std::move(result), std::move(evidence)};
}

}  // namespace exactinfo
