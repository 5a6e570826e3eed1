#include "verifiers/latents/box.hpp"

namespace exactinfo {

std::vector<Candidates> candidates_of(const LatentTables& tables, const Domains& domains) {
  std::vector<Candidates> box(domains.size());
  for (std::size_t site = 0; site < domains.size(); ++site) {
    box[site].reserve(domains[site].size());
    for (const std::uint32_t value : domains[site])
      box[site].push_back({tables.sites()[site].cost[value], value});
  }
  return box;
}

Domains domains_of(const std::vector<Candidates>& box) {
  Domains domains(box.size());
  for (std::size_t site = 0; site < box.size(); ++site) {
    for (const auto& candidate : box[site]) domains[site].push_back(candidate.value);
  }
  return domains;
}

BoxBound::BoxBound(const LatentTables& tables, const RoundedPlane& plane,
                   std::span<Candidates> open, Score settled, std::vector<Score>& site_bounds)
    : tables_(tables),
      plane_(plane),
      open_(open),
      first_(tables.sites().size() - open.size()),
      site_bounds_(site_bounds),
      bound_(settled) {
  for (std::size_t i = 0; i < open.size(); ++i) {
    const std::int64_t* information = tables.sites()[first_ + i].information.data();
    Score most = plane.score(information[open[i][0].value], open[i][0].cost);
    for (const auto& [cost, value] : open[i])
      most = std::max(most, plane.score(information[value], cost));
    bound_ += site_bounds[first_ + i] = most;
  }
}

void BoxBound::drop_hopeless() {
  for (std::size_t i = 0; i < open_.size(); ++i) {
    const std::int64_t* information = tables_.sites()[first_ + i].information.data();
    const Score least = site_bounds_[first_ + i] - spare();
    std::erase_if(open_[i], [&](const Candidate& one) {
      return plane_.score(information[one.value], one.cost) < least;
    });
  }
}

Region with_combination(Region region, const Rational& multiplier) {
  if (region.size() < 2 || multiplier.sign() <= 0) return region;
  HalfPlane sum = region.back();
  const HalfPlane& constraint = region[region.size() - 2];
  sum.reward += multiplier * constraint.reward;
  sum.penalty.add(multiplier, constraint.penalty);
  sum.level.add(multiplier, constraint.level);
  sum.strict = sum.strict || constraint.strict;
  region.push_back(std::move(sum));
  return region;
}

std::optional<Score> narrow(const LatentTables& tables, std::span<const RoundedPlane> planes,
                            std::vector<Candidates>& box) {
  std::vector<Score> site_bounds(box.size());
  std::optional<Score> last;
  for (const auto& plane : planes) {
    last.reset();
    if (plane.gain_from_cost > 0 || box.empty()) continue;
    BoxBound bound(tables, plane, box, 0, site_bounds);
    last = bound.bound() + plane.slack;
    if (bound.spare() < 0) {
      box.clear();
    } else {
      bound.drop_hopeless();
    }
  }
  return last;
}

}  // namespace exactinfo
