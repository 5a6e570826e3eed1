#pragma once

#include "lib/floats/arrays.hpp"

namespace exactinfo {

/// The correctly rounded I(A;B|C) of each row of a matrix. A row is a
/// joint law in row-major order, and `sizes` has the sizes of A, B and C.
std::vector<double> rounded_informations(const FloatArray& joints,
                                         const std::vector<std::size_t>& sizes,
                                         const ArrayOptions& options);

}  // namespace exactinfo
