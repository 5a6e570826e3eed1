#pragma once

#include "lib/base/control.hpp"
#include "lib/model/family.hpp"

namespace exactinfo {

/// Simplifies a counterexample for as long as `still_fails` agrees: fewer symbols, then smaller
/// denominators and more zeros. Only what the family sweeps is changed. The number of trials is
/// bounded, and the result depends on nothing but the arguments.
Instance shrink(Instance instance, const Family& family, const Control& control,
                const std::function<bool(const Instance&)>& still_fails);

}  // namespace exactinfo
