#pragma once

#include "verifiers/kernel/facts.hpp"

namespace exactinfo {

/// Checks a user's own statement, and shows the values that decided it.
void verify_claim(const Expression& claim, std::string_view text, Facts& facts, Finding& finding);

}  // namespace exactinfo
