#pragma once

#include "lib/explain/conclusions.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

/// A certificate that has been checked.
struct Study {
  std::string name;
  Instance instance;
  Conclusions conclusions;
  /// What each built-in statement says, by its id.
  std::map<std::string, std::string> wording;
  /// Finds a quantity on a changed instance, perhaps only by bounds, within about this many
  /// seconds. No certificate holds the result.
  std::function<Real(const Instance&, const std::string&, double)> sample;
};

}  // namespace exactinfo
