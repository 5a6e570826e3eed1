#pragma once

#include <deque>

#include "lib/table_file/csv_table.hpp"
#include "lib/table_file/stored_array.hpp"

namespace exactinfo {

/// A CSV file, and where its axes belong.
struct PlacedTable {
  LabelledTable table;
  /// The key that labels each axis, such as `inputs`. Without them, an axis is joined with any
  /// other that is as far from the last and shares a label.
  std::vector<std::string> roles;
  bool lacks_last_axis;  ///< As the results of a crosscheck do.
  Place file;
};

/// The labels that the case lists for an axis, such as `outputs` or a variable.
std::vector<std::string> listed_labels(const Field& root, const std::string& role);

/// Lines up the labels of a case's CSV files with each other and with the case's own. It refers to
/// the tables, and throws InputError where they do not fit.
class LabelJoin {
 public:
  LabelJoin(const Field& root, const std::vector<const PlacedTable*>& tables);

  StoredArray arrange(const PlacedTable& placed) const;
  /// The labels in the table's order; nothing if the axis is matched by position.
  const std::vector<std::string>* labels_of(const LabelledTable::Axis& axis) const;
  /// Fails at `place` if a list, matched by position, would depend on the order of a file's lines.
  /// Without a role, the list may be paired with any axis of its size.
  void require_settled_order(const std::string& role, std::size_t size, const Place& place) const;
  /// Gives the case the labels that only its files had.
  void declare(Tree& document) const;

 private:
  /// One axis of one file.
  struct Use {
    const LabelledTable::Axis* axis;
    const PlacedTable* placed;
    std::string role;
    std::size_t from_end;  ///< 0 if it has a role.
  };
  struct Labels {
    Use first;
    bool is_declared = false;
    std::vector<std::string> names = {};
    std::map<std::string, std::size_t> numbers = {};  ///< By the composed label.
    std::map<std::string, std::string> by_folding = {};

    bool is_beside(const Use& use) const {
      return use.role == first.role && use.from_end == first.from_end;
    }
    bool overlaps(const Use& use) const;
  };

  void take_declared(const Field& root, const Use& use);
  void join(const Use& use);
  void refuse_strangers() const;

  std::deque<Labels> labels_;
  std::map<const LabelledTable::Axis*, const Labels*> joined_;
};

}  // namespace exactinfo
