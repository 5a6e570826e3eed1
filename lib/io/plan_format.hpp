#pragma once

#include "lib/io/field.hpp"
#include "lib/model/plan.hpp"

namespace exactinfo {

/// A list with one line of words for each step: `bound MULTIPLIER MESSAGE...`, `split SITE VALUE`,
/// `short`, `long` or `open`.
Tree write_plan(const Plan& plan);
Plan read_plan(const Field& field);

}  // namespace exactinfo
