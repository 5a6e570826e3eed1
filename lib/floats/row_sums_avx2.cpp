#include <immintrin.h>

#include "lib/floats/row_kernel.hpp"

namespace exactinfo {

using Doubles4 = double __attribute__((vector_size(32)));

template <>
struct Lanes<Doubles4> {
  static Doubles4 fused(Doubles4 a, Doubles4 b, Doubles4 c) { return _mm256_fmadd_pd(a, b, c); }
};

RowSums sum_rows_avx2(const RowJob& job) { return sum_rows<Doubles4>(job); }

}  // namespace exactinfo
