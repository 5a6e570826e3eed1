#pragma once

// Values and latents for a terminal.

#include "lib/explain/finding.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

constexpr int kSummaryDigits = 10;

/// The exact value if that is short, or else `~` and its rounding, or else `[lower, upper]`.
std::string brief_text(const Real& value, int digits = kSummaryDigits);

/// A number that is at least the value, or at most it: for ranges that must not overstate.
std::string bound_text(const Real& value, bool is_upper, int digits = kSummaryDigits);

/// The digits, and then ` = ` and the exact form if that is at most `longest` characters.
std::string full_text(const Real& value, Unit unit, int digits, std::size_t longest);

/// The latent as a grid in the user's labels, with `*` where it differs from the strategy.
std::vector<std::string> grid_lines(const Latent& latent, const Instance& instance);

/// "true", "false", "undefined" or "undecided".
std::string_view truth_text(Truth truth);

/// "16,777,216"; or to `digits` digits, with an exponent, if it is very long.
std::string count_text(const Integer& count, int digits = 3);

}  // namespace exactinfo
