#pragma once

#include "lib/report/drawing.hpp"

namespace exactinfo {

struct Spot {
  double x;
  double y;
};

struct Scale {
  std::string title;
  double least;
  double most;
  bool is_logarithmic = false;

  /// Over the finite ones of these values, with a little room at each end that is not 0.
  static Scale around(std::string title, const std::vector<double>& values);
  /// The same for values that are not negative, from near the least of them.
  static Scale close_around(std::string title, const std::vector<double>& values);
  /// How far along a value lies, from 0 to 1.
  double share(double value) const;
  std::vector<double> ticks() const;
};

enum class Stroke : std::uint8_t { solid, dashed, dotted };

/// Axes, and marks that are clipped to them. A mark that has a name is listed in the legend.
class Plot {
 public:
  Plot(Scale x, Scale y);

  const Scale& x() const { return x_; }
  const Scale& y() const { return y_; }

  void line(const std::vector<Spot>& spots, const char* colour, Stroke stroke,
            std::string_view name = "");
  void area(const std::vector<Spot>& corners, const char* colour, std::string_view name = "");
  void dots(const std::vector<Spot>& spots, const char* colour, double radius,
            std::string_view name = "");
  void ring(Spot spot, const char* colour, double radius, std::string_view name);

  void vertical(double at, const char* colour, Stroke stroke, std::string_view name = "");
  void horizontal(double at, const char* colour, Stroke stroke, std::string_view name = "");
  /// The strip between two values of x.
  void strip(double from, double to, const char* colour, std::string_view name);

  Element finish() const;

 private:
  Spot place(Spot spot) const;
  std::string points(const std::vector<Spot>& spots) const;
  /// Adds a line to the legend, and returns where its sample goes.
  Spot name_in_legend(std::string_view name);
  void draw_axes(const Element& sheet) const;

  Scale x_;
  Scale y_;
  Element marks_;
  Element top_marks_;  ///< Not clipped, so that a dot on the frame is whole.
  Element legend_;
  int legend_lines_ = 0;
};

}  // namespace exactinfo
