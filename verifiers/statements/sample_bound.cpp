#include "verifiers/statements/statements.hpp"

namespace exactinfo {

bool assume_positive_gap(SampledClass& sampled, Finding& finding) {
  return finding.assume(Truth::of(sampled.instance().beta < 1), "beta < 1") &&
         finding.assume(less(0, finding.show(sampled.name("Gamma"), sampled.gap())),
                        "the margin is positive");
}

/// Hoeffding's inequality for each candidate, and a union bound. The conclusion is checked with the
/// exact probability or with each candidate's own Chernoff rate, which owe nothing to that proof.
void sample_bound(SampledClass& sampled, Finding& finding) {
  const Instance& instance = sampled.instance();
  if (!assume_positive_gap(sampled, finding)) return;
  if (finding.is_full())
    finding.show(sampled.name("certified_samples"), sampled.certified_samples());
  finding.show(sampled.name("N"), Real(sampled.size()));
  if (!finding.assume(less(finding.show(sampled.name("s"), sampled.half_range()), Real::infinity()),
                      "every loss is finite"))
    return;

  constexpr std::string_view kProxy =
      "variance_proxy is a sub-Gaussian variance proxy of every loss";
  const Truth has_proxy = sampled.has_valid_proxy();
  if (has_proxy.is_false() && !finding.assume(has_proxy, kProxy)) return;
  const Real bound = finding.show(sampled.name("sample_bound"), sampled.sample_bound());
  if (!bound.is_constant())
    return finding.conclude(Truth::unknown(), "the ceiling in sample_bound");

  const Integer samples = bound.constant().numerator();
  const auto chernoff = sampled.chernoff_bound(samples);
  const Real failure =
      finding.show(sampled.name("failure_at_bound"), sampled.failure_against_eta(samples, finding));
  const Truth is_rare = at_most(failure, *instance.eta);
  if (has_proxy.is_unknown() && !is_rare.is_true()) {
    // A true proxy would have kept the Chernoff bound below eta.
    finding.assume(
        chernoff && less(*instance.eta, *chernoff).is_true() ? Truth::of(false) : has_proxy,
        kProxy);
    return;
  }
  if (finding.is_full()) {
    finding.explain(
        std::string(failure.is_constant() ? "by the exact probability"
                    : chernoff            ? "by the Chernoff bound"
                                          : "by Hoeffding's bound") +
        (has_proxy.is_unknown()
             ? "; variance_proxy is an assumption, on which the conclusion does not rest"
             : ""));
  }
  finding.cover(sampled.population(), true);
  finding.cover(Population::samples, true);
  finding.conclude(is_rare, "at sample_bound the failure probability is at most eta");
}

}  // namespace exactinfo
