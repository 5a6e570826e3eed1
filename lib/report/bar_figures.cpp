#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "lib/present/summary_lines.hpp"
#include "lib/report/figures.hpp"
#include "lib/report/plot.hpp"

namespace exactinfo {
namespace {

constexpr double kNameWidth = 150;
constexpr double kBarsWidth = 230;
constexpr double kRowHeight = 22;
constexpr std::size_t kMostBars = 60;

struct Bar {
  std::string name;
  double from;
  double to;
  std::string value;
  const char* colour;
  std::optional<double> mark = std::nullopt;
};

Element draw_bars(const std::vector<Bar>& bars, const Scale& scale) {
  const double bottom = 8 + (kRowHeight * static_cast<double>(bars.size()));
  Element sheet = new_sheet(kSheetWidth, bottom + 44);
  const auto at = [&](double value) {
    return kNameWidth + (kBarsWidth * std::clamp(scale.share(value), 0.0, 1.0));
  };
  const auto ticks = scale.ticks();
  for (std::size_t i = 0; i < ticks.size(); i += ticks.size() > 4 ? 2 : 1) {
    sheet.add("line", {{"x1", at(ticks[i])},
                       {"x2", at(ticks[i])},
                       {"y1", 8},
                       {"y2", bottom},
                       {"stroke", "#dddddd"}});
    add_label(sheet, at(ticks[i]), bottom + 11, fmt::format("{:.5g}", ticks[i]), "middle");
  }
  add_label(sheet, kNameWidth + (kBarsWidth / 2), bottom + 30, scale.title, "middle");
  double y = 8 + (kRowHeight / 2);
  for (const auto& [name, from, to, value, colour, mark] : bars) {
    add_label(sheet, kNameWidth - 8, y, shortened(name, 21), "end").add("title", {}, name);
    sheet.add("rect", {{"x", std::min(at(from), at(to))},
                       {"y", y - 7},
                       {"width", std::max(1.0, std::abs(at(to) - at(from)))},
                       {"height", 14},
                       {"fill", colour}});
    if (std::isinf(to) && !std::isinf(from))
      sheet.add("path",
                {{"d", fmt::format("M{} {} l7 10 l-7 10z", at(to), y - 10)}, {"fill", colour}});
    if (mark)
      sheet.add("rect", {{"x", at(*mark) - 1},
                         {"y", y - 10},
                         {"width", 2},
                         {"height", 20},
                         {"fill", ink::kBlack}});
    add_label(sheet, kNameWidth + kBarsWidth + 8, y, shortened(value, 14));
    y += kRowHeight;
  }
  return sheet;
}

}  // namespace

std::optional<Figure> draw_elbo(const Study& study) {
  const Instance& instance = study.instance;
  const SummaryLines found(instance, study.conclusions);
  if (found.value("reconstruction") == nullptr) return std::nullopt;
  std::vector<Bar> bars;
  std::vector<double> ends;
  Real total;
  const auto add = [&](const char* label, const Rational& weight, const char* key,
                       const char* colour) {
    const Real term = scaled(weight, *found.value(key));
    const double from = Extent(total).upper;
    bars.push_back({label, from, ends.emplace_back(Extent(total += term).upper),
                    figure_text(term, 5), colour});
  };
  add("reconstruction", 1, "reconstruction", ink::kBlue);
  add("β · rate", instance.beta, "rate", ink::kBlue);
  add("λ · cost", instance.lambda, "cost", ink::kBlue);
  total = 0;
  add("loss", 1, "loss", ink::kBlack);
  total = 0;
  add("H(Y|X)", 1, "H(Y|X)", ink::kOrange);
  add("−(1 − β) · I(Y;Z|X)", instance.beta - 1, "I(Y;Z|X)", ink::kOrange);
  add("dec_gap", 1, "dec_gap", ink::kOrange);
  add("β · prior_gap", instance.beta, "prior_gap", ink::kOrange);
  add("λ · cost", instance.lambda, "cost", ink::kOrange);
  return Figure{draw_bars(bars, Scale::around(std::string(name(instance.unit)), ends)),
                "The loss by its definition (above it) and by its decomposition (below it). Each "
                "bar starts where the one before ends."};
}

std::optional<Figure> draw_ulps(const Study& study) {
  constexpr double kLeastUlps = 0.1;
  const auto& crosschecks = study.instance.questions.crosschecks;
  std::vector<Bar> bars;
  double most = 100;
  for (const auto& crosscheck :
       std::span(crosschecks).first(std::min(crosschecks.size(), kMostBars))) {
    const auto result = std::ranges::find(study.conclusions.results, crosscheck.id, &Result::id);
    const Real* ulps = result->finding.value("ulps");
    const Verdict verdict = result->finding.verdict();
    const double size = ulps != nullptr             ? Extent(*ulps).upper
                        : verdict == Verdict::holds ? 0
                                                    : INFINITY;
    if (size < 1e300) most = std::max(most, 3 * size);
    bars.push_back({fmt::format("{}: {}", bars.size() + 1, crosscheck.expression.text), 0, size,
                    ulps != nullptr ? figure_text(*ulps, 3) : "not finite",
                    verdict == Verdict::holds     ? ink::kGreen
                    : verdict == Verdict::refuted ? ink::kRed
                                                  : ink::kGrey,
                    Extent(crosscheck.ulps).upper});
  }
  if (bars.empty()) return std::nullopt;
  return Figure{draw_bars(bars, {"error in ulps", kLeastUlps, most, true}),
                std::string("Green holds and red is refuted. The black mark is the number of ulps "
                            "allowed; atol may allow more.") +
                    (bars.size() < crosschecks.size()
                         ? fmt::format(" Only the first {} are drawn.", kMostBars)
                         : "")};
}

}  // namespace exactinfo
