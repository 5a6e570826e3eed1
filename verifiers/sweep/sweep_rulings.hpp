#pragma once

#include "lib/base/control.hpp"
#include "lib/model/family.hpp"
#include "verifiers/kernel/evidence.hpp"
#include "verifiers/kernel/judgement.hpp"

namespace exactinfo {

/// The instances that a run is to cover: a shard, or as much of the family as can be numbered.
Range wanted_range(const Family& family, const std::optional<Shard>& shard);

/// Throws InputError unless `range` is a first part of those.
void require_start_of(Range range, const Family& family, const std::optional<Shard>& shard);

/// The instance with nothing to check but one statement or claim.
Instance restricted_to(Instance instance, const std::string& id);
/// The verdict on such an instance.
Verdict verdict_alone(const Instance& instance, const Control& control);

/// What a tally proves. Instances that it does not cover count as undecided. The evidence is left
/// with one counterexample for each refuted statement, asking the family's own question. Throws
/// InputError if one that it offers does not refute its statement.
std::vector<Ruling> rule_on_sweep(const Family& family, SweepEvidence& evidence,
                                  const Control& control);

/// How many instances of the family, or of the shard, the tally does not cover.
Integer unreached(const Family& family, const SweepEvidence& evidence);

}  // namespace exactinfo
