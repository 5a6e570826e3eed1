#pragma once

#include "lib/explain/conclusions.hpp"
#include "lib/resources/schedule.hpp"
#include "verifiers/kernel/facts.hpp"

namespace exactinfo {

/// Makes the prover for a changed instance, on which a remedy is tried.
using ProverFactory = std::function<std::unique_ptr<Prover>(const Instance&)>;

/// The causes that are proved to apply where recovery fails, each with a remedy if one was found
/// and proved to work. It looks only at the theories that the conclusions have used.
std::vector<Cause> diagnose(Facts& facts, const Conclusions& conclusions, const Schedule& schedule);

/// The parts of `diagnose`.
void diagnose_latents(Facts& facts, const ProverFactory& make_prover, std::vector<Cause>& causes);
void diagnose_encoders(Facts& facts, const ProverFactory& make_prover, std::vector<Cause>& causes);

void diagnose_floats(const Instance& instance, const Conclusions& conclusions,
                     std::vector<Cause>& causes);

/// The fraction with the least denominator strictly between two values, if they are far enough
/// apart to find one. The lower is not negative.
std::optional<Rational> simplest_between(const Real& lower, const Real& upper);

}  // namespace exactinfo
