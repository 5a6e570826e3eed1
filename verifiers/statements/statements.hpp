#pragma once

// The verifiers, one file each. statement_list.cpp gives their ids and says what they state.

#include "lib/number/compare.hpp"
#include "verifiers/kernel/facts.hpp"

namespace exactinfo {

void induced_law(Triple& triple, Finding& finding);
void elbo_decomposition(Triple& triple, Finding& finding);
void soft_score(Triple& triple, Finding& finding);
void gap_zero(Triple& triple, Finding& finding);
void max_info(Triple& triple, Finding& finding);
void marginal_fidelity(Triple& triple, Finding& finding);
void distance_order(Triple& triple, Finding& finding);
void distance_zero(Triple& triple, Finding& finding);

void hard_factorization(HardClass& latents, Finding& finding);
void hard_elbo(HardClass& latents, Finding& finding);
void relabel_invariance(HardClass& latents, Finding& finding);
void budget_interval(HardClass& latents, Finding& finding);
void penalized_recovery(HardClass& latents, Finding& finding);
void slope_interval(HardClass& latents, Finding& finding);
void hard_elbo_recovery(HardClass& latents, Finding& finding);
void weak_only(HardClass& latents, Finding& finding);

void profile_identity(ProfiledClass& classes, Finding& finding);
void profiled_recovery(ProfiledClass& classes, Finding& finding);
void fidelity_limit(ProfiledClass& classes, Finding& finding);
void zero_gap(ProfiledClass& classes, Finding& finding);

void uniform_deviation(SampledClass& sampled, Finding& finding);
void sample_bound(SampledClass& sampled, Finding& finding);
void class_bounds(SampledClass& sampled, Finding& finding);
void observed_sample(SampledClass& sampled, Finding& finding);
/// The hypothesis that those four share, and the value that the last one is about.
bool assume_positive_gap(SampledClass& sampled, Finding& finding);
Real observed_deviation(SampledClass& sampled);

}  // namespace exactinfo
