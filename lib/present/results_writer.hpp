#pragma once

// Values and findings as JSON. Certificates and `--json` share these forms.

#include "lib/document/tree.hpp"
#include "lib/explain/conclusions.hpp"
#include "lib/model/instance.hpp"
#include "lib/number_text/decimal.hpp"

namespace exactinfo {

/// {exact, decimal, lower, upper}, the first two where they are known.
Tree write_value(const Real& value, Unit unit, int digits = kDefaultDigits);
Tree write_values(const std::vector<NamedValue>& values, Unit unit, int digits);

/// By verdict.
Tree write_counts(const std::array<Integer, 4>& counts);
/// With their reasons, methods and witnesses, as `verify --json` prints them.
Tree write_statements(const std::vector<Result>& results, const Instance& instance, int digits);

/// A list of {id, sentence}, with witness and remedy where there are any.
Tree write_causes(const std::vector<Cause>& causes, const Instance& instance);

}  // namespace exactinfo
