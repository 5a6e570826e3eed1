#include "verifiers/quantity_list.hpp"

namespace exactinfo {
namespace {

template <auto Method>
constexpr Quantity of_triple(std::string_view name, Needs needs, Depends depends,
                             std::string_view definition) {
  return {name,       needs,   depends,
          definition, nullptr, [](Triple& triple) -> Real { return (triple.*Method)(); }};
}

constexpr Quantity of_encoder(std::string_view name, std::string_view definition,
                              Real (*compute)(Profile&)) {
  return {name, needs::kClasses, on::kAll, definition, nullptr, nullptr, compute};
}

template <GoalKind Goal>
Real optimum(Subject& subject) {
  return subject.latents().optimum(Goal).value;
}

using namespace needs;

constexpr auto kQuantities = std::to_array<Quantity>({
    {"beta", 0, 0, "the weight of the rate", [](Subject& s) -> Real { return s.instance().beta; }},
    {"lambda", 0, 0, "the weight of the cost",
     [](Subject& s) -> Real { return s.instance().lambda; }},
    {"alpha", 0, 0, "lambda/(1-beta); undefined if beta >= 1",
     [](Subject& s) { return s.instance().alpha() ? *s.instance().alpha() : Real::undefined(); }},
    {"budget", kBudget, 0, "the most that a latent may cost",
     [](Subject& s) -> Real { return *s.instance().budget; }},
    {"delta", kDelta, 0, "the least distance of a bad encoder",
     [](Subject& s) -> Real { return *s.instance().delta; }},
    {"K", kEncoder, 0, "the number of labels",
     [](Subject& s) -> Real { return s.instance().labels.size; }},

    of_triple<&Triple::reconstruction>("reconstruction", kEncoder, on::kLawAndDecoder,
                                       "E[-log g(Y|X,Z)]"),
    of_triple<&Triple::rate>("rate", kEncoder, on::kLawAndRouter, "E KL(q(.|X,Y) || r(.|X))"),
    of_triple<&Triple::cost>("cost", kEncoder, on::kPair, "C(r,g)"),
    of_triple<&Triple::loss>("loss", kEncoder, on::kTriple,
                             "reconstruction + beta*rate + lambda*cost"),
    of_triple<&Triple::dec_gap>("dec_gap", kEncoder, on::kLawAndDecoder,
                                "E KL(q(.|X,Z) || g(.|X,Z)), over Y"),
    of_triple<&Triple::prior_gap>("prior_gap", kEncoder, on::kLawAndRouter,
                                  "E KL(q(.|X) || r(.|X))"),
    of_triple<&Triple::marginal_kl>(
        "marginal_kl", kEncoder, on::kPair,
        "E KL(p(.|X) || m(.|X)), where m(y|x) is the sum of r(z|x) g(y|x,z)"),
    of_triple<&Triple::d_weak>("d_weak", kStrategy, on::kLawAndStrategy, "H(Z|X,S) + H(S|X,Z)"),
    of_triple<&Triple::d_strong>("d_strong", kStrategy, on::kLawAndStrategy, "H(Z|S) + H(S|Z)"),

    {"I_star", kStrategy, on::kLatents, "I of the strategy, which is H(S|X)",
     [](Subject& s) { return s.latents().strategy().point.information; }},
    {"C_star", kCosts, on::kLatents, "C of the strategy",
     [](Subject& s) -> Real { return s.latents().strategy().point.cost; }},
    {"margin", kCosts, on::kLatents,
     "J of the strategy less the greatest J of a bad latent, where J = I - alpha*C",
     [](Subject& s) { return s.latents().margin(); }},
    {"Gamma", kCosts, on::kLatents,
     "the least loss of a bad latent less the strategy's; (1-beta)*margin if beta < 1",
     [](Subject& s) { return s.latents().loss_gap(); }},
    {"B_bad", kCosts, on::kLatents, "the least C of a bad latent with I >= I_star",
     optimum<GoalKind::b_bad>},
    {"alpha_minus", kCosts, on::kLatents,
     "the greatest (I - I_star)/(C - C_star) of a bad latent with C > C_star, or 0 if that is more",
     optimum<GoalKind::alpha_minus>},
    {"alpha_plus", kCosts, on::kLatents,
     "the least (I_star - I)/(C_star - C) of a bad latent with C < C_star",
     optimum<GoalKind::alpha_plus>},

    of_encoder("profiled_cost",
               "the least dec_gap + beta*prior_gap + lambda*cost over routers and decoders",
               [](Profile& q) { return q.cost().value; }),
    of_encoder("profiled_loss", "the least loss over routers and decoders",
               [](Profile& q) { return q.loss().value; }),
    of_encoder("profiled_score", "I(Y;Z|X) - profiled_cost/(1-beta)",
               [](Profile& q) { return q.score(); }),
    of_encoder(
        "faithful_lambda",
        "the lambda below which every pair that attains profiled_cost has no gaps; needs beta > 0",
        faithful_lambda),
    {"margin_weak", kClasses | kDelta, on::kAll,
     "the strategy's profiled score less the greatest one of an encoder with d_weak >= delta",
     [](Subject& s) { return s.classes().margin(Distance::weak); }},
    {"margin_strong", kClasses | kDelta, on::kAll, "the same for d_strong",
     [](Subject& s) { return s.classes().margin(Distance::strong); }},
    {"min_loss", kClasses, on::kAll, "the least profiled loss of any encoder",
     [](Subject& s) { return s.classes().min_loss(); }},
    {"minimiser_distance", kClasses, on::kAll,
     "the distance of the encoder shown for min_loss, which over all encoders is a minimiser only "
     "to within min_loss's bounds",
     [](Subject& s) { return s.classes().minimiser_distance(); }},
    {"least_delta", kClasses, on::kAll, "the profiled margin is positive just for delta above this",
     [](Subject& s) { return s.classes().least_delta(); }},
});

}  // namespace

std::span<const Quantity> quantities() { return kQuantities; }

}  // namespace exactinfo
