#pragma once

#include "lib/present/markup.hpp"
#include "lib/report/study.hpp"

namespace exactinfo {

struct Figure {
  Element svg;
  std::string caption;
};

/// Each gives nothing if the study has no data for it.
std::optional<Figure> draw_frontier(const Study& study);
std::optional<Figure> draw_margin(const Study& study);
std::optional<Figure> draw_region(const Study& study);
std::optional<Figure> draw_profiled_margin(const Study& study);
std::optional<Figure> draw_gaps(const Study& study);
std::optional<Figure> draw_rival(const Study& study);
std::optional<Figure> draw_elbo(const Study& study);
std::optional<Figure> draw_failure(const Study& study);
std::optional<Figure> draw_ulps(const Study& study);

struct FigureKind {
  std::string_view name;
  std::string_view title;
  std::optional<Figure> (*draw)(const Study&);
};

/// In the order of the page.
inline constexpr std::array<FigureKind, 9> kFigures{{
    {"frontier", "The information-complexity frontier", draw_frontier},
    {"margin", "The margin against α", draw_margin},
    {"region", "Where the strategy is recovered", draw_region},
    {"profiled", "The profiled margin against δ", draw_profiled_margin},
    {"gaps", "The gaps of the best pair against λ", draw_gaps},
    {"elbo", "The terms of the ELBO", draw_elbo},
    {"failure", "The probability of failure against n", draw_failure},
    {"rival", "The strategy and its best rival", draw_rival},
    {"ulps", "Floating-point errors", draw_ulps},
}};

}  // namespace exactinfo
