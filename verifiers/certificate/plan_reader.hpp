#pragma once

#include "lib/document/field.hpp"
#include "verifiers/decoders/free_evidence.hpp"
#include "verifiers/latents/plan.hpp"

namespace exactinfo {

/// A list with one line of words for each step: `bound MULTIPLIER MESSAGE...`, `split SITE VALUE`,
/// `short`, `long`, `nested` or `open`.
Plan read_plan(const Field& field);

/// `BITS ENTRY...`, or an empty text for none.
BoxDual read_box_dual(const Field& field);
/// A list of lines that each hold some steps: `dual BITS ENTRY...`, `split VARIABLE AT`,
/// `order VARIABLE LABEL` and `end`.
Cover read_cover(const Field& field);

}  // namespace exactinfo
