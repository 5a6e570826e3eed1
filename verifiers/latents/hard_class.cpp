#include "verifiers/latents/hard_class.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "verifiers/latents/cover.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kMostEnumeratedEntries = 1 << 18;

}  // namespace

HardClass::HardClass(const Instance& instance, const Control& control, Advisor& advisor)
    : control_(control),
      advisor_(advisor),
      space_(instance),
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

const Optimum& HardClass::optimum(GoalKind goal) {
  if (const auto known = optima_.find(goal); known != optima_.end()) return known->second;
  const Goal problem(goal, space_, strategy_.point);
  Incumbent best(problem);
  const bool complete = cover(goal, best) && !best.in_doubt();
  Optimum result{std::nullopt, complete,
                 complete ? problem.value(best.point()) : problem.bounds(best.point())};
  if (best.latent()) result.witness = {*best.latent(), *best.point(), false};
  return optima_.emplace(goal, std::move(result)).first->second;
}

bool HardClass::cover(GoalKind goal, Incumbent& best) {
  if (is_listed()) {
    for (const auto& listed : members()) {
      if (!listed.good) best.offer(listed.labels, listed.point);
    }
    return true;
  }
  const LatentHint hint = advisor_.advise(goal);
  for (const auto& rival : hint.rivals) {
    if (rival.size() != space_.source().cells() || std::ranges::max(rival) >= space_.labels())
      continue;
    if (best.latent() && control_.stopped()) break;
    if (!space_.is_good(rival)) best.offer(canonical(rival, space_.source()), space_.point(rival));
  }
  if (count_ == 1 || !best.region()) return true;
  if (!hint.cover || (!is_enumerable_ && control_.stopped())) return false;
  if (!tables_) tables_ = LatentTables::make(space_);
  return *tables_ && cover_all_latents(**tables_, best, control_, name(goal));
}

std::optional<Member> HardClass::find(const Wanted& wanted) {
  const Goal goal(wanted, space_);
  Incumbent best(goal);
  for (const auto& known : members()) {
    if (!known.good) best.offer(known.labels, known.point);
  }
  if (!is_enumerable_ && tables_ && *tables_)
    cover_all_latents(**tables_, best, control_, "diagnosis");
  return best.latent() ? std::optional(Member{*best.latent(), *best.point(), false}) : std::nullopt;
}

Real HardClass::margin() {
  return instance().alpha() ? optimum(GoalKind::margin).value : Real::undefined();
}

Real HardClass::loss_gap() {
  return (instance().alpha() ? 1 - instance().beta : 1) * optimum(GoalKind::margin).value;
}

const std::vector<Member>& HardClass::members() {
  if (!members_.empty()) return members_;
  if (is_listed()) {
    for (const auto& listed : instance().latents) {
      if (space_.listing(listed.labels) != &listed) continue;
      members_.push_back(member(canonical(listed.labels, space_.source())));
    }
  } else if (is_enumerable_) {
    for_each_latent(space_.source(), space_.labels(), [&](const Latent& latent) {
      members_.push_back(member(latent));
      return true;
    });
  } else {
    members_.push_back(strategy_);
    for (const GoalKind goal : kGoalKinds) {
      if (instance().complexity.empty()) break;
      if (const auto& witness = optimum(goal).witness) members_.push_back(*witness);
    }
  }
  return members_;
}

std::string HardClass::coverage() {
  if (!is_enumerable_) {
    return instance().complexity.empty() ? "the strategy" : "the strategy and each witness";
  }
  return fmt::format("all {} {}latents", members().size(), is_listed() ? "listed " : "");
}

Exhibit HardClass::exhibit(std::string role, const Member& latent) const {
  const ListedLatent* listed = space_.listing(latent.labels);
  ShownLatent shown = listed != nullptr
                          ? ShownLatent{listed->name, listed->labels}
                          : ShownLatent{"", aligned(latent.labels, space_.strategy(),
                                                    space_.source(), space_.labels())};
  shown.values = {{"I", latent.point.information}, {"C", latent.point.cost}};
  return {std::move(role), std::move(shown)};
}

void HardClass::show_witness(Finding& finding, GoalKind goal) {
  if (!finding.is_full()) return;
  if (const auto& witness = optimum(goal).witness) {
    finding.exhibit(exhibit(std::string(name(goal)), *witness));
  }
}

std::map<GoalKind, LatentEvidence> HardClass::evidence() const {
  std::map<GoalKind, LatentEvidence> result;
  for (const auto& [goal, optimum] : optima_) {
    result[goal].complete = optimum.complete;
    if (optimum.witness) result[goal].witness = optimum.witness->labels;
  }
  return result;
}

}  // namespace exactinfo
