#include "verifiers/statements/statements.hpp"

namespace exactinfo {

/// Gibbs' inequality, with its case of equality.
void gap_zero(Triple& triple, Finding& finding) {
  const Order decoder = compare(finding.show("dec_gap", triple.dec_gap()), 0);
  const Order prior = compare(finding.show("prior_gap", triple.prior_gap()), 0);
  finding.conclude(!decoder.is_less(), "dec_gap >= 0");
  finding.conclude(!prior.is_less(), "prior_gap >= 0");
  finding.conclude(iff(decoder.is_equal(),
                       Truth::of(agrees_where_live(triple.induced_decoder(), triple.decoder()))),
                   "dec_gap = 0 iff g is the induced decoder on live branches");
  finding.conclude(iff(prior.is_equal(), Truth::of(agrees_where_live(triple.law().induced_router(),
                                                                     triple.router()))),
                   "prior_gap = 0 iff r is the induced router on live inputs");
}

}  // namespace exactinfo
