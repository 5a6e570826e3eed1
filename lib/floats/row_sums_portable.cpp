#include "lib/floats/row_kernel.hpp"

namespace exactinfo {

using Doubles2 = double __attribute__((vector_size(16)));

template <>
struct Lanes<Doubles2> {
  static Doubles2 fused(Doubles2 a, Doubles2 b, Doubles2 c) {
    return Doubles2{Lanes<double>::fused(a[0], b[0], c[0]), Lanes<double>::fused(a[1], b[1], c[1])};
  }
};

RowSums sum_rows_portable(const RowJob& job) { return sum_rows<Doubles2>(job); }

}  // namespace exactinfo
