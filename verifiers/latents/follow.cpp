#include "verifiers/latents/follow.hpp"

#include "lib/number/functions.hpp"
#include "verifiers/latents/cover.hpp"
#include "verifiers/latents/link_matrix.hpp"
#include "verifiers/latents/nested_walk.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kPairsWorthThreads = 1 << 21;

[[noreturn]] void reject(const char* cause) {
  throw InputError(std::string("invalid evidence: ") + cause);
}

struct Box {
  Domains domains;  ///< Empty once no better latent can be in it.
  Rational multiplier = 0;
  Real ceiling = Real::infinity();
};

class Follower {
 public:
  Follower(const LatentTables& tables, Incumbent& best, std::uint64_t quota, const Control& control,
           std::string_view stage)
      : tables_(tables),
        best_(best),
        region_(*best.region()),
        has_objective_(best.latent().has_value()),
        quota_(quota),
        control_(control),
        stage_(stage) {}

  Coverage run(Plan& plan) {
    std::vector<Box> boxes{{tables_.domains(best_.goal().wanted())}};
    for (auto& step : plan) {
      if (boxes.empty()) reject("its plan goes on after the class is covered");

      control_.report(stage_,
                      static_cast<double>(&step - plan.data()) / static_cast<double>(plan.size()));
      if (step.kind == PlanStep::Kind::bound) {
        bound(boxes.back(), step);
      } else if (step.kind == PlanStep::Kind::split) {
        boxes.push_back(split_off(boxes.back(), step));
      } else {
        finish(boxes.back(), step.kind);
        boxes.pop_back();
      }
    }
    if (!boxes.empty()) reject("its plan leaves out a branch");
    return coverage_;
  }

 private:
  static Box split_off(Box& box, const PlanStep& step) {
    if (step.site >= box.domains.size() || box.domains[step.site].size() < 2 ||
        std::erase(box.domains[step.site], step.value) == 0) {
      reject("its plan splits on a value that is not one of several left");
    }
    Box own = box;
    own.domains[step.site] = {step.value};
    return own;
  }

  void bound(Box& box, const PlanStep& step) {
    if (box.domains.empty()) reject("its plan bounds a box that is empty");
    if (step.multiplier.sign() < 0) reject("a multiplier is negative");
    if (coarse_bits_ == 0) coarse_bits_ = LinkMatrix::coarse_bits(tables_);
    auto candidates = candidates_of(tables_, box.domains);
    charge_links(candidates, step.messages);
    const Region region = with_combination(region_, step.multiplier);
    std::vector<RoundedPlane> planes;
    for (const auto& plane : region) planes.emplace_back(plane, tables_);
    if (const auto most = narrow(tables_, planes, candidates);
        has_objective_ && most && !candidates.empty()) {
      // The constraint's score is at least its level, which leaves the rest to the objective's.
      box.ceiling = min(box.ceiling, planes.back().true_score(*most) - region.back().level +
                                         region_.back().level);
    }
    box.domains = domains_of(candidates);
    box.multiplier = step.multiplier;
  }

  void charge_links(std::vector<Candidates>& box, std::span<const std::int32_t> messages) const {
    const auto& links = tables_.links();
    std::vector<std::span<const std::int32_t>> given;
    std::size_t pairs = 0;
    for (const auto& link : links) {
      static constexpr std::int32_t kNoMessage = 0;
      const std::size_t size = std::min(box[link.first].size(), box[link.second].size());
      if (size > 1 && messages.size() < size) reject("its plan has too few messages");
      given.push_back(size > 1 ? messages.first(size) : std::span(&kNoMessage, 1));
      messages = messages.subspan(size > 1 ? size : 0);
      if (std::ranges::any_of(given.back(),
                              [](std::int32_t m) { return m < 0 || m > LinkMatrix::kLargest; }))
        reject("a message is out of range");
      pairs += box[link.first].size() * box[link.second].size();
    }
    if (!messages.empty()) reject("its plan has too many messages");

    std::vector<std::vector<std::int32_t>> derived(links.size());
    const unsigned threads = control_.threads_for(LinkMatrix::most_bytes(tables_, box));
    control_.for_each(links.size(), pairs < kPairsWorthThreads ? 1 : threads,
                      [&](std::size_t i, unsigned) {
                        const Candidates& first = box[links[i].first];
                        const Candidates& second = box[links[i].second];
                        const LinkMatrix matrix(tables_, links[i], first, second, coarse_bits_);
                        derived[i].resize(std::max(first.size(), second.size()));
                        holds_first(first, second) ? matrix.least_for_second(given[i], derived[i])
                                                   : matrix.least_for_first(given[i], derived[i]);
                      });
    for (std::size_t i = 0; i < links.size(); ++i) {
      const bool is_first = holds_first(box[links[i].first], box[links[i].second]);
      charge(box[is_first ? links[i].first : links[i].second], given[i], coarse_bits_);
      charge(box[is_first ? links[i].second : links[i].first], derived[i], coarse_bits_);
    }
  }

  void finish(const Box& box, PlanStep::Kind& kind) {
    if (box.domains.empty()) return;
    if (kind == PlanStep::Kind::short_walk) {
      if (!walk_) walk_.emplace(tables_, control_);
      if (walk_->cover({box.domains, box.multiplier}, {}, best_, kShortWalk)) return;
      kind = PlanStep::Kind::long_walk;
    }
    if (kind == PlanStep::Kind::nested_walk && !best_.region()) return;
    if (kind == PlanStep::Kind::nested_walk && !can_nest(tables_, *best_.region(), box.multiplier))
      kind = PlanStep::Kind::long_walk;
    if (kind != PlanStep::Kind::open && quota_ > 0 && !control_.stopped()) {
      const bool is_covered =
          kind == PlanStep::Kind::nested_walk
              ? cover_nested(tables_, box.multiplier, best_, quota_, control_, stage_)
              : cover_box(tables_, {box.domains, box.multiplier}, best_, quota_, control_, stage_);
      if (is_covered) return;
    }
    kind = PlanStep::Kind::open;
    coverage_ = {false, max(coverage_.ceiling, box.ceiling)};
  }

  const LatentTables& tables_;
  Incumbent& best_;
  Region region_;
  /// Without an incumbent the region has only constraints, and no plane bounds the objective.
  bool has_objective_;
  std::uint64_t quota_;
  const Control& control_;
  std::string_view stage_;
  int coarse_bits_ = 0;
  std::optional<Walk> walk_;
  Coverage coverage_;
};

}  // namespace

Coverage follow_plan(Plan& plan, const LatentTables& tables, Incumbent& best, std::uint64_t quota,
                     const Control& control, std::string_view stage) {
  return Follower(tables, best, quota, control, stage).run(plan);
}

}  // namespace exactinfo
