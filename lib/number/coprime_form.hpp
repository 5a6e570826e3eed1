#pragma once

#include <map>

#include "lib/number/log_sum.hpp"

namespace exactinfo {

/// Σ coefficient·log(atom), as a map from atoms above 1 to non-zero coefficients.
using LogForm = std::map<Integer, Rational>;

/// The terms of all blocks, collected by atom.
LogForm flatten(const LogSum& sum);

/// The same value over pairwise coprime atoms, found with gcds alone.
///
/// The logs of such atoms are linearly independent over the rationals, by unique factorisation, and
/// no non-zero combination of their natural logs is rational, because e is transcendental. So the
/// value is zero only if the form is empty, and in nats it is irrational otherwise.
LogForm over_coprime_atoms(const LogForm& form);

/// Divides `value` by `factor` as often as it goes, and returns how often.
std::size_t remove_factor(Integer& value, const Integer& factor);

LogSum to_log_sum(const LogForm& form);

}  // namespace exactinfo
