#include "verifiers/latents/nested_walk.hpp"

#include <limits>
#include <numeric>

#include "verifiers/latents/link_matrix.hpp"

namespace exactinfo {
namespace {

// A latent's *loss* is its score in the plane, negated, in units of the penalty on
// one coarse unit of cost, and less a constant for each site. Every term is rounded down and none
// is negative, so any lower bound on some of the terms is one on the loss.
using Loss = std::int64_t;
using Losses = std::vector<std::int32_t>;

/// With the links of at most LinkMatrix::kMostSites sites, a charge stays below 2^30.
constexpr Loss kMostOwnLoss = 1 << 29;
constexpr Loss kNoLimit = std::numeric_limits<Loss>::max() / 2;

constexpr std::uint64_t kNestedWorkBetweenLooks = 1 << 20;
/// Vector instructions make a value this much cheaper here than in a plain walk.
constexpr std::uint64_t kValuesPerWork = 32;

class NestedWalk {
 public:
  NestedWalk(const LatentTables& tables, Incumbent& best, std::uint64_t quota, bool may_restart,
             const Control& control)
      : tables_(tables),
        best_(best),
        control_(control),
        quota_(quota),
        may_restart_(may_restart),
        sites_(tables.sites().size()),
        leaves_(tables, control),
        chosen_(sites_, std::vector<std::uint32_t>(1)),
        links_from_(sites_),
        least_from_(sites_),
        optimum_from_(sites_ + 1),
        levels_(sites_ + 1) {}

  bool run(const RoundedPlane& plane, std::string_view stage) {
    const Loss limit = weigh_sites(plane);
    share_own_losses();
    const auto box = candidates_of(tables_, tables_.domains());
    const int coarse_bits = LinkMatrix::coarse_bits(tables_);
    for (first_ = sites_; first_-- > 0 && !has_halted_;) {
      control_.report(stage, 1 - (static_cast<double>(first_ + 1) / static_cast<double>(sites_)));
      for (const auto& link : tables_.links()) {
        if (link.first != first_) continue;
        links_from_[first_].emplace_back(
            link.second, LinkMatrix(tables_, link, box[link.first], box[link.second], coarse_bits));
      }
      limit_ = first_ == 0 ? limit : kNoLimit;
      walk_from_first();
    }
    return !has_halted_;
  }

  std::uint64_t work() const { return work_; }

 private:
  /// What the chosen sites charge to each value of each later one.
  struct Level {
    std::vector<const std::int32_t*> charges;  ///< By site; into this level's rows or an earlier's.
    std::vector<Loss> least;                   ///< By site.
    std::vector<Losses> rows;
    std::vector<std::pair<Loss, std::uint32_t>> order;
  };

  /// Sets each value's own loss, and returns the most that a latent in the plane can lose in all.
  Loss weigh_sites(const RoundedPlane& plane) {
    const Score unit = Score{plane.penalty} << LinkMatrix::coarse_bits(tables_);
    Score spare = plane.slack - plane.floor;
    for (const Site& site : tables_.sites()) {
      std::vector<Score> scores;
      for (std::size_t value = 0; value < site.value_count(); ++value)
        scores.push_back(plane.score(site.information[value], site.cost[value]));
      const Score most = std::ranges::max(scores);
      spare += most;
      Losses& own = own_.emplace_back();
      for (const Score score : scores)
        own.push_back(
            static_cast<std::int32_t>(std::min<Score>((most - score) / unit, kMostOwnLoss)));
      zeros_.resize(std::max(zeros_.size(), own.size()));
    }
    return static_cast<Loss>(std::clamp<Score>(spare / unit, -1, kNoLimit));
  }

  /// Each link to an earlier site takes a share of a site's own loss. Otherwise the charges of the
  /// chosen sites and the optimum of the rest would each be least at values that the other shuns.
  void share_own_losses() {
    std::vector<std::int32_t> behind(sites_);
    std::vector<std::int32_t> degree(sites_);
    for (const auto& link : tables_.links()) {
      ++behind[link.second];
      ++degree[link.second];
      ++degree[link.first];
    }
    shares_ = own_;
    for (std::size_t site = 0; site < sites_; ++site) {
      for (std::size_t value = 0; value < own_[site].size(); ++value) {
        shares_[site][value] /= std::max(1, degree[site]);
        own_[site][value] -= behind[site] * shares_[site][value];
      }
    }
  }

  /// Renaming labels changes no loss, so the first site need only take each partition once.
  void walk_from_first() {
    const Site& site = tables_.sites()[first_];
    for (std::size_t depth = first_; depth <= sites_; ++depth) {
      levels_[depth].charges.assign(sites_, zeros_.data());
      levels_[depth].least.assign(sites_, 0);
      levels_[depth].rows.resize(sites_);
    }
    std::vector<std::uint32_t> values(site.value_count());
    std::iota(values.begin(), values.end(), 0);
    std::erase_if(values, [&](std::uint32_t value) { return site.labels_needed[value] > 0; });
    std::ranges::stable_partition(
        values, [&](std::uint32_t value) { return partition(first_, value) == last_winner_; });
    std::map<std::vector<Subset>, Loss> by_partition;
    optimum_from_[first_] = kNoLimit;
    for (const std::uint32_t value : values) {
      const Loss least = by_partition[partition(first_, value)] = choose(first_, value, 0, 0);
      if (least < optimum_from_[first_]) last_winner_ = partition(first_, value);
      optimum_from_[first_] = std::min(optimum_from_[first_], least);
    }
    for (std::uint32_t value = 0; value < site.value_count(); ++value)
      least_from_[first_].push_back(by_partition.at(partition(first_, value)));
  }

  std::vector<Subset> partition(std::size_t site, std::uint32_t value) const {
    const auto subsets = tables_.subsets(site, value);
    std::vector<Subset> sorted(subsets.begin(), subsets.end());
    std::ranges::sort(sorted);
    return sorted;
  }

  /// Gives a site a value, after sites that lose `before` and use `used` labels. Like `visit`, it
  /// returns a lower bound on the loss of every completion.
  Loss choose(std::size_t site, std::uint32_t value, Loss before, Label used) {
    const Level& level = levels_[site];
    Level& next = levels_[site + 1];
    chosen_[site][0] = value;
    const Loss loss = before + level.charges[site][value] + own_[site][value];
    if (site + 1 == sites_) return reach_leaf(loss);
    next.charges = level.charges;
    next.least = level.least;
    Loss bound = loss + optimum_from_[site + 1];
    for (std::size_t later = site + 1; later < sites_; ++later) bound += level.least[later];
    for (const auto& [later, matrix] : links_from_[site]) {
      if (bound > limit_) return bound;
      next.rows[later].resize(own_[later].size());
      next.least[later] = matrix.add_row_to(value, level.charges[later], shares_[later].data(),
                                            next.rows[later].data());
      next.charges[later] = next.rows[later].data();
      bound += next.least[later] - level.least[later];
      work_ += own_[later].size() + kValuesPerWork;
    }
    if (bound > limit_) return bound;
    return visit(site + 1, loss, bound - optimum_from_[site + 1] - next.least[site + 1],
                 std::max(used, tables_.sites()[site].labels_used[value]));
  }

  /// `elsewhere` is `before`, and the least that is charged to each site after this one.
  Loss visit(std::size_t site, Loss before, Loss elsewhere, Label used) {
    Level& level = levels_[site];
    const auto& needed = tables_.sites()[site].labels_needed;
    Loss least = kNoLimit;
    level.order.clear();
    for (std::uint32_t value = 0; value < needed.size(); ++value) {
      const Loss bound = elsewhere + level.charges[site][value] + least_from_[site][value];
      if (bound > limit_) {
        least = std::min(least, bound);
      } else if (needed[value] <= used) {
        level.order.emplace_back(bound, value);
      }
    }
    work_ += needed.size() * 8;
    std::ranges::sort(level.order);
    for (const auto& [bound, value] : level.order) {
      if (bound > limit_ || should_halt()) return std::min(least, bound);
      least = std::min(least, std::max(bound, choose(site, value, before, used)));
    }
    return least;
  }

  Loss reach_leaf(Loss loss) {
    if (loss > limit_) return loss;
    if (first_ > 0) {
      limit_ = loss - 1;
    } else {
      work_ += kNestedWorkBetweenLooks / 16;
      const auto before = best_.latent();
      if (!leaves_.cover({chosen_}, {}, best_, kNoQuota)) has_halted_ = true;
      if (may_restart_ && best_.latent() != before) quota_ = std::min(quota_, 2 * work_);
    }
    return loss;
  }

  bool should_halt() {
    if (work_ >= next_look_) {
      next_look_ = work_ + kNestedWorkBetweenLooks;
      has_halted_ = has_halted_ || work_ > quota_ || control_.stopped();
    }
    return has_halted_;
  }

  const LatentTables& tables_;
  Incumbent& best_;
  const Control& control_;
  std::uint64_t quota_;
  bool may_restart_;
  std::size_t sites_;
  Walk leaves_;  ///< Decides each latent that the bounds let through.
  Domains chosen_;
  std::vector<Losses> own_;
  std::vector<Losses> shares_;
  Losses zeros_;
  std::vector<std::vector<std::pair<std::size_t, LinkMatrix>>> links_from_;
  /// Lower bounds on the loss of a site and all after it: by its value, and over all its values.
  std::vector<std::vector<Loss>> least_from_;
  std::vector<Loss> optimum_from_;
  std::vector<Level> levels_;
  std::vector<Subset> last_winner_;
  std::size_t first_ = 0;
  Loss limit_ = 0;  ///< A walk need not look at anything that loses more.
  std::uint64_t work_ = 0;
  std::uint64_t next_look_ = 0;
  bool has_halted_ = false;
};

}  // namespace

bool can_nest(const LatentTables& tables, const Region& region, const Rational& multiplier) {
  return !region.empty() &&
         RoundedPlane(with_combination(region, multiplier).back(), tables).penalty > 0 &&
         LinkMatrix::all_fit(tables);
}

// A walk keeps its plane, which contains the region of every later incumbent. But one that is far
// out of date prunes little, so the walk then starts again.
bool cover_nested(const LatentTables& tables, const Rational& multiplier, Incumbent& best,
                  std::uint64_t quota, const Control& control, std::string_view stage) {
  std::uint64_t left = quota == kNoQuota ? kNoQuota : quota * kValuesPerWork;
  HalfPlane plane = with_combination(*best.region(), multiplier).back();
  for (bool may_restart = true;;) {
    NestedWalk walk(tables, best, left, may_restart, control);
    if (walk.run({plane, tables}, stage) || !best.region()) return true;
    if (control.stopped() || walk.work() >= left) return false;
    left -= walk.work();
    may_restart = can_nest(tables, *best.region(), multiplier);
    if (may_restart) plane = with_combination(*best.region(), multiplier).back();
  }
}

}  // namespace exactinfo
