#include <fmt/format.h>

#include <algorithm>

#include "lib/present/summary_lines.hpp"
#include "lib/report/drawing.hpp"
#include "lib/report/figures.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kMostRows = 32;
constexpr std::size_t kMostColumns = 16;
constexpr std::size_t kLongestName = 14;
constexpr double kCellHeight = 22;
constexpr double kGap = 22;

double width_of(const Axis& axis, const std::vector<std::size_t>& shown, std::size_t most) {
  std::size_t letters = 1;
  for (const std::size_t index : shown)
    letters = std::max(letters, std::min(most, axis.name(index).size()));
  return kLetterWidth * static_cast<double>(letters);
}

/// All the indices, or if they are too many, first those that matter.
std::vector<std::size_t> chosen(std::size_t count, std::size_t most,
                                const std::vector<bool>& matters) {
  std::vector<std::size_t> indices;
  for (const bool kind : {true, false}) {
    for (std::size_t i = 0; i < count && indices.size() < most; ++i) {
      if (matters[i] == kind) indices.push_back(i);
    }
  }
  std::ranges::sort(indices);
  return indices;
}

std::optional<Latent> rival_of(const Study& study) {
  const SummaryLines found(study.instance, study.conclusions);
  const auto& classes = study.instance.classes;
  const bool is_of_free_decoders = classes && classes->has_free_decoders();
  if (const Exhibit* rival = found.exhibit("margin"); rival != nullptr && !is_of_free_decoders)
    return std::get<ShownLatent>(rival->object).labels;
  const Exhibit* encoder = found.exhibit(name(margin_goal(study.instance.tolerance.distance)));
  return encoder == nullptr
             ? std::nullopt
             : as_latent(std::get<ShownEncoder>(encoder->object).table, *study.instance.source);
}

class Grids {
 public:
  Grids(const Instance& instance, const Latent& rival)
      : instance_(instance), source_(*instance.source), rival_(rival) {
    std::vector<bool> in_row(source_.inputs());
    std::vector<bool> in_column(source_.outputs());
    std::vector<std::size_t> labels;
    for (const std::size_t cell : source_.live_cells()) {
      labels.insert(labels.end(), {rival[cell], (*instance.strategy)[cell]});
      if (rival[cell] != (*instance.strategy)[cell])
        in_row[cell / source_.outputs()] = in_column[cell % source_.outputs()] = true;
    }
    rows_ = chosen(source_.inputs(), kMostRows, in_row);
    columns_ = chosen(source_.outputs(), kMostColumns, in_column);
    cell_width_ = std::max(26.0, width_of(instance.labels, labels, kLongestLabel) + 8);
    left_ = width_of(instance.inputs, rows_, kLongestName) + 16;
    const double headings = width_of(instance.outputs, columns_, kLongestName);
    are_headings_turned_ = headings > cell_width_;
    top_ = 34 + (are_headings_turned_ ? headings : 14);
  }

  bool is_whole() const { return rows_.size() * columns_.size() == source_.cells(); }

  Element draw() const {
    const double width = std::max(120.0, cell_width_ * static_cast<double>(columns_.size()));
    Element sheet = new_sheet(left_ + (2 * width) + kGap + 6,
                              top_ + (kCellHeight * static_cast<double>(rows_.size())) + 6);
    for (std::size_t i = 0; i < rows_.size(); ++i)
      add_name(sheet, {left_ - 7, top_ + (kCellHeight * (static_cast<double>(i) + 0.5))},
               instance_.inputs.name(rows_[i]), kLongestName, "end");
    draw_grid(sheet, left_, "the strategy", *instance_.strategy);
    draw_grid(sheet, left_ + width + kGap, "its best rival", rival_);
    return sheet;
  }

 private:
  static constexpr std::size_t kLongestLabel = 10;

  static void add_name(const Element& sheet, std::pair<double, double> at, const std::string& name,
                       std::size_t most, const char* anchor) {
    add_label(sheet, at.first, at.second, shortened(name, most), anchor).add("title", {}, name);
  }

  void draw_grid(const Element& sheet, double left, const char* title, const Latent& latent) const {
    constexpr std::array kColours{ink::kSky,    ink::kOrange, ink::kGreen, ink::kPink,
                                  ink::kYellow, ink::kBlue,   ink::kRed};
    add_label(sheet.add("g", {{"font-weight", "bold"}}), left, 12, title);
    for (std::size_t j = 0; j < columns_.size(); ++j) {
      const double x = left + (cell_width_ * (static_cast<double>(j) + 0.5));
      const std::string heading = instance_.outputs.name(columns_[j]);
      if (are_headings_turned_) {
        add_name(sheet.add("g", {{"transform", "rotate(-90)"}}), {5 - top_, x}, heading,
                 kLongestName, "start");
      } else {
        add_name(sheet, {x, top_ - 11}, heading, kLongestName, "middle");
      }
      for (std::size_t i = 0; i < rows_.size(); ++i) {
        if (!source_.is_live(rows_[i], columns_[j])) continue;
        const std::size_t cell = source_.cell(rows_[i], columns_[j]);
        const double y = top_ + (kCellHeight * (static_cast<double>(i) + 0.5));
        sheet.add("rect",
                  {{"x", x + 1.5 - (cell_width_ / 2)},
                   {"y", y + 1.5 - (kCellHeight / 2)},
                   {"width", cell_width_ - 3},
                   {"height", kCellHeight - 3},
                   {"fill", kColours.at(latent[cell] % kColours.size())},
                   {"fill-opacity", 0.45},
                   {"stroke", latent[cell] == (*instance_.strategy)[cell] ? "none" : ink::kBlack},
                   {"stroke-width", 2}});
        add_name(sheet, {x, y}, instance_.labels.name(latent[cell]), kLongestLabel, "middle");
      }
    }
  }

  const Instance& instance_;
  const Source& source_;
  const Latent& rival_;
  std::vector<std::size_t> rows_;
  std::vector<std::size_t> columns_;
  double cell_width_;
  double left_;
  double top_;
  bool are_headings_turned_;
};

}  // namespace

std::optional<Figure> draw_rival(const Study& study) {
  const auto rival = rival_of(study);
  if (!rival) return std::nullopt;
  const Grids grids(study.instance, *rival);
  return Figure{
      grids.draw(),
      std::string("Rows are inputs and columns are outputs. An outlined cell differs from the "
                  "strategy, and a blank one has probability 0.") +
          (grids.is_whole() ? "" : " Only a part is shown; the certificate has all of it.")};
}

}  // namespace exactinfo
