#pragma once

// The migration of certificates of version 1, which held their instance as a case, and prose.

#include "lib/explain/conclusions.hpp"
#include "verifiers/certificate/certificate.hpp"

namespace exactinfo {

bool is_version_1(const Field& root);

/// What it states, for the kernel to judge. Its reasons and methods are prose, and are dropped.
Certificate read_version_1(const Field& root);

/// Rejects it if it lacks a statement that applied then, or shows a witness that was not derived.
/// Takes out of `certificate` each value that is printed just as the derived one would be.
void reconcile_version_1(const Field& root, Certificate& certificate, const Conclusions& derived);

}  // namespace exactinfo
