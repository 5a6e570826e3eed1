#pragma once

#include "lib/model/family.hpp"

namespace exactinfo {

/// Offers each instance that has one symbol fewer, until `accept` takes one, and says whether it
/// did. A symbol is dropped, or merged into its neighbour, only on an axis of which the case fixes
/// nothing.
bool for_each_smaller(const Instance& instance, const Family& family,
                      const std::function<bool(Instance)>& accept);

}  // namespace exactinfo
