#include "verifiers/encoders/encoder_optimum.hpp"

#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/outward.hpp"
#include "verifiers/decoders/box_cover.hpp"

namespace exactinfo {
namespace {

/// The walk recurses once for each block.
constexpr std::size_t kMostBlocks = 20'000;

/// Starts from q*, which is in every class, and from the hint's encoder.
BestEncoder first_best(const PairClass& pairs, const EncoderQuestion& question,
                       const EncoderEvidence& hint) {
  if (hint.duals.size() != pairs.size())
    throw InputError("invalid evidence: there must be one dual point for each pair");
  BestEncoder best;
  best.offer(pairs, *pairs.encoders().back().table, question);
  if (hint.encoder && !best.offer(pairs, *hint.encoder, question)) {
    throw InputError("invalid evidence: its encoder is infeasible, or no better than the strategy");
  }
  return best;
}

/// Bounds that hold for every encoder: L >= 0, and d <= 2·log K.
Real floor_of(const PairClass& pairs, const EncoderQuestion& question) {
  if (question.goal != EncoderGoal::least_delta) return 0;
  return rounded_down(-2 * log(pairs.labels(), pairs.setting().unit), question.bits);
}

}  // namespace

EncoderOptimum optimum_of_hard(const PairClass& pairs, const EncoderQuestion& question,
                               EncoderEvidence hint, const Control& control) {
  if (hint.encoder && !as_latent(*hint.encoder, pairs.source()))
    throw InputError("invalid evidence: its encoder is not hard");
  BestEncoder best = first_best(pairs, question, hint);
  const Blocks blocks(pairs, question);
  std::vector<std::pair<Real, std::size_t>> roots;
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    if (pairs.can_be_finite(pair))
      roots.emplace_back(HardWalk(pairs, blocks, pair, hint.duals[pair], question).root_bound(),
                         pair);
  }
  std::ranges::stable_sort(
      roots, [](const auto& a, const auto& b) { return less(a.first, b.first).is_true(); });

  std::int64_t budget = hint.quota;
  hint.complete = hint.complete && blocks.all().size() <= kMostBlocks;
  for (std::size_t i = 0; i < roots.size() && hint.complete; ++i) {
    const auto& [bound, pair] = roots[i];
    if (at_most(best.value, bound).is_true()) break;
    control.report(name(question.goal), static_cast<double>(i) / static_cast<double>(roots.size()));
    const Real before = best.value;
    hint.complete =
        HardWalk(pairs, blocks, pair, hint.duals[pair], question).cover(best, control, budget) &&
        !best.in_doubt;
    if (!equal(before, best.value).is_true()) hint.encoder = best.encoder;
  }
  const Real lower =
      hint.complete || roots.empty() ? best.value : max(floor_of(pairs, question), roots[0].first);
  return {lower, best.value, hint.complete, std::move(best.encoder), "", std::move(hint)};
}

EncoderOptimum optimum_of_all(const PairClass& pairs, const EncoderQuestion& question,
                              EncoderEvidence hint) {
  BestEncoder best = first_best(pairs, question, hint);
  Real lower = Real::infinity();
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    lower = min(lower, pair_bound(pairs, pair, hint.duals[pair], question).least(question));
  }
  hint.complete = true;
  return {max(floor_of(pairs, question), lower),
          best.value,
          lower.infinite_sign() > 0,
          std::move(best.encoder),
          "",
          std::move(hint)};
}

EncoderOptimum optimum_with_free_decoders(const PairClass& pairs, const EncoderQuestion& question,
                                          EncoderEvidence hint) {
  const bool is_hard = pairs.encoder_class() == EncoderClass::hard;
  require_of_evidence(!is_hard || !hint.encoder || as_latent(*hint.encoder, pairs.source()),
                      "its encoder is not hard");
  require_of_evidence(hint.covers.empty() || hint.covers.size() == pairs.routers().size(),
                      "there must be one cover for each router");
  EncoderOptimum found{Real::infinity(), Real::infinity(), false, std::nullopt, "", std::nullopt};
  const auto offer = [&](const Table& encoder) {
    const Real reached = rounded_up(attained(pairs, encoder, question), question.bits);
    if (!less(reached, found.upper).is_true()) return false;
    found.upper = reached;
    found.encoder = encoder;
    return true;
  };
  offer(*pairs.encoders().back().table);
  if (hint.encoder && !offer(*hint.encoder)) hint.encoder.reset();

  const auto distance =
      question.goal == EncoderGoal::min_loss ? std::nullopt : std::optional(question.distance);
  for (std::size_t router = 0; router < pairs.routers().size(); ++router) {
    const auto programme = pairs.free().programme(router, distance);
    if (!programme) continue;
    found.lower =
        min(found.lower, hint.covers.empty()
                             ? Real::infinity(-1)
                             : follow_cover(hint.covers[router], *programme, is_hard, question));
  }
  found.lower = max(floor_of(pairs, question), found.lower);
  found.evidence = std::move(hint);
  return found;
}

}  // namespace exactinfo
