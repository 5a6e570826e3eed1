#pragma once

#include "verifiers/kernel/facts.hpp"

namespace exactinfo {

/// Judges a user's own statement, with the values and witnesses that decided it.
void judge_claim(const Expression& claim, std::string_view text, Facts& facts,
                 Judgement& judgement);

}  // namespace exactinfo
