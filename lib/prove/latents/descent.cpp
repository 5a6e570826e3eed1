#include "lib/prove/latents/descent.hpp"

#include "lib/base/cancellation.hpp"

namespace exactinfo {
namespace {

constexpr int kMostRounds = 8;
/// An exact evaluation is slow, so a climb gives up on neighbours that only tie.
constexpr int kMostRefusals = 6;

}  // namespace

Descent::Descent(const LatentTables& tables, Incumbent& best)
    : tables_(tables), best_(best), seen_from_(tables.sites().size()) {
  for (const auto& link : tables.links()) {
    heed_cancellation(30 + link.table.size() + link.exact_part.size());
    seen_from_[link.second].push_back(link);
    seen_from_[link.first].push_back(tables.reversed(link));
  }
  round_region();
}

void Descent::round_region() {
  planes_.clear();
  for (const auto& plane : best_.region().value_or(Region())) planes_.emplace_back(plane, tables_);
}

bool Descent::seems_inside(std::int64_t information, std::int64_t cost) const {
  return std::ranges::all_of(planes_, [&](const RoundedPlane& plane) {
    // The objective's own ties are of no use, but a constraint's may be.
    return plane.score(information, cost) +
               (&plane == &planes_.back() ? -plane.slack : plane.slack) >=
           plane.floor;
  });
}

bool Descent::offer(const std::vector<std::uint32_t>& values) {
  const LatentSpace& space = tables_.space();
  const Latent latent = canonical(tables_.latent(values), space.source());
  if (space.is_good(latent) || !best_.offer(latent, space.point(latent))) return false;
  round_region();
  return true;
}

Candidates Descent::given_the_rest(const std::vector<std::uint32_t>& values, std::size_t site,
                                   Candidates own) {
  const Site& here = tables_.sites()[site];
  std::vector<std::int64_t> extra(here.distinct_cost.size());
  for (std::size_t z = 0; z < tables_.labels(); ++z) {
    const auto add = [&](std::span<const std::int64_t> costs) {
      for (auto& [cost, value] : own) cost += costs[tables_.subsets(site, value)[z]];
    };
    for (const auto& link : seen_from_[site])
      add(tables_.link_costs(link, tables_.subsets(link.first, values[link.first])[z], scratch_));
    if (extra.empty()) continue;
    std::vector<std::int32_t> present;
    for (std::size_t other = 0; other < values.size(); ++other) {
      if (other != site)
        present.push_back(tables_.sites()[other].row_id[tables_.subsets(other, values[other])[z]]);
    }
    std::ranges::sort(present);
    for (Subset subset = 1; subset < extra.size(); ++subset) {
      const bool is_in_own_cost = here.last_seen[subset] == Site::kNone;
      extra[subset] =
          here.distinct_cost[subset] *
          (int{!std::ranges::binary_search(present, here.row_id[subset])} - int{is_in_own_cost});
    }
    add(extra);
  }
  return own;
}

bool Descent::consider(const std::vector<std::uint32_t>& values) {
  const auto [information, cost] = tables_.rounded_point(values);
  return best_.region() && seems_inside(information, cost) && offer(values);
}

bool Descent::climb(std::vector<std::uint32_t> values, const std::vector<Candidates>& box,
                    double worth) {
  bool has_improved = consider(values);
  auto [information, cost] = tables_.rounded_point(values);
  int refusals = 0;
  for (int round = 0, changes = 1; round < kMostRounds && changes > 0 && best_.region(); ++round) {
    changes = 0;
    for (std::size_t site = 0; site < box.size(); ++site) {
      if (box[site].size() == 1) continue;
      const auto& own_information = tables_.sites()[site].information;
      const Candidates options = given_the_rest(values, site, box[site]);
      const Candidate now = *std::ranges::find(options, values[site], &Candidate::value);
      information -= own_information[now.value];
      cost -= now.cost;
      const auto score = [&](const Candidate& one) {
        return (worth * static_cast<double>(own_information[one.value])) -
               static_cast<double>(one.cost);
      };
      const Candidate* nearest = nullptr;
      Candidate next = now;
      for (const auto& option : options) {
        if (score(option) > score(next)) next = option;
        if (option.value == now.value ||
            !seems_inside(information + own_information[option.value], cost + option.cost))
          continue;
        const auto objective = [&](const Candidate& one) {
          return planes_.empty() ? 0 : planes_.back().score(own_information[one.value], one.cost);
        };
        if (nearest == nullptr || objective(option) > objective(*nearest)) nearest = &option;
      }
      if (nearest != nullptr && refusals < kMostRefusals && best_.region()) {
        values[site] = nearest->value;
        const bool is_taken = offer(values);
        has_improved = has_improved || is_taken;
        refusals += is_taken ? 0 : 1;
      }
      changes += next.value != now.value ? 1 : 0;
      values[site] = next.value;
      information += own_information[next.value];
      cost += next.cost;
    }
  }
  return has_improved;
}

}  // namespace exactinfo
