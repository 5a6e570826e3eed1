#pragma once

#include "lib/engine/check.hpp"

namespace exactinfo::cli {

/// The partial certificates of one run of `check`, which are valid only as whole sets.
class ShardCover {
 public:
  /// Notes a certificate that is valid on its own, if it is partial.
  void add(std::size_t position, const Checked& checked);
  /// By position, why each partial certificate's family is not covered exactly once.
  std::map<std::size_t, std::string> faults() const;

 private:
  struct Part {
    Range range;
    std::size_t position;
  };
  struct Set {
    std::shared_ptr<const Family> family;
    std::vector<Part> parts;
  };
  static std::string fault_of(Set set);

  std::vector<Set> sets_;
};

}  // namespace exactinfo::cli
