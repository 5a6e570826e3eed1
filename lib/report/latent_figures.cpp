// The figures about recovery among hard latents.

#include <fmt/format.h>

#include <cmath>

#include "lib/number/compare.hpp"
#include "lib/present/summary_lines.hpp"
#include "lib/present/value_text.hpp"
#include "lib/report/curve.hpp"
#include "lib/report/figures.hpp"

namespace exactinfo {
namespace {

constexpr int kSlopeDigits = 5;

Spot spot_of(const ShownLatent& latent) {
  return {Extent(latent.values[1].value).upper, Extent(latent.values[0].value).upper};
}

/// The slopes that are proved to recover the strategy: an open interval, rounded inwards.
struct Slopes {
  double least = 0;
  double most = 0;
  bool is_settled = false;
  std::string text;

  explicit Slopes(const SummaryLines& found) {
    const Real* lowest = found.value("alpha_minus");
    const Real* highest = found.value("alpha_plus");
    const Real* bad = found.value("B_bad");
    if (lowest == nullptr || bad == nullptr) return;
    const Truth works = less(*lowest, *highest) & less(*found.value("C_star"), *bad);
    const auto is_exact = [](const Real& end) {
      return end.is_infinite() || Extent(end).is_point();
    };
    is_settled = works.is_false() || (works.is_true() && is_exact(*lowest) && is_exact(*highest));
    if (!works.is_true()) return;
    least = Extent(*lowest).upper;
    most = Extent(*highest).lower;
    text = fmt::format("{} < α < {}", bound_text(*lowest, true, kSlopeDigits),
                       bound_text(*highest, false, kSlopeDigits));
  }

  bool exist() const { return least < most; }

  /// How far an axis of α should reach.
  double reach(const Instance& instance) const {
    const double own = instance.alpha() ? Extent(*instance.alpha()).upper : 0;
    const double reach =
        std::max({std::isfinite(most) ? 1.3 * most : 3 * least, 1.3 * own, exist() ? 0 : 2 * own});
    return reach > 1e-100 && reach < 1e100 ? reach : 1;
  }
};

}  // namespace

std::optional<Figure> draw_frontier(const Study& study) {
  const SummaryLines found(study.instance, study.conclusions);
  if (found.value("C_star") == nullptr || found.value("I_star") == nullptr) return std::nullopt;
  const Spot own{Extent(*found.value("C_star")).upper, Extent(*found.value("I_star")).upper};
  std::vector<Spot> hull;
  if (const Exhibit* frontier = found.exhibit("frontier"))
    std::ranges::transform(std::get<std::vector<ShownLatent>>(frontier->object),
                           std::back_inserter(hull), spot_of);
  std::map<std::size_t, Spot> witnesses;  // By goal.
  for (std::size_t goal = 0; goal < kGoalNames.size(); ++goal) {
    if (const Exhibit* witness = found.exhibit(kGoalNames.at(goal)))
      witnesses[goal] = spot_of(std::get<ShownLatent>(witness->object));
  }
  if (hull.empty() && witnesses.empty()) return std::nullopt;
  std::vector<double> costs{own.x};
  std::vector<double> informations{own.y};
  const auto include = [&](const Spot& spot) {
    costs.push_back(spot.x), informations.push_back(spot.y);
  };
  std::ranges::for_each(hull, include);
  for (const auto& [goal, spot] : witnesses) include(spot);

  Plot plot(Scale::close_around("complexity C", costs),
            Scale::close_around(fmt::format("information I ({})", name(study.instance.unit)),
                                informations));
  const auto support = [&](const char* key, const char* symbol, const char* colour, Stroke stroke) {
    const Real* value = found.value(key);
    if (value == nullptr || !Extent(*value).is_point()) return;
    const double slope = Extent(*value).upper;
    // Just long enough to cross the frame, however steep it is.
    const double run = std::min(plot.x().most - plot.x().least,
                                (plot.y().most - plot.y().least) / std::abs(slope));
    plot.line({{own.x - run, own.y - (slope * run)}, {own.x + run, own.y + (slope * run)}}, colour,
              stroke, fmt::format("the line of slope {} ({})", symbol, figure_text(*value)));
  };
  support("alpha_minus", "alpha_minus", ink::kOrange, Stroke::solid);
  support("alpha_plus", "alpha_plus", ink::kPink, Stroke::solid);
  support("alpha", "α", ink::kGreen, Stroke::dotted);
  if (const auto& budget = study.instance.latents.budget)
    plot.vertical(Extent(*budget).upper, ink::kGrey, Stroke::dotted,
                  "budget " + figure_text(*budget));
  if (!hull.empty()) {
    plot.line(hull, ink::kBlack, Stroke::solid,
              study.instance.latents.listed.empty() ? "the frontier of all latents"
                                                    : "the frontier of the listed latents");
    plot.dots(hull, ink::kBlack, 2.5);
  }
  plot.dots({own}, ink::kGreen, 5, "the strategy");
  constexpr std::array kColours{ink::kRed, ink::kBlue, ink::kOrange, ink::kPink, ink::kSky};
  std::map<std::pair<double, double>, int> rings;
  for (const auto& [goal, spot] : witnesses)
    plot.ring(spot, kColours.at(goal), 5.5 + (2.5 * rings[{spot.x, spot.y}]++),
              fmt::format("the witness of {}", kGoalNames.at(goal)));
  return Figure{
      plot.finish(),
      std::string("The strategy is recovered at α if every bad latent lies below the line of slope "
                  "α through it.") +
          (hull.empty() ? " The certificate has no frontier; the key frontier adds it." : "")};
}

std::optional<Figure> draw_margin(const Study& study) {
  constexpr int kSteps = 32;
  const Instance& instance = study.instance;
  const SummaryLines found(instance, study.conclusions);
  const Real* margin = found.value("margin");
  if (margin == nullptr || margin->is_infinite() || !instance.alpha()) return std::nullopt;
  const Slopes slopes(found);
  const Rational reach = round_figure_above(slopes.reach(instance));
  std::vector<Rational> alphas;
  for (int step = 0; step <= kSteps; ++step) alphas.push_back(reach * Rational(step, kSteps));
  const SampledCurve curve(study, "margin", alphas, [](Instance& changed, const Rational& alpha) {
    changed.lambda = alpha * (1 - changed.beta);
  });
  const Extent own(*margin);
  auto heights = curve.heights();
  heights.insert(heights.end(), {own.lower, own.upper});

  Plot plot({"α", 0, Extent(reach).upper},
            Scale::around(fmt::format("margin ({})", name(instance.unit)), heights));
  if (slopes.exist())
    plot.strip(slopes.least, slopes.most, ink::kGreen, "certified recovery: " + slopes.text);
  plot.horizontal(0, ink::kGrey, Stroke::solid);
  curve.draw(plot, "the margin");
  mark_certified(plot, Extent(*instance.alpha()).upper, *margin, "margin");
  return Figure{plot.finish(), "The strategy is recovered where the margin is positive."};
}

std::optional<Figure> draw_region(const Study& study) {
  const Instance& instance = study.instance;
  const Slopes slopes(SummaryLines(instance, study.conclusions));
  if (!slopes.exist()) return std::nullopt;
  const Spot own{Extent(instance.beta).upper, Extent(instance.lambda).upper};
  Plot plot(Scale::around("β", {1, own.x}), Scale::around("λ", {slopes.reach(instance), own.y}));
  const double top = plot.y().most;
  std::vector<Spot> corners{{0, slopes.least}, {1, 0}};
  // The upper edge leaves through the top of the frame if it is steep.
  corners.push_back(slopes.most > top ? Spot{1 - (top / slopes.most), top} : Spot{0, slopes.most});
  if (slopes.most > top) corners.push_back({0, top});
  plot.area(corners, ink::kGreen, "certified recovery: " + slopes.text);
  plot.vertical(1, ink::kGrey, Stroke::dotted, "β = 1, past which information earns nothing");
  plot.dots({own}, ink::kRed, 4.5,
            fmt::format("this case: β = {}, λ = {}", figure_text(instance.beta),
                        figure_text(instance.lambda)));
  return Figure{
      plot.finish(),
      std::string("For β < 1, recovery among hard latents depends only on α = λ/(1 − β).") +
          (slopes.is_settled
               ? ""
               : " The slopes are known only by bounds, so the region may be larger.")};
}

}  // namespace exactinfo
