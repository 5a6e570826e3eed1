#include "lib/floats/quick_log.hpp"

namespace exactinfo {
namespace {

DoubleDouble on_grid(const DoubleDouble& value) {
  const double high = (value.high + QuickLogTables::kGridRounder) - QuickLogTables::kGridRounder;
  return {high, (value.high - high) + value.low};
}

QuickLogTables make_tables() {
  const ElementaryTables& elementary = ElementaryTables::get();
  QuickLogTables tables{};
  for (std::size_t i = 0; i < tables.reciprocal.size(); ++i) {
    tables.reciprocal[i] = std::round(1024.0 / static_cast<double>(33 + (2 * i))) / 32;
    const DoubleDouble step = on_grid(-log(DoubleDouble{tables.reciprocal[i], 0}, elementary));
    tables.log_high[i] = step.high;
    tables.log_low[i] = step.low;
  }
  tables.ln2 = on_grid(elementary.ln2);
  return tables;
}

}  // namespace

const QuickLogTables& QuickLogTables::get() {
  static const QuickLogTables tables = make_tables();
  return tables;
}

}  // namespace exactinfo
