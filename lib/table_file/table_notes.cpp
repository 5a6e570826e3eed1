#include "lib/table_file/table_notes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lib/table_file/spelling.hpp"

namespace exactinfo {

std::string note_on_array(const std::string& path, const StoredArray& array,
                          const std::vector<std::string>& roles) {
  std::string note = fmt::format("{}: read as {}", path, fmt::join(array.shape, " x "));
  if (array.shape.empty()) note += "one number";
  if (!roles.empty()) note += fmt::format(", {}", fmt::join(roles, " by "));
  if (array.type) note += fmt::format(", in {}", name(*array.type));
  return printable(note);
}

std::string note_on_sheet(const PlacedTable& placed, const StoredArray& array,
                          const LabelJoin& join) {
  const LabelledTable& table = placed.table;
  std::string note = note_on_array(placed.file.file, array, {});
  if (!table.weights_source.empty()) note += " from " + table.weights_source;
  for (std::size_t i = 0; i < table.axes.size(); ++i) {
    const auto& axis = table.axes[i];
    const std::string role =
        placed.roles.empty() ? fmt::format("axis {}", i) : printable(placed.roles[i]);
    std::string labels = axis.is_unlabelled ? "no labels" : "numbered, taken by position";
    if (const auto* joined = join.labels_of(axis)) labels = brief_labels(*joined);
    note += fmt::format("; {} from {} ({})", role, axis.source, labels);
  }
  if (!table.left_out.empty())
    note += fmt::format("; left out {}", fmt::join(table.left_out, " and "));
  return note;
}

}  // namespace exactinfo
