#pragma once

// The `evidence` of a certificate. Reading checks its form and ranges; the verifiers judge it.

#include "lib/evidence/evidence.hpp"
#include "lib/io/field.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

Tree write_evidence(const Evidence& evidence, const Instance& instance);
Evidence read_evidence(const Field& field, const Instance& instance);

}  // namespace exactinfo
