#include "lib/floats/row_kernel.hpp"

namespace exactinfo {

using Doubles2 = double __attribute__((vector_size(16)));

template <>
struct Lanes<Doubles2> {
  static Doubles2 product_error(Doubles2 a, Doubles2 b, Doubles2 product) {
    return Doubles2{Lanes<double>::product_error(a[0], b[0], product[0]),
                    Lanes<double>::product_error(a[1], b[1], product[1])};
  }
};

RowSums sum_rows_portable(Integrand integrand, const FloatRow& p, const FloatRow& q) {
  return RowKernel<Doubles2>::sum(integrand, p, q);
}

}  // namespace exactinfo
