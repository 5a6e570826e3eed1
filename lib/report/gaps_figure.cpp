#include <fmt/format.h>
#include "lib/present/value_text.hpp"
#include "lib/report/curve.hpp"
#include "lib/report/figures.hpp"

namespace exactinfo {

std::optional<Figure> draw_gaps(const Study& study) {
  constexpr int kSteps = 16;
  const Instance& instance = study.instance;
  const bool applies = instance.classes && instance.classes->has_free_decoders() &&
                       !instance.pricing.measures.empty() && instance.beta.sign() > 0 &&
                       instance.beta < 1;
  if (!applies) return std::nullopt;
  const Rational reach =
      instance.lambda.is_zero()
          ? 1
          : round_figure_above(std::clamp(2 * Extent(instance.lambda).upper, 1e-100, 1e100));
  std::vector<Rational> lambdas;
  for (int step = 0; step <= kSteps; ++step) lambdas.push_back(reach * Rational(step, kSteps));

  const std::array<std::pair<const char*, const char*>, 3> series{
      {{"dec_gap", ink::kBlue},
       {"beta*prior_gap", ink::kOrange},
       {"beta*marginal_kl", ink::kGreen}}};
  std::vector<SampledCurve> curves;
  std::vector<double> heights{0};
  for (const auto& [name, colour] : series) {
    const auto own = curves
                         .emplace_back(study, fmt::format("{}[strategy, best]", name), lambdas,
                                       [](Instance& changed, const Rational& lambda) {
                                         changed.lambda = lambda;
                                       })
                         .heights();
    heights.insert(heights.end(), own.begin(), own.end());
  }
  Prover no_search;
  const PairClass pairs(instance, no_search);
  const auto cost = Profile(pairs, *pairs.encoders().back().table).induced_cost();
  const Spot end{Extent(reach).upper, Extent(reach * cost.value_or(0)).upper};
  heights.push_back(end.y);

  Plot plot({"λ", 0, end.x}, Scale::around(std::string(name(instance.unit)), heights));
  if (cost)
    plot.line({{0, 0}, end}, ink::kRed, Stroke::solid,
              "the bound λC, with C = " + brief_text(*cost, 4));
  plot.vertical(Extent(instance.lambda).upper, ink::kGrey, Stroke::dotted, "this case");
  for (std::size_t i = 0; i < curves.size(); ++i)
    curves[i].draw(plot, series.at(i).first, series.at(i).second);
  return Figure{
      plot.finish(),
      std::string("What the pair that is best for the strategy gives up in fit, to save cost. ") +
          (cost ? "C is the cost of the pair that the strategy induces, and no curve can pass λC."
                : "The pair that the strategy induces was not found in the class, so the gaps need "
                  "not "
                  "vanish with λ.")};
}

}  // namespace exactinfo
