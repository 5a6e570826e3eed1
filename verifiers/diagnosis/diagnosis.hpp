#pragma once

#include "lib/evidence/conclusions.hpp"
#include "verifiers/subject.hpp"

namespace exactinfo {

/// Makes the advisor for a changed instance, on which a remedy is tried.
using AdvisorFactory = std::function<std::unique_ptr<Advisor>(const Instance&)>;

/// The causes that are proved to apply where recovery fails, each with a remedy if one was found
/// and proved to work. It looks only at the theories that the conclusions have used.
std::vector<Cause> diagnose(Subject& subject, const Conclusions& conclusions,
                            const AdvisorFactory& advise);

/// The parts of `diagnose`.
void diagnose_latents(Subject& subject, const AdvisorFactory& advise, std::vector<Cause>& causes);
void diagnose_encoders(Subject& subject, const AdvisorFactory& advise, std::vector<Cause>& causes);

void diagnose_floats(const Instance& instance, const Conclusions& conclusions,
                     std::vector<Cause>& causes);

/// The fraction with the least denominator strictly between two values, if they are far enough
/// apart to find one. The lower is not negative.
std::optional<Rational> simplest_between(const Real& lower, const Real& upper);

}  // namespace exactinfo
