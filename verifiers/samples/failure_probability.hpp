#pragma once

#include "lib/base/control.hpp"
#include "verifiers/samples/loss_table.hpp"

namespace exactinfo {

/// Whether the exact failure probability is a matter of seconds. It depends on sizes alone.
bool can_enumerate_failures(const LossTable& table, const Integer& samples);

/// The probability that some empirical minimiser on a sample of this size is bad. Nothing if it
/// was stopped, or a tie could not be decided.
std::optional<Rational> exact_failure_probability(const LossTable& table, std::int64_t samples,
                                                  const Control& control);

}  // namespace exactinfo
