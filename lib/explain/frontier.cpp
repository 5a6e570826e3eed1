#include "lib/explain/frontier.hpp"
#include "lib/number/compare.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kSmallClassBits = 32;

Real slope(const Point& cheaper, const Point& costlier) {
  return scaled(1 / (costlier.cost - cheaper.cost), costlier.information - cheaper.information);
}

/// Finds the two ends, and then the latent farthest above each chord until there is none.
class HullFinder {
 public:
  explicit HullFinder(HardClass& latents) : latents_(latents), known_{latents.strategy()} {}

  std::optional<std::vector<Member>> run() {
    const auto cheap = best({}, {0, 1, 0});
    if (!cheap) return std::nullopt;
    const auto rich = best({}, {1, 0, 0});
    if (!rich) return std::nullopt;
    const auto left = best({{0, 1, -cheap->point.cost, false}}, {1, 0, 0});
    if (!left) return std::nullopt;
    const auto right = best({{1, 0, rich->point.information, false}}, {0, 1, 0});
    if (!right) return std::nullopt;

    std::vector<Member> hull{*left};
    std::vector<Member> ahead;
    if (right->point.cost != left->point.cost) ahead.push_back(*right);
    while (!ahead.empty()) {
      const HalfPlane chord{1, slope(hull.back().point, ahead.back().point), 0};
      const auto top = best({}, chord);
      const Truth is_above =
          top ? less(chord.score(hull.back().point), chord.score(top->point)) : Truth::unknown();
      if (is_above.is_unknown()) return std::nullopt;
      if (is_above.is_true()) {
        ahead.push_back(*top);
        continue;
      }
      // The farthest latent may have been in the middle of an edge.
      if (hull.size() > 1 &&
          equal(slope(hull[hull.size() - 2].point, hull.back().point), chord.penalty).is_true())
        hull.pop_back();
      hull.push_back(std::move(ahead.back()));
      ahead.pop_back();
    }
    return hull;
  }

 private:
  std::optional<Member> best(Region constraints, HalfPlane objective) {
    const Goal goal(std::move(constraints), std::move(objective), latents_.space());
    Optimum found = latents_.solve("frontier " + std::to_string(known_.size()), goal, known_);
    if (!found.complete) return std::nullopt;
    return known_.emplace_back(std::move(*found.witness));
  }

  HardClass& latents_;
  std::vector<Member> known_;
};

}  // namespace

bool wants_frontier(const Instance& instance) {
  const std::size_t cells = std::min(instance.source->live_cells().size(), kSmallClassBits + 1);
  return instance.questions.frontier.value_or(!instance.latents.listed.empty() ||
                                              power(instance.labels.size, cells).bits() <=
                                                  kSmallClassBits);
}

std::optional<std::vector<FrontierVertex>> find_frontier(HardClass& latents) {
  const auto hull = HullFinder(latents).run();
  if (!hull) return std::nullopt;
  std::vector<FrontierVertex> vertices;
  for (const auto& latent : *hull) {
    Real most = Real::infinity();
    if (!vertices.empty())
      most = vertices.back().least_alpha = slope(vertices.back().latent.point, latent.point);
    vertices.push_back({latent, 0, most});
  }
  return vertices;
}

}  // namespace exactinfo
