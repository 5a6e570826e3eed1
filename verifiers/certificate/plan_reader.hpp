#pragma once

#include "lib/document/field.hpp"
#include "verifiers/latents/plan.hpp"

namespace exactinfo {

/// A list with one line of words for each step: `bound MULTIPLIER MESSAGE...`, `split SITE VALUE`,
/// `short`, `long`, `nested` or `open`.
Plan read_plan(const Field& field);

}  // namespace exactinfo
