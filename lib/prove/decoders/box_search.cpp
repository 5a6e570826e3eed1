#include "lib/prove/decoders/box_search.hpp"

#include <bit>
#include <deque>
#include "lib/prove/decoders/rival_search.hpp"
#include "verifiers/decoders/free_pairs.hpp"

namespace exactinfo {

namespace {

constexpr std::size_t kLargestBoxRound = 128;
/// The numbers that a cover may hold, which keeps a certificate readable.
constexpr std::size_t kMostCoverEntries = 12'000'000;
/// Boxes times the length of a dual point, for about a second.
constexpr double kEntriesPerWork = 2e6;
/// A sign is settled with this much to spare, in nats.
constexpr double kSignSlack = 1e-10;
/// After Ctrl-C a cover keeps so few entries that the rule follows it at once.
constexpr std::size_t kEntriesInHaste = 200'000;

/// The programmes of one goal, and a solver of each for every thread.
class Solvers {
 public:
  Solvers(const PairClass& pairs, const EncoderQuestion& question, unsigned threads)
      : threads_(threads) {
    const auto distance =
        question.goal == EncoderGoal::min_loss ? std::nullopt : std::optional(question.distance);
    for (std::size_t router = 0; router < pairs.routers().size(); ++router)
      programmes.push_back(pairs.free().programme(router, distance));
    solvers_.resize(programmes.size() * threads);
  }

  BoxSolver& of(std::size_t router, unsigned worker = 0) {
    auto& solver = solvers_[(router * threads_) + worker];
    if (!solver) solver = std::make_unique<BoxSolver>(*programmes[router]);
    return *solver;
  }

  std::vector<std::unique_ptr<FreeProgramme>>
      programmes;  ///< Null for a router that costs too much.

 private:
  unsigned threads_;
  std::vector<std::unique_ptr<BoxSolver>> solvers_;
};

/// Best-first branch and bound, in rounds whose size depends only on how many boxes are open.
class BoxTree {
 public:
  BoxTree(Solvers& solvers, RivalSearch& rivals, bool is_hard, const Control& control)
      : solvers_(solvers), rivals_(rivals), control_(control), nodes_(solvers.programmes.size()) {
    for (std::size_t router = 0; router < nodes_.size(); ++router) {
      if (const auto& programme = solvers.programmes[router])
        push({{EncoderBox(*programme, is_hard), -INFINITY}, router, router});
    }
  }

  /// Says whether every box met the goal, which may change as better encoders are found.
  bool run(const std::function<std::optional<BoxGoal>()>& goal_now, double work,
           std::string_view stage) {
    is_short_of_work_ = false;
    for (auto goal = goal_now(); goal; goal = goal_now()) {
      std::vector<Open> round;
      const std::size_t size = std::min(1 + (open_.size() / 8), kLargestBoxRound);
      while (round.size() < size && !open_.empty() && open_.front().part.bound < goal->target)
        round.push_back(pop());
      if (round.empty()) return unsplit_ >= goal->target;
      solve(round, *goal);
      is_short_of_work_ = done_ > work * kEntriesPerWork;
      if (control_.stopped() || is_short_of_work_ || entries_ > kMostCoverEntries) break;
      if (std::isfinite(work)) control_.report(stage, done_ / (work * kEntriesPerWork));
    }
    return false;
  }

  bool is_short_of_work() const { return is_short_of_work_; }
  double bound() const {
    return std::min(unsplit_, open_.empty() ? INFINITY : open_.front().part.bound);
  }

  /// One for each router. In haste the later boxes are left with the dual points above them.
  std::vector<Cover> covers(bool is_in_haste) && {
    for (std::size_t node = early_nodes_; is_in_haste && node < nodes_.size(); ++node)
      nodes_[node] = {};
    std::vector<Cover> all(solvers_.programmes.size());
    for (std::size_t router = 0; router < all.size(); ++router) {
      // Each entry is a node that is yet to be written, or else a number of ends.
      std::vector<std::pair<Node*, std::size_t>> pending{{&nodes_[router], 0}};
      while (!pending.empty() && solvers_.programmes[router]) {
        const auto [node, ends] = pending.back();
        pending.pop_back();
        all[router].insert(all[router].end(), ends, {CoverStep::Kind::end});
        if (node == nullptr) continue;
        std::ranges::move(node->steps, std::back_inserter(all[router]));
        pending.emplace_back(nullptr, node->late_ends + (node->parts == 0 ? 1 : 0));
        for (std::size_t part = node->parts; part-- > 0;)
          pending.emplace_back(&nodes_[node->first_part + part], 0);
      }
    }
    return all;
  }

 private:
  struct Node {
    std::vector<CoverStep> steps;
    std::size_t late_ends = 0;
    std::size_t first_part = 0;
    std::size_t parts = 0;
  };
  struct Open {
    BoxPart part;
    std::size_t router;
    std::size_t node;
  };

  static bool is_later(const Open& a, const Open& b) {
    return std::pair(a.part.bound, a.node) > std::pair(b.part.bound, b.node);
  }
  void push(Open box) {
    open_.push_back(std::move(box));
    std::ranges::push_heap(open_, is_later);
  }
  Open pop() {
    std::ranges::pop_heap(open_, is_later);
    Open first = std::move(open_.back());
    open_.pop_back();
    return first;
  }

  void solve(const std::vector<Open>& round, const BoxGoal& goal) {
    std::vector<SolvedBox> results(round.size());
    control_.for_each(
        round.size(), round.size() < 4 ? 1 : control_.threads,
        [&](std::size_t index, unsigned worker) {
          results[index] =
              solvers_.of(round[index].router, worker).solve(round[index].part, goal, control_);
        });
    for (std::size_t index = 0; index < round.size(); ++index) {
      const std::size_t router = round[index].router;
      const FreeProgramme& programme = *solvers_.programmes[router];
      SolvedBox& result = results[index];
      rivals_.consider(programme, solvers_.of(router), result, std::has_single_bit(++solved_));
      done_ +=
          static_cast<double>(programme.layout.size + (4 * programme.groups() * programme.labels));
      entries_ += programme.layout.size + (4 * result.steps.size());
      nodes_[round[index].node] = {std::move(result.steps), result.late_ends, nodes_.size(),
                                   result.parts.size()};
      if (result.parts.empty() && result.bound < goal.target)
        unsplit_ = std::min(unsplit_, result.bound);
      for (BoxPart& part : result.parts) {
        if (part.bound < goal.target) push({std::move(part), router, nodes_.size()});
        nodes_.emplace_back();
      }
      if (entries_ < kEntriesInHaste) early_nodes_ = nodes_.size();
    }
  }

  Solvers& solvers_;
  RivalSearch& rivals_;
  const Control& control_;
  std::deque<Node> nodes_;     ///< The roots come first.
  std::vector<Open> open_;     ///< A heap.
  double unsplit_ = INFINITY;  ///< The least bound of a box that is too small to split.
  std::size_t solved_ = 0;
  double done_ = 0;
  std::size_t entries_ = 0;
  std::size_t early_nodes_ = 0;
  bool is_short_of_work_ = false;
};

}  // namespace

BoxResult search_boxes(const PairClass& pairs, const EncoderQuestion& question,
                       const BoxEffort& effort, const Schedule& schedule) {
  const bool is_hard = pairs.encoder_class() == EncoderClass::hard;
  const std::string_view stage = name(question.goal);
  const Schedule control = schedule.share(effort.time_share);
  Solvers solvers(pairs, question, control.threads);
  RivalSearch rivals(pairs, question, control);
  for (std::size_t router = 0; router < solvers.programmes.size(); ++router) {
    if (solvers.programmes[router])
      rivals.try_likely_rivals(*solvers.programmes[router], solvers.of(router));
  }
  BoxTree of_value(solvers, rivals, is_hard, control);
  const auto value_goal = [&] { return rivals.goal(); };
  const bool is_tight = of_value.run(value_goal, std::min(effort.work, 1.0), stage);

  // A lesser goal lets dual points cut far more away, so the sign gets a tree of its own.
  BoxTree of_sign(solvers, rivals, is_hard, control);
  const double positive = rivals.strategy_loss() + kSignSlack;
  const auto sign_goal = [&] {
    return rivals.goal().target > positive ? std::optional(BoxGoal{rivals.goal().delta, positive})
                                           : std::nullopt;
  };
  const bool needs_sign = !is_tight && effort.sign_work > 0 && of_value.bound() < positive;
  const bool is_positive = needs_sign && of_sign.run(sign_goal, effort.sign_work, stage);
  if (!is_tight && effort.work > 1) of_value.run(value_goal, effort.work, stage);

  const double sign_bound = is_positive ? positive : of_sign.bound();
  BoxResult result{.is_short_of_work = of_value.is_short_of_work()};
  result.evidence.encoder = rivals.best();
  result.evidence.covers =
      std::move(sign_bound > of_value.bound() ? of_sign : of_value).covers(schedule.stopped());
  return result;
}

}  // namespace exactinfo
