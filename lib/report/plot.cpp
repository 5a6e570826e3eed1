#include "lib/report/plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace exactinfo {
namespace {

constexpr double kLeft = 64;
constexpr double kTop = 14;
constexpr double kWidth = kSheetWidth - kLeft - 20;
constexpr double kHeight = 240;
constexpr double kLegendTop = kTop + kHeight + 56;
constexpr double kLegendLine = 17;
/// A mark may lie this many frames outside, which is beyond sight yet finite.
constexpr double kFarOutside = 1000;

std::vector<Attribute> pen(const char* colour, Stroke stroke, const std::string& points) {
  constexpr std::array kDashes{"none", "6 4", "1.5 3"};
  return {{"points", points},
          {"fill", "none"},
          {"stroke", colour},
          {"stroke-width", 1.5},
          {"stroke-dasharray", kDashes.at(static_cast<std::size_t>(stroke))}};
}

}  // namespace

Scale Scale::around(std::string title, const std::vector<double>& values) {
  double least = 0;
  double most = 0;
  for (const double value : values) {
    if (std::abs(value) < 1e300)
      std::tie(least, most) = std::pair(std::min(least, value), std::max(most, value));
  }
  if (!(most - least > 1e-300)) most = 1;
  const double room = (most - least) * 0.08;
  return {std::move(title), least < 0 ? least - room : 0, most + room};
}

Scale Scale::close_around(std::string title, const std::vector<double>& values) {
  const auto [least, most] = std::ranges::minmax(values);
  if (!(most - least > 1e-6 * most && most < 1e300 && most > 1e-290))
    return around(std::move(title), values);
  const double room = (most - least) * 0.08;
  return {std::move(title), std::max(0.0, least - room), most + room};
}

double Scale::share(double value) const {
  const double share = is_logarithmic ? std::log(value / least) / std::log(most / least)
                                      : (value - least) / (most - least);
  return std::isnan(share) ? -kFarOutside : std::clamp(share, -kFarOutside, kFarOutside);
}

std::vector<double> Scale::ticks() const {
  constexpr int kMostTicks = 7;
  std::vector<double> ticks;
  if (is_logarithmic) {
    const int first = static_cast<int>(std::ceil(std::log10(least)));
    const int last = static_cast<int>(std::floor(std::log10(most)));
    for (int power = first; power <= last; power += 1 + ((last - first) / kMostTicks))
      ticks.push_back(std::pow(10, power));
    return ticks;
  }
  const double decade = std::pow(10, std::floor(std::log10((most - least) / kMostTicks)));
  double step = 10 * decade;
  for (const double multiple : {5, 2, 1}) {
    if ((most - least) / (multiple * decade) <= kMostTicks) step = multiple * decade;
  }
  for (auto count = std::lround(std::ceil(least / step)); static_cast<double>(count) * step <= most;
       ++count)
    ticks.push_back(static_cast<double>(count) * step);
  return ticks;
}

Plot::Plot(Scale x, Scale y)
    : x_(std::move(x)),
      y_(std::move(y)),
      marks_("svg", {{"x", kLeft}, {"y", kTop}, {"width", kWidth}, {"height", kHeight}}),
      top_marks_("g", {{"transform", fmt::format("translate({} {})", kLeft, kTop)}}),
      legend_("g") {}

Spot Plot::place(Spot spot) const {
  return {x_.share(spot.x) * kWidth, (1 - y_.share(spot.y)) * kHeight};
}

std::string Plot::points(const std::vector<Spot>& spots) const {
  std::string text;
  for (const Spot& spot : spots)
    text += fmt::format("{}{:.2f},{:.2f}", text.empty() ? "" : " ", place(spot).x, place(spot).y);
  return text;
}

Spot Plot::name_in_legend(std::string_view name) {
  const Spot spot{kLeft + 11, kLegendTop + (kLegendLine * legend_lines_++)};
  add_label(legend_, spot.x + 19, spot.y, shortened(name, 62));
  return spot;
}

void Plot::line(const std::vector<Spot>& spots, const char* colour, Stroke stroke,
                std::string_view name) {
  marks_.add("polyline", pen(colour, stroke, points(spots)));
  if (name.empty()) return;
  const auto [x, y] = name_in_legend(name);
  legend_.add("polyline", pen(colour, stroke, fmt::format("{0},{2} {1},{2}", x - 11, x + 11, y)));
}

void Plot::area(const std::vector<Spot>& corners, const char* colour, std::string_view name) {
  marks_.add("polygon", {{"points", points(corners)},
                         {"stroke", colour},
                         {"stroke-opacity", 0.5},
                         {"fill", colour},
                         {"fill-opacity", 0.22}});
  if (name.empty()) return;
  const auto [x, y] = name_in_legend(name);
  legend_.add("rect", {{"x", x - 11},
                       {"y", y - 6},
                       {"width", 22},
                       {"height", 12},
                       {"fill", colour},
                       {"fill-opacity", 0.22}});
}

void Plot::dots(const std::vector<Spot>& spots, const char* colour, double radius,
                std::string_view name) {
  const auto draw = [&](const Element& parent, Spot at) {
    parent.add("circle", {{"cx", at.x}, {"cy", at.y}, {"r", radius}, {"fill", colour}});
  };
  for (const Spot& spot : spots) {
    if (std::abs(x_.share(spot.x) - 0.5) <= 0.5 && std::abs(y_.share(spot.y) - 0.5) <= 0.5)
      draw(top_marks_, place(spot));
  }
  if (!name.empty()) draw(legend_, name_in_legend(name));
}

void Plot::ring(Spot spot, const char* colour, double radius, std::string_view name) {
  const auto draw = [&](const Element& parent, Spot at, double size) {
    parent.add("circle", {{"cx", at.x},
                          {"cy", at.y},
                          {"r", size},
                          {"fill", "none"},
                          {"stroke", colour},
                          {"stroke-width", 2}});
  };
  draw(top_marks_, place(spot), radius);
  draw(legend_, name_in_legend(name), 5);
}

void Plot::vertical(double at, const char* colour, Stroke stroke, std::string_view name) {
  line({{at, y_.least}, {at, y_.most}}, colour, stroke, name);
}

void Plot::horizontal(double at, const char* colour, Stroke stroke, std::string_view name) {
  line({{x_.least, at}, {x_.most, at}}, colour, stroke, name);
}

void Plot::strip(double from, double to, const char* colour, std::string_view name) {
  area({{from, y_.least}, {to, y_.least}, {to, y_.most}, {from, y_.most}}, colour, name);
}

void Plot::draw_axes(const Element& sheet) const {
  const auto rule = [&](double x1, double y1, double x2, double y2) {
    sheet.add("line", {{"x1", x1}, {"y1", y1}, {"x2", x2}, {"y2", y2}, {"stroke", "#e6e6e6"}});
  };
  for (const double tick : x_.ticks()) {
    const double x = kLeft + (x_.share(tick) * kWidth);
    rule(x, kTop, x, kTop + kHeight);
    add_label(sheet, x, kTop + kHeight + 13, fmt::format("{:.8g}", tick), "middle");
  }
  for (const double tick : y_.ticks()) {
    const double y = kTop + ((1 - y_.share(tick)) * kHeight);
    rule(kLeft, y, kLeft + kWidth, y);
    add_label(sheet, kLeft - 7, y, fmt::format("{:.8g}", tick), "end");
  }
  sheet.add("rect", {{"x", kLeft},
                     {"y", kTop},
                     {"width", kWidth},
                     {"height", kHeight},
                     {"fill", "none"},
                     {"stroke", ink::kGrey}});
  add_label(sheet, kLeft + (kWidth / 2), kTop + kHeight + 33, x_.title, "middle");
  add_label(sheet.add("g", {{"transform", "rotate(-90)"}}), -kTop - (kHeight / 2), 11, y_.title,
            "middle");
}

Element Plot::finish() const {
  Element sheet = new_sheet(kSheetWidth, kLegendTop + (kLegendLine * legend_lines_));
  draw_axes(sheet);
  for (const Element* layer : {&marks_, &top_marks_, &legend_}) sheet.add_copy(*layer);
  return sheet;
}

}  // namespace exactinfo
