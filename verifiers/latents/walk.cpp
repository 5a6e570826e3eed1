#include "verifiers/latents/walk.hpp"

#include <algorithm>

#include "lib/base/cancellation.hpp"
#include "lib/number/compare.hpp"
#include "verifiers/latents/exact_terms.hpp"

namespace exactinfo {
namespace {

constexpr std::uint64_t kWorkBetweenLooks = 1 << 16;
/// An exact evaluation takes about as long as touching this many values.
constexpr std::uint64_t kWorkOfExactTerm = 500;

}  // namespace

Walk::Walk(const LatentTables& tables, const Control& control)
    : tables_(tables),
      control_(control),
      sites_(tables.sites().size()),
      effects_(sites_),
      levels_(sites_),
      chosen_(sites_),
      site_bounds_(sites_),
      scratch_(tables.labels()) {
  const LatentSpace& space = tables.space();
  good_ = (tables.partitions_only() ? canonical_per_input : canonical)(space.strategy(),
                                                                       space.source());
  for (const auto& link : tables.links()) {
    heed_cancellation(10);
    effects_[link.first][link.second].link = &link;
  }
  for (std::size_t site = 0; site < sites_; ++site) {
    const auto& last_seen = tables.sites()[site].last_seen;
    for (Subset subset = 0; subset < last_seen.size(); ++subset) {
      if (last_seen[subset] != Site::kNone) {
        effects_[last_seen[subset]][site].settled_rows.push_back(subset);
      }
    }
  }
}

bool Walk::cover(const Subproblem& subproblem, const Prefix& prefix, Incumbent& best,
                 std::uint64_t quota) {
  quota_ = quota;
  if (start(subproblem, prefix, best)) visit(prefix.size());
  return !halted_;
}

std::vector<Prefix> Walk::extend(const Subproblem& subproblem, const Prefix& prefix,
                                 Incumbent& best) {
  std::vector<Prefix> longer;
  if (!start(subproblem, prefix, best) || !tighten(prefix.size())) return longer;
  sort_worst_first(prefix.size());
  for (const auto& candidate : levels_[prefix.size()].open[0]) {
    longer.emplace_back(prefix).push_back(candidate.value);
  }
  std::ranges::reverse(longer);
  return longer;
}

/// Sets up the level after `prefix`, and returns false if nothing better can lie there.
bool Walk::start(const Subproblem& subproblem, const Prefix& prefix, Incumbent& best) {
  const bool same_region =
      best_ != nullptr && rounded_for_ == best.latent() && multiplier_ == subproblem.multiplier;
  best_ = &best;
  multiplier_ = subproblem.multiplier;
  if (!same_region) round_region();
  work_ = next_look_ = 0;
  halted_ = false;
  if (std::ranges::any_of(subproblem.domains, [](const auto& values) { return values.empty(); }))
    return false;
  levels_[0].open = candidates_of(tables_, subproblem.domains);
  for (std::size_t depth = 0; depth < prefix.size(); ++depth) {
    auto& own = levels_[depth].open[0];
    std::erase_if(own,
                  [&](const Candidate& candidate) { return candidate.value != prefix[depth]; });
    if (!tighten(depth)) return false;
    choose(depth, own.front());
  }
  return true;
}

void Walk::round_region() {
  rounded_for_ = best_->latent();
  planes_.clear();
  if (!best_->region()) return;
  region_ = with_combination(*best_->region(), multiplier_);
  for (const auto& plane : region_) planes_.emplace_back(plane, tables_);
}

void Walk::visit(std::size_t depth) {
  Candidates& own = levels_[depth].open[0];
  for (std::uint64_t seen = ~improvements_; !own.empty() && !halted_;) {
    if (seen != improvements_) {
      seen = improvements_;
      if (!tighten(depth)) return;
      sort_worst_first(depth);
    }
    const Candidate choice = own.back();
    own.pop_back();
    if (depth + 1 == sites_) {
      chosen_[depth] = choice.value;
      consider_leaf();
    } else {
      choose(depth, choice);
      visit(depth + 1);
    }
    if (work_ >= next_look_) {
      next_look_ = work_ + kWorkBetweenLooks;
      halted_ = halted_ || work_ > quota_ || (work_ >= kWorkBetweenLooks && control_.stopped());
    }
  }
}

void Walk::choose(std::size_t depth, const Candidate& choice) {
  const Level& level = levels_[depth];
  Level& next = levels_[depth + 1];
  const Site& site = tables_.sites()[depth];
  chosen_[depth] = choice.value;
  next.information = level.information + site.information[choice.value];
  next.cost = level.cost + choice.cost;
  next.labels_used = std::max(level.labels_used, site.labels_used[choice.value]);
  next.open.resize(level.open.size() - 1);
  std::copy(level.open.begin() + 1, level.open.end(), next.open.begin());
  if (next.labels_used + 1U < tables_.labels()) {
    const auto& needed = tables_.sites()[depth + 1].labels_needed;
    std::erase_if(next.open[0],
                  [&](const Candidate& c) { return needed[c.value] > next.labels_used; });
  }
  for (const auto& [later, effect] : effects_[depth]) {
    heed_cancellation(4 + next.open[later - depth - 1].size());
    charge_later(depth, later, effect, next.open[later - depth - 1]);
  }
}

void Walk::charge_later(std::size_t depth, std::size_t site, const Effect& effect,
                        Candidates& candidates) {
  const Site& later = tables_.sites()[site];
  const std::size_t labels = tables_.labels();
  for (std::size_t z = 0; z < labels; ++z) {
    std::span<const std::int64_t> costs;
    auto& scratch = scratch_[z];
    if (effect.link != nullptr) {
      costs = tables_.link_costs(*effect.link, tables_.subsets(depth, chosen_[depth])[z], scratch);
    }
    if (!effect.settled_rows.empty()) {
      if (costs.empty()) scratch.assign(later.subset_count(), 0);
      if (!costs.empty() && costs.data() != scratch.data())
        scratch.assign(costs.begin(), costs.end());
      for (const Subset subset : effect.settled_rows) {
        if (tables_.has_row({chosen_.data(), depth + 1}, z, later.row_id[subset])) continue;
        scratch[subset] += later.distinct_cost[subset];
      }
      costs = scratch;
    }
    const Subset* subsets = later.subsets.data() + z;
    for (auto& candidate : candidates) candidate.cost += costs[subsets[candidate.value * labels]];
    work_ += costs.data() == scratch.data() ? costs.size() : 0;
  }
}

/// Drops the values that cannot lead into the region, and returns false if none can.
bool Walk::tighten(std::size_t depth) {
  Level& level = levels_[depth];
  if (!best_->region() || level.open[0].empty()) return false;
  for (std::size_t index = 0; index < planes_.size(); ++index) {
    const RoundedPlane& plane = planes_[index];
    const Score uncharged = Score{plane.gain_from_cost} * tables_.coupling_ceiling(depth);
    BoxBound box(tables_, plane, level.open, plane.score(level.information, level.cost) + uncharged,
                 site_bounds_);
    for (const auto& candidates : level.open) work_ += candidates.size();
    if (box.spare() < 0) return false;
    const bool in_doubt = box.bound() - plane.slack <= plane.ceiling;
    if (in_doubt && uncharged == 0 && !exact_bound_admits(depth, index)) return false;
    box.drop_hopeless();
  }
  return true;
}

bool Walk::exact_bound_admits(std::size_t depth, std::size_t plane) {
  const HalfPlane& exact = region_[plane];
  const auto exact_score = [&](std::size_t site, std::uint32_t value) {
    work_ += kWorkOfExactTerm;
    const std::span<const std::uint32_t> before(chosen_.data(), std::min(site, depth));
    return exact.score(exact_terms(tables_, exact, before, site, value));
  };
  Real bound;
  for (std::size_t site = 0; site < depth; ++site) bound += exact_score(site, chosen_[site]);
  for (std::size_t site = depth; site < sites_; ++site) {
    // The exact best is within two rounding errors of the rounded best.
    const Score least = site_bounds_[site] - (2 * planes_[plane].slack);
    std::optional<Real> most;
    for (const auto& candidate : levels_[depth].open[site - depth]) {
      if (score(planes_[plane], site, candidate) < least) continue;
      Real value = exact_score(site, candidate.value);
      const Truth better = most ? compare(*most, value, Expecting::tie).is_less() : Truth::of(true);
      if (better.is_unknown()) return true;
      if (better.is_true()) most = std::move(value);
    }
    bound += *most;
  }
  return exact.admits(bound).may_be_true();
}

void Walk::sort_worst_first(std::size_t depth) {
  const auto key = [&](const Candidate& candidate) {
    return std::pair(planes_.empty() ? 0 : score(planes_.back(), depth, candidate),
                     ~candidate.value);
  };
  std::ranges::sort(levels_[depth].open[0], {}, key);
}

void Walk::consider_leaf() {
  const Latent latent = tables_.latent(chosen_);
  if (latent == good_) return;
  work_ += kWorkOfExactTerm * sites_;
  if (!best_->offer(latent, tables_.space().point(latent))) return;
  ++improvements_;
  round_region();
}

}  // namespace exactinfo
