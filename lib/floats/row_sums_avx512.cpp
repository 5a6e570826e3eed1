#include <immintrin.h>

#include "lib/floats/row_kernel.hpp"

namespace exactinfo {

using Doubles8 = double __attribute__((vector_size(64)));

template <>
struct Lanes<Doubles8> {
  static Doubles8 fused(Doubles8 a, Doubles8 b, Doubles8 c) { return _mm512_fmadd_pd(a, b, c); }

  static Doubles8 look_up(const std::array<double, 16>& table,
                          decltype(Doubles8{} < Doubles8{}) index) {
    return _mm512_permutex2var_pd(_mm512_loadu_pd(table.data()),
                                  detail::reinterpret<__m512i>(index), _mm512_loadu_pd(&table[8]));
  }
};

RowSums sum_rows_avx512(const RowJob& job) { return sum_rows<Doubles8>(job); }

}  // namespace exactinfo
