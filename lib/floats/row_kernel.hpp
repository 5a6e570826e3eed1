#pragma once

// Picks the terms that a job asks for.

#include "lib/floats/mixture_terms.hpp"
#include "lib/floats/near_terms.hpp"
#include "lib/floats/precise_terms.hpp"
#include "lib/floats/quick_terms.hpp"

namespace exactinfo {

template <class Vector, class Terms>
RowSums sum_terms(const RowJob& job, const Terms& terms) {
  return LaneAdder<Vector, Terms>(job, terms).total();
}

template <class Vector, Integrand kIntegrand>
RowSums sum_integrand(const RowJob& job) {
  if (job.method == Method::quick) return sum_terms<Vector>(job, QuickTerms<Vector, kIntegrand>{});
  constexpr bool kReadsQ = kIntegrand != Integrand::log_p;
  const double p_shift = shift_of<Vector>(job.p);
  const double q_shift = kReadsQ ? shift_of<Vector>(job.q) : p_shift;
  const auto sum = [&]<bool kLogsP, bool kLogsQ>(std::bool_constant<kLogsP>,
                                                 std::bool_constant<kLogsQ>) {
    return sum_terms<Vector>(job, PreciseTerms < Vector, kIntegrand, kLogsP,
                             kLogsQ && kReadsQ > {p_shift, q_shift});
  };
  const auto sum_with = [&](auto logs_p) {
    return job.q.holds_logs() ? sum(logs_p, std::true_type()) : sum(logs_p, std::false_type());
  };
  RowSums sums = job.p.holds_logs() ? sum_with(std::true_type()) : sum_with(std::false_type());
  sums.p.shift = p_shift;
  sums.q.shift = q_shift;
  return sums;
}

template <class Vector>
RowSums sum_rows(const RowJob& job) {
  if (job.method == Method::near)
    return sum_terms<Vector>(job, NearTerms<Vector>{TwoRowTerms<Vector>(job)});
  if (job.method == Method::mixture)
    return sum_terms<Vector>(job, MixtureTerms<Vector>{TwoRowTerms<Vector>(job)});
  if (job.integrand == Integrand::log_p) return sum_integrand<Vector, Integrand::log_p>(job);
  return job.integrand == Integrand::log_q ? sum_integrand<Vector, Integrand::log_q>(job)
                                           : sum_integrand<Vector, Integrand::log_q_over_p>(job);
}

}  // namespace exactinfo
