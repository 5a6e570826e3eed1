#include <immintrin.h>

#include "lib/floats/row_kernel.hpp"

namespace exactinfo {

using Doubles8 = double __attribute__((vector_size(64)));

template <>
struct Lanes<Doubles8> {
  static Doubles8 product_error(Doubles8 a, Doubles8 b, Doubles8 product) {
    return _mm512_fmsub_pd(a, b, product);
  }
};

RowSums sum_rows_avx512(Integrand integrand, const FloatRow& p, const FloatRow& q) {
  return RowKernel<Doubles8>::sum(integrand, p, q);
}

}  // namespace exactinfo
