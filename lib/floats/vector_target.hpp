#pragma once

#include <span>

#include "lib/floats/row_sums.hpp"

namespace exactinfo {

struct VectorTarget {
  std::string_view name;
  RowSums (*sum_rows)(const RowJob&);
};

/// The kernels that this processor can run, fastest first.
std::span<const VectorTarget> vector_targets();

}  // namespace exactinfo
