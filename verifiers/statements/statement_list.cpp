#include "verifiers/statements/statement_list.hpp"

#include "verifiers/statements/statements.hpp"

namespace exactinfo {
namespace {

template <void (*Verify)(Triple&, Finding&)>
void of_triples(Facts& facts, Finding& finding) {
  facts.check_each_triple(Verify, finding);
}

template <void (*Verify)(HardClass&, Finding&)>
void of_latents(Facts& facts, Finding& finding) {
  Verify(facts.latents(), finding);
}

template <void (*Verify)(ProfiledClass&, Finding&)>
void of_classes(Facts& facts, Finding& finding) {
  Verify(facts.classes(), finding);
}

/// Checks hard latents and triples, whichever the case has, and keeps the values of both.
template <void (*Verify)(SampledClass&, Finding&)>
void of_samples(Facts& facts, Finding& finding) {
  std::vector<NamedValue> values;
  for (const Needs theory : {needs::kCosts, needs::kClasses | needs::kDelta}) {
    if (!missing_key(theory, facts.instance()).empty()) continue;
    SampledClass& sampled =
        theory == needs::kCosts ? facts.sampled_latents() : facts.sampled_triples();
    Finding own(finding.detail());
    if (own.assume(Truth::of(sampled.obstacle().empty()), sampled.obstacle())) Verify(sampled, own);
    values.insert(values.end(), own.values().begin(), own.values().end());
    finding.absorb(std::move(own));
  }
  for (const auto& [name, value] : values) finding.show(name, value);
}

using namespace needs;

constexpr auto kStatements = std::to_array<Statement>({
    {"induced-law", kEncoder, on::kLaw, of_triples<induced_law>,
     "p(y|x) q(z|x,y) = q(z|x) q(y|x,z), and the marginal of the induced pair is p."},
    {"elbo-decomposition", kEncoder, on::kTriple, of_triples<elbo_decomposition>,
     "reconstruction = H(Y|X) - I(Y;Z|X) + dec_gap and rate = I(Y;Z|X) + prior_gap. So for any "
     "beta, "
     "loss = H(Y|X) - (1-beta) I(Y;Z|X) + dec_gap + beta prior_gap + lambda cost."},
    {"soft-score", kEncoder, on::kTriple, of_triples<soft_score>,
     "If beta < 1, loss = H(Y|X) - (1-beta) [I(Y;Z|X) - alpha cost - (dec_gap + beta "
     "prior_gap)/(1-beta)]."},
    {"gap-zero", kEncoder, on::kTriple, of_triples<gap_zero>,
     "Neither gap is negative, and each is 0 iff its table is the induced one wherever that is "
     "live."},
    {"max-info", kEncoder, on::kLaw, of_triples<max_info>,
     "I(Y;Z|X) = H(Y|X) - H(Y|X,Z) <= E min(log K, H(Y|X=x)). It reaches H(Y|X) iff every live "
     "q(.|x,z) is a point mass."},
    {"marginal-fidelity", kEncoder, on::kTriple, of_triples<marginal_fidelity>,
     "marginal_kl <= dec_gap + prior_gap. Where the gaps are finite, the slack is "
     "E KL(q(.|X,Y) || r g/m).",
     "It is false with beta*prior_gap in place of prior_gap."},
    {"distance-order", kStrategy, on::kLawAndStrategy, of_triples<distance_order>,
     "0 <= d_weak <= d_strong, and the two differ by I(Z;X|S) + I(S;X|Z)."},
    {"distance-zero", kStrategy, on::kLawAndStrategy, of_triples<distance_zero>,
     "d_weak = 0 iff Z is a permutation of S at each input; d_strong = 0 iff one permutation "
     "serves "
     "them all."},
    {"hard-factorization", kStrategy, on::kLatents, of_latents<hard_factorization>,
     "For a hard latent, p is the mixture of its induced pair, and I(Y;Z|X) = H(Z|X)."},
    {"hard-elbo", kCosts, on::kLatents, of_latents<hard_elbo>,
     "At a hard latent's own triple both gaps are 0 and loss = H(Y|X) - (1-beta) I + lambda C, "
     "which "
     "is H(Y|X) - (1-beta) J if beta < 1."},
    {"relabel-invariance", kCosts, on::kLatents, of_latents<relabel_invariance>,
     "A permutation of labels at each input leaves I as it is, and one global permutation leaves "
     "C."},
    {"budget-interval", kCosts, on::kLatents, of_latents<budget_interval>,
     "If C_star <= B < B_bad, every maximiser of I subject to C <= B is good. B is the budget, or "
     "else C_star. If B_bad is finite, some maximiser is bad at B = max(C_star, B_bad).",
     "A budget may work where no slope does."},
    {"penalized-recovery", kCosts, on::kLatents, of_latents<penalized_recovery>,
     "If margin > 0, every maximiser of J = I - alpha C is good."},
    {"slope-interval", kCosts, on::kLatents, of_latents<slope_interval>,
     "If alpha_minus < alpha < alpha_plus, and every bad latent with C = C_star has I < I_star, "
     "then "
     "margin > 0. For alpha > 0 the converse holds too."},
    {"hard-elbo-recovery", kCosts, on::kLatents, of_latents<hard_elbo_recovery>,
     "If beta < 1 and margin > 0, every minimiser of the loss over exact hard triples is good, and "
     "the best bad one loses by Gamma = (1-beta) margin.",
     "It does not survive a decoder that may differ from the induced one."},
    {"weak-only", kCosts, on::kLatents, of_latents<weak_only>,
     "If no permutation at one input changes C, K >= 2 and two inputs are live, then margin <= 0 "
     "over "
     "all latents."},
    {"profile-identity", kClasses, on::kAll, of_classes<profile_identity>,
     "If beta < 1, profiled_loss = H(Y|X) - (1-beta) I(Y;Z|X) + profiled_cost = H(Y|X) - (1-beta) "
     "profiled_score."},
    {"profiled-recovery", kClasses | kDelta, on::kAll, of_classes<profiled_recovery>,
     "If the profiled margin at delta is positive, every encoder that minimises the profiled loss, "
     "alone or in a triple, has d < delta.",
     "A positive margin does not give d = 0, nor a positive margin among hard latents."},
    {"fidelity-limit", kClasses, on::kAll, of_classes<fidelity_limit>,
     "If beta > 0 and an encoder's induced pair is in the class at cost C, every pair that attains "
     "profiled_cost has dec_gap + beta prior_gap <= lambda C, and marginal_kl <= lambda C/min(1, "
     "beta).",
     "It is about one fixed encoder: a small lambda need not make the joint minimiser faithful."},
    {"zero-gap", kClasses, on::kAll, of_classes<zero_gap>,
     "If a hard encoder's induced pair is in the class at cost C, then profiled_cost <= lambda C "
     "and profiled_score >= J, with equality iff that pair attains profiled_cost."},
    {"uniform-deviation", kLosses | kSamples, on::kAll, of_samples<uniform_deviation>,
     "On every sample, an empirical minimiser's population loss is within twice the deviation of "
     "the reference's. If Gamma > 0 and the deviation is below Gamma/2, every empirical minimiser "
     "is good."},
    {"sample-bound", kLosses | kEta, on::kAll, of_samples<sample_bound>,
     "If Gamma > 0, then with sample_bound samples some empirical minimiser is bad with "
     "probability at most eta.",
     "N must count triples, not encoders; and s^2 is the variance proxy of one draw, not of the "
     "mean. The bound grows as 1/(1-beta)^2, but that many samples need not be necessary."},
    {"class-bounds", kLosses | kSamples | kEta, on::kAll, of_samples<class_bounds>,
     "The mean deviation is at most twice the Rademacher average, and the deviation at most 2 s "
     "TV(sample, population). So if Gamma > 0, with M >= 2 live cells, 8 s^2 ln((2^M - "
     "2)/eta)/Gamma^2 samples suffice for any class."},
    {"observed-sample", kLosses | kObserved, on::kAll, of_samples<observed_sample>,
     "If the deviation of the observed sample is below Gamma/2, each of its empirical minimisers "
     "is good."},
});

}  // namespace

std::span<const Statement> statements() { return kStatements; }

}  // namespace exactinfo
