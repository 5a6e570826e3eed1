#pragma once

// The `evidence` of a certificate. Reading checks its form and ranges; the rules judge it.

#include "lib/document/field.hpp"
#include "lib/model/instance.hpp"
#include "verifiers/kernel/evidence.hpp"

namespace exactinfo {

using InstanceReader = Instance (*)(const Field&);
Evidence read_evidence(const Field& field, const Instance& instance,
                       InstanceReader read_counterexample);

}  // namespace exactinfo
