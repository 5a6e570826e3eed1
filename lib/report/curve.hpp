#pragma once

// Curves through points that are found for a figure, and are in no certificate.

#include "lib/report/plot.hpp"
#include "lib/report/study.hpp"

namespace exactinfo {

class SampledCurve {
 public:
  /// Finds the quantity at each x, where `set` changes the instance. It takes a few seconds at
  /// most: the points are taken from coarse to fine, and the rest left out.
  SampledCurve(const Study& study, const std::string& quantity, const std::vector<Rational>& xs,
               const std::function<void(Instance&, const Rational&)>& set);

  /// The finite bounds of its points.
  std::vector<double> heights() const;
  /// A dashed line through the points that were settled, and a band over those that were not.
  void draw(Plot& plot, std::string_view name, const char* colour = ink::kBlue) const;

 private:
  std::map<double, Extent> points_;
};

/// A short number that is at least `value`, which is positive and finite.
Rational round_figure_above(double value);

/// A red dot for a value from the certificate, or a red line between its bounds.
void mark_certified(Plot& plot, double x, const Real& value, std::string_view name);

}  // namespace exactinfo
