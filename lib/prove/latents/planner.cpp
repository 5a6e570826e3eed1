#include "lib/prove/latents/planner.hpp"

#include <cmath>

#include "lib/prove/latents/descent.hpp"
#include "lib/prove/latents/relaxation.hpp"
#include "verifiers/latents/link_matrix.hpp"

namespace exactinfo {
namespace {

/// A box of at most this many latents is left to the walk.
constexpr double kSmallBox = 200;
/// By SearchEffort.
constexpr std::array<std::size_t, 3> kMostMessages{300'000, 1'200'000, 3'500'000};
constexpr std::array<std::size_t, 3> kMostSteps{300, 5000, 40'000};
constexpr std::array<int, 3> kMostAttempts{3, 30, 1'000'000};
/// Passes go on while each closes this much of the gap, and a box that shrinks to this power of its
/// size is bounded again before it is split.
constexpr double kStall = 0.03;
constexpr double kShrunk = 0.7;
constexpr int kMostPasses = 60;

double log_size(const std::vector<Candidates>& box) {
  double total = 0;
  for (const auto& values : box) total += std::log(static_cast<double>(values.size()));
  return total;
}

class Planner {
 public:
  Planner(const LatentTables& tables, Incumbent& best, SearchEffort effort, std::size_t room,
          const Control& control, std::string_view stage)
      : tables_(tables),
        best_(best),
        descent_(tables, best),
        effort_(effort),
        room_(room),
        control_(control),
        stage_(stage) {}

  /// A plan holds for one incumbent, so each improvement means another attempt. The root keeps its
  /// messages, which makes the later attempts quick.
  Plan run() {
    Relaxation root(tables_, tables_.domains(), control_);
    for (int attempt = 0; best_.region(); ++attempt) {
      plan_.clear();
      messages_ = 0;
      done_ = 0;
      has_improved_ = false;
      region_ = *best_.region();
      visit(root, 1, attempt == 0 ? 2 : 0, multiplier_);
      if (has_given_up_ && !has_improved_) return {std::move(plan_[0]), {PlanStep::Kind::open}};
      if (!has_improved_) return std::move(plan_);
      if (has_given_up_ || attempt >= kMostAttempts.at(static_cast<std::size_t>(effort_)))
        return {{PlanStep::Kind::open}};
    }
    return {};
  }

 private:
  struct Trial {
    std::vector<Candidates> survivors;
    double spare;
  };

  bool may_go_on() const {
    const auto level = static_cast<std::size_t>(effort_);
    return !control_.stopped() && plan_.size() < kMostSteps.at(level) &&
           messages_ < kMostMessages.at(level);
  }
  /// After an improvement the plan is lost, but a little more of the tree may hold further ones.
  bool should_restart() const {
    return has_improved_ && (plan_.size() > (2 * improved_at_) + 20 || !best_.region());
  }

  void note(bool is_improvement) {
    if (is_improvement && !std::exchange(has_improved_, true)) improved_at_ = plan_.size();
    if (is_improvement && best_.region()) region_ = *best_.region();
  }

  std::vector<RoundedPlane> planes_for(const Rational& multiplier) const {
    std::vector<RoundedPlane> planes;
    for (const auto& plane : with_combination(region_, multiplier))
      planes.emplace_back(plane, tables_);
    return planes;
  }

  /// What a unit of information is worth in units of cost.
  static double worth_in(const std::vector<RoundedPlane>& planes) {
    if (planes.empty()) return 0;
    return static_cast<double>(planes.back().reward) /
           std::max(1.0, static_cast<double>(planes.back().penalty));
  }

  /// The multiplier that gives the lowest bound for these costs. The bound is convex in it, and its
  /// slope is by how much the best values meet the constraint.
  Rational best_multiplier(const std::vector<Candidates>& box) const {
    if (region_.size() < 2) return 0;
    const RoundedPlane objective(region_.back(), tables_);
    const RoundedPlane constraint(region_[region_.size() - 2], tables_);
    if (constraint.gain_from_cost > 0) return 0;
    const auto is_met = [&](double weight) {
      const double reward =
          static_cast<double>(objective.reward) + (weight * static_cast<double>(constraint.reward));
      const double penalty = static_cast<double>(objective.penalty) +
                             (weight * static_cast<double>(constraint.penalty));
      Score total = 0;
      for (std::size_t site = 0; site < box.size(); ++site) {
        const auto& information = tables_.sites()[site].information;
        const Candidate best = std::ranges::max(box[site], {}, [&](const Candidate& one) {
          return (reward * static_cast<double>(information[one.value])) -
                 (penalty * static_cast<double>(one.cost));
        });
        total += constraint.score(information[best.value], best.cost);
      }
      return total + constraint.slack >= constraint.floor;
    };
    if (is_met(0)) return 0;
    double low = -24;
    double high = 24;
    for (int step = 0; step < 14; ++step)
      (is_met(std::exp2((low + high) / 2)) ? high : low) = (low + high) / 2;
    const auto whole = static_cast<std::int64_t>(std::floor(high));
    return std::llround(std::exp2(high - static_cast<double>(whole) + 10)) *
           Rational::power_of_two(whole - 10 + constraint.scale - objective.scale);
  }

  Trial try_bound(const std::vector<Candidates>& charged,
                  const std::vector<RoundedPlane>& planes) const {
    Trial trial{charged, 0};
    if (const auto most = narrow(tables_, planes, trial.survivors)) {
      trial.spare = std::ldexp(static_cast<double>(*most - planes.back().floor),
                               -static_cast<int>(planes.back().scale));
    }
    return trial;
  }

  /// Passes messages until the box is ruled out, shrinks enough to be worth recording, or stalls.
  Trial tighten(Relaxation& box, int least_passes, Rational& multiplier, bool& has_stalled) {
    auto planes = planes_for(multiplier);
    double before = INFINITY;
    for (int passes = 1;; ++passes) {
      box.pass(worth_in(planes));
      const auto charged = box.charged();
      if (passes <= 2 || passes % 8 == 0) {
        const bool is_better =
            descent_.climb(box.decode(worth_in(planes)), box.box(), worth_in(planes));
        note(is_better);
        if (is_better) before = INFINITY;
        if (is_better) planes = planes_for(multiplier);
      }
      if (Rational next = best_multiplier(charged); next != multiplier)
        planes = planes_for(multiplier = std::move(next));
      Trial trial = try_bound(charged, planes);
      if (trial.survivors.empty()) return trial;
      has_stalled = passes >= kMostPasses || tables_.links().empty() || control_.stopped() ||
                    !(before - trial.spare > kStall * trial.spare);
      before = trial.spare;
      std::size_t pairs = 0;
      for (const auto& link : tables_.links())
        pairs += trial.survivors[link.first].size() * trial.survivors[link.second].size();
      if (passes >= least_passes &&
          (has_stalled || (pairs * 8 < box.pairs() && box.pairs() > 2000)))
        return trial;
    }
  }

  void visit(Relaxation& box, double share, int least_passes, Rational multiplier) {
    if (should_restart() || has_given_up_) return;
    if (log_size(box.box()) <= std::log(kSmallBox)) return finish_small(box.box(), share);
    if (!plan_.empty() && (!may_go_on() || messages_ + box.message_count() > room_)) {
      has_given_up_ = effort_ != SearchEffort::full;
      return end(PlanStep::Kind::long_walk, share);
    }

    bool has_stalled = false;
    const Trial trial = tighten(box, least_passes, multiplier, has_stalled);
    if (plan_.empty()) {
      multiplier_ = multiplier;
      if (std::exchange(has_improved_, false) && !best_.region()) has_improved_ = true;
    } else {
      box.release();
    }
    plan_.push_back({PlanStep::Kind::bound, multiplier, box.held_messages()});
    messages_ += plan_.back().messages.size();
    if (trial.survivors.empty()) return end(PlanStep::Kind::short_walk, share);
    if (log_size(trial.survivors) <= std::log(kSmallBox))
      return finish_small(candidates_of(tables_, domains_of(trial.survivors)), share);
    if (tables_.links().empty() || worth_is_all(multiplier))
      return end(PlanStep::Kind::long_walk, share);

    Domains domains = domains_of(trial.survivors);
    if (!has_stalled || log_size(trial.survivors) < kShrunk * log_size(box.box())) {
      Relaxation smaller = box.restricted_to(domains);
      return visit(smaller, share, 0, multiplier);
    }
    if (plan_.size() == 1 && suits_nested_walk(multiplier))
      return end(PlanStep::Kind::nested_walk, share);
    const auto [site, value] = choose_split(trial.survivors, worth_in(planes_for(multiplier)));
    plan_.push_back({.kind = PlanStep::Kind::split, .site = site, .value = value});
    auto others = std::exchange(domains[site], {value});
    std::erase(others, value);
    for (int side = 0; side < 2; ++side, domains[site] = others) {
      Relaxation part = box.restricted_to(domains);
      visit(part, share / 2, 0, multiplier);
    }
  }

  /// Where most pairs of sites are linked, messages that stall at the root stall in its branches
  /// too.
  bool suits_nested_walk(const Rational& multiplier) const {
    const std::size_t sites = tables_.sites().size();
    return 4 * tables_.links().size() >= sites * sites &&
           planes_for(multiplier).back().penalty > 0 &&
           !tables_.space().complexity().has_distinct_row_terms() && LinkMatrix::all_fit(tables_);
  }

  /// Whether no plane puts a price on cost, so that messages cannot help and only exact ties
  /// remain.
  bool worth_is_all(const Rational& multiplier) const {
    return std::ranges::none_of(planes_for(multiplier),
                                [](const RoundedPlane& plane) { return plane.penalty > 0; });
  }

  /// The best value of the site whose choice says most: the one most tied to settled sites, and
  /// then the one with fewest values.
  std::pair<std::uint32_t, std::uint32_t> choose_split(const std::vector<Candidates>& box,
                                                       double worth) const {
    std::vector<double> pull(box.size());
    for (const auto& link : tables_.links()) {
      pull[link.first] += box[link.second].size() == 1 ? 1 : 0.5;
      pull[link.second] += box[link.first].size() == 1 ? 1 : 0.5;
    }
    std::size_t site = 0;
    double most = -1;
    for (std::size_t i = 0; i < box.size(); ++i) {
      const double merit =
          box[i].size() == 1 ? -1 : (1 + pull[i]) / static_cast<double>(box[i].size());
      if (merit > most) std::tie(site, most) = std::pair(i, merit);
    }
    const auto& information = tables_.sites()[site].information;
    return {static_cast<std::uint32_t>(site),
            std::ranges::max(box[site], {}, [&](const Candidate& one) {
              return (worth * static_cast<double>(information[one.value])) -
                     static_cast<double>(one.cost);
            }).value};
  }

  void finish_small(const std::vector<Candidates>& box, double share) {
    std::vector<std::size_t> positions(box.size());
    std::vector<std::uint32_t> values(box.size());
    for (std::size_t carry = 0; carry < box.size();) {
      for (std::size_t site = 0; site < box.size(); ++site)
        values[site] = box[site][positions[site]].value;
      note(descent_.consider(values));
      for (carry = 0; carry < box.size() && ++positions[carry] == box[carry].size(); ++carry)
        positions[carry] = 0;
    }
    end(PlanStep::Kind::short_walk, share);
  }

  void end(PlanStep::Kind kind, double share) {
    plan_.push_back({kind});
    control_.report(stage_, done_ += share);
  }

  const LatentTables& tables_;
  Incumbent& best_;
  Descent descent_;
  SearchEffort effort_;
  std::size_t room_;
  bool has_given_up_ = false;
  const Control& control_;
  std::string_view stage_;
  Region region_;
  Rational multiplier_;
  Plan plan_;
  std::size_t messages_ = 0;
  double done_ = 0;
  bool has_improved_ = false;
  std::size_t improved_at_ = 0;
};

}  // namespace

Plan make_plan(const LatentTables& tables, Incumbent& best, SearchEffort effort, std::size_t room,
               const Control& control, std::string_view stage) {
  const auto root = candidates_of(tables, tables.domains());
  std::size_t messages = 0;
  for (const auto& link : tables.links())
    messages += std::min(root[link.first].size(), root[link.second].size());
  // A walk needs neither messages nor matrices.
  if (messages > room || LinkMatrix::most_bytes(tables, root) > control.spare_memory)
    return {{PlanStep::Kind::long_walk}};
  return Planner(tables, best, effort, room, control, stage).run();
}

}  // namespace exactinfo
