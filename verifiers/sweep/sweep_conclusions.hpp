#pragma once

#include "lib/base/control.hpp"
#include "lib/model/family.hpp"
#include "verifiers/kernel/conclusions.hpp"

namespace exactinfo {

/// The instances that a run is to cover: a shard, or as much of the family as can be numbered.
Range wanted_range(const Family& family, const std::optional<Shard>& shard);

/// Throws InputError unless `range` is a first part of those.
void require_start_of(Range range, const Family& family, const std::optional<Shard>& shard);

/// The instance with nothing to check but one statement or claim.
Instance restricted_to(Instance instance, const std::string& id);
/// The finding of such an instance.
Finding examine_alone(const Instance& instance, const Control& control, Finding::Detail detail,
                      InequalityWatch* watch = nullptr);

/// What a tally proves. Instances that it does not cover count as undecided. Each counterexample is
/// checked against the family's own statement, and InputError is thrown if it does not refute it.
Conclusions conclude_sweep(const Family& family, SweepEvidence evidence, const Control& control);

}  // namespace exactinfo
