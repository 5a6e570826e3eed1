#pragma once

#include <deque>

#include "lib/io/csv_table.hpp"
#include "lib/io/stored_array.hpp"

namespace exactinfo {

/// Lines up the labels of a case's CSV files with each other and with the case's own.
class LabelJoin {
 public:
  explicit LabelJoin(const Field& root) : root_(root) {}

  /// `roles` has the key that labels each axis, such as `inputs`; without them an axis is joined
  /// with any other that shares a label. Every table is added before any is arranged.
  void add(const LabelledTable& table, const std::vector<std::string>& roles, const Place& file);
  StoredArray arrange(const LabelledTable& table, const Place& file) const;
  /// Gives the case the labels that only its files had.
  void declare(Tree& document) const;

 private:
  struct Labels {
    std::string role;
    std::size_t from_end;
    bool is_declared;
    std::vector<std::string> names;
    std::map<std::string, std::size_t> numbers = {};
  };

  Labels& labels_for(const LabelledTable::Axis& axis, const std::string& role,
                     std::size_t from_end);

  const Field& root_;
  std::deque<Labels> labels_;
  std::map<const LabelledTable::Axis*, const Labels*> joined_;
};

}  // namespace exactinfo
