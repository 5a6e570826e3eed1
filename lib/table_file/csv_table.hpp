#pragma once

#include "lib/document/field.hpp"

namespace exactinfo {

/// The numbers of a CSV file, each with a label on every axis.
struct LabelledTable {
  struct Axis {
    std::vector<std::string> labels;  ///< In order of first appearance.
    bool is_unlabelled = false;       ///< If so, only the number of `labels` has meaning.
    /// Whether they count 0, 1, ..., as a program numbers rows that have no names.
    bool is_numbering = false;
    /// Whether each line gives a label, so that their order is an accident of sorting.
    bool is_long = false;
    std::string heading = {};  ///< Of the column that holds the labels.
    std::string source = {};   ///< Where the labels are, in words.
  };
  std::vector<Axis> axes;
  std::vector<Tree> values;
  std::vector<std::size_t> positions;  ///< For each value, its label's number on each axis.
  /// A long table may leave out combinations, which are 0, and repeat them, which adds.
  bool is_long = false;
  bool may_have_similar_labels = false;
  std::string weights_source = {};  ///< In words, for a long table.
  std::vector<std::string> left_out = {};
};

/// Reads a wide table, or a long one if `options` has `columns`. `listed` are the labels that the
/// case has for its axes, and `may_be_list` says that one axis would do. Throws InputError.
LabelledTable read_csv_table(const std::string& path, const Field& options,
                             const std::vector<std::string>& listed, bool may_be_list);

}  // namespace exactinfo
