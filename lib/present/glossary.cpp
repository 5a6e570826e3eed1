#include "lib/present/glossary.hpp"

#include <map>

namespace exactinfo {

std::string_view definition_of(std::string_view name) {
  static const std::map<std::string_view, std::string_view> definitions{
      {"beta", "the weight of the rate"},
      {"lambda", "the weight of the cost"},
      {"alpha", "lambda/(1-beta); undefined if beta >= 1"},
      {"budget", "the most that a latent may cost"},
      {"delta", "the least distance of a bad encoder"},
      {"K", "the number of labels"},
      {"reconstruction", "E[-log g(Y|X,Z)]"},
      {"rate", "E KL(q(.|X,Y) || r(.|X))"},
      {"cost", "C(r,g)"},
      {"loss", "reconstruction + beta*rate + lambda*cost"},
      {"dec_gap", "E KL(q(.|X,Z) || g(.|X,Z)), over Y"},
      {"prior_gap", "E KL(q(.|X) || r(.|X))"},
      {"marginal_kl", "E KL(p(.|X) || m(.|X)), where m(y|x) is the sum of r(z|x) g(y|x,z)"},
      {"d_weak", "H(Z|X,S) + H(S|X,Z)"},
      {"d_strong", "H(Z|S) + H(S|Z)"},
      {"I_star", "I of the strategy, which is H(S|X)"},
      {"C_star", "C of the strategy"},
      {"margin", "J of the strategy less the greatest J of a bad latent, where J = I - alpha*C"},
      {"Gamma", "the least loss of a bad latent less the strategy's; (1-beta)*margin if beta < 1"},
      {"B_bad", "the least C of a bad latent with I >= I_star"},
      {"I_bad", "the greatest I of a bad latent with C <= budget"},
      {"alpha_minus",
       "the greatest (I - I_star)/(C - C_star) of a bad latent with C > C_star, or 0 if that is "
       "more"},
      {"alpha_plus", "the least (I_star - I)/(C_star - C) of a bad latent with C < C_star"},
      {"profiled_cost",
       "the least dec_gap + beta*prior_gap + lambda*cost over routers and decoders"},
      {"profiled_loss", "the least loss over routers and decoders"},
      {"profiled_score", "I(Y;Z|X) - profiled_cost/(1-beta)"},
      {"faithful_lambda",
       "the lambda below which every pair that attains profiled_cost has no gaps; needs beta > 0"},
      {"margin_weak",
       "the strategy's profiled score less the greatest one of an encoder with d_weak >= delta"},
      {"margin_strong", "the same for d_strong"},
      {"min_loss", "the least profiled loss of any encoder"},
      {"minimiser_distance",
       "the distance of the encoders that attain min_loss; bounds on it if they may differ"},
      {"least_delta", "the profiled margin is positive just for delta above this"},
      {"eta", "the failure probability allowed"},
      {"samples", "the size of a sample"},
      {"sample_bound",
       "the least n >= 8 s^2 ln(2N/eta)/Gamma^2, where N counts latents and 2s is the widest range "
       "of a loss over the cells"},
      {"failure_probability",
       "the probability that some empirical minimiser on `samples` draws is bad"},
      {"certified_samples",
       "the least n at which the Chernoff bound on that probability is at most eta"},
      {"chernoff_bound", "that Chernoff bound, at `samples` draws"},
      {"deviation",
       "the largest distance of a loss on the observed sample from its population value"},
      {"profiled_sample_bound", "the same over the triples of finite classes"},
      {"profiled_failure_probability", "the same over the triples of finite classes"},
      {"profiled_certified_samples", "the same over the triples of finite classes"},
      {"profiled_chernoff_bound", "the same over the triples of finite classes"},
      {"profiled_deviation", "the same over the triples of finite classes"},
      {"graph-tv",
       "the sum over edges and labels, where both decoder rows exist, of the edge's "
       "weight times the total variation distance between the rows"},
      {"graph-l2", "as graph-tv, with the squared Euclidean distance"},
      {"router-tv",
       "the sum over edges between live inputs of the edge's weight times the total "
       "variation distance between the router's rows"},
      {"modules", "the sum over labels of the number of distinct decoder rows"},
      {"mdl",
       "the sum over labels and their distinct rows of |Y| + 2*floor(log2 D) + 1 + "
       "(s-1)*ceil(log2 D), for a row with least denominator D and s non-zero entries"},
      {"norm", "the sum of the squares of all decoder entries"},
      {"row", "your own: the sum of an expression in g over all decoder entries g"},
      {"edge",
       "your own: as graph-tv, with the sum over outputs of a symmetric expression in the "
       "two entries g and h"},
  };
  return definitions.at(name);
}

}  // namespace exactinfo
