#include <immintrin.h>

#include "lib/floats/row_kernel.hpp"

namespace exactinfo {

using Doubles4 = double __attribute__((vector_size(32)));

template <>
struct Lanes<Doubles4> {
  static Doubles4 product_error(Doubles4 a, Doubles4 b, Doubles4 product) {
    return _mm256_fmsub_pd(a, b, product);
  }
};

RowSums sum_rows_avx2(Integrand integrand, const FloatRow& p, const FloatRow& q) {
  return RowKernel<Doubles4>::sum(integrand, p, q);
}

}  // namespace exactinfo
