#include "lib/number/double_double.hpp"

#include <utility>

#include "lib/number/mpfr_number.hpp"

namespace exactinfo {
namespace {

constexpr int kTableBits = 127;

/// The nearest double, and the nearest double to what is left. Overwrites the number.
DoubleDouble split(MpfrNumber& number) {
  const double high = mpfr_get_d(number.get(), MPFR_RNDN);
  mpfr_sub_d(number.get(), number.get(), high, MPFR_RNDN);
  return {high, mpfr_get_d(number.get(), MPFR_RNDN)};
}

ElementaryTables make_tables() {
  ElementaryTables tables{};
  MpfrNumber number(kTableBits);
  for (int i = 0; i < ElementaryTables::kLogCount; ++i) {
    tables.reciprocal[i] = double{ElementaryTables::kLogSteps} / (ElementaryTables::kLogFirst + i);
    mpfr_set_d(number.get(), tables.reciprocal[i], MPFR_RNDN);
    mpfr_log(number.get(), number.get(), MPFR_RNDN);
    const DoubleDouble step = -split(number);
    tables.log_high[i] = step.high;
    tables.log_low[i] = step.low;
  }
  for (int i = 0; i < ElementaryTables::kExpSteps; ++i) {
    mpfr_set_d(number.get(), i / double{ElementaryTables::kExpSteps}, MPFR_RNDN);
    mpfr_exp2(number.get(), number.get(), MPFR_RNDN);
    const DoubleDouble step = split(number);
    tables.power_high[i] = step.high;
    tables.power_low[i] = step.low;
  }
  mpfr_const_log2(number.get(), MPFR_RNDN);
  tables.ln2 = split(number);
  mpfr_set_ui(number.get(), 1, MPFR_RNDN);
  mpfr_div_ui(number.get(), number.get(), 3, MPFR_RNDN);
  tables.third = split(number);
  tables.sixth = {tables.third.high / 2, tables.third.low / 2};
  return tables;
}

}  // namespace

const ElementaryTables& ElementaryTables::get() {
  static const ElementaryTables tables = make_tables();
  return tables;
}

}  // namespace exactinfo
