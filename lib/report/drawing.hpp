#pragma once

// What all figures share: the sheet, its colours and its lettering.

#include "lib/number/real.hpp"
#include "lib/present/markup.hpp"

namespace exactinfo {

/// Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
namespace ink {
constexpr const char* kBlue = "#0072b2";
constexpr const char* kOrange = "#e69f00";
constexpr const char* kGreen = "#009e73";
constexpr const char* kRed = "#d55e00";
constexpr const char* kPink = "#cc79a7";
constexpr const char* kSky = "#56b4e9";
constexpr const char* kYellow = "#f0e442";
constexpr const char* kGrey = "#777777";
constexpr const char* kBlack = "#1a1a1a";
}  // namespace ink

constexpr double kSheetWidth = 480;
/// About the width of a letter.
constexpr double kLetterWidth = 6.8;

Element new_sheet(double width, double height);

/// `anchor` is "start", "middle" or "end".
Element add_label(const Element& sheet, double x, double y, std::string_view text,
                  const char* anchor = "start");

/// At most this many characters. An ellipsis takes the place of the middle, since long names tend
/// to differ at their ends.
std::string shortened(std::string_view text, std::size_t most);

/// A few digits, after ≈ if they are rounded.
std::string figure_text(const Real& value, int digits = 4);

/// Bounds on a value, for drawing. Either may be infinite.
struct Extent {
  double lower;
  double upper;

  explicit Extent(const Real& value);
  bool is_point() const;
};

}  // namespace exactinfo
