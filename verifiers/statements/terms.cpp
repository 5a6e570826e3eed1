#include "verifiers/statements/terms.hpp"

#include "lib/information/elbo.hpp"
#include "lib/number/functions.hpp"
#include "verifiers/latents/hard_triple.hpp"
#include "verifiers/statements/relabelling.hpp"

namespace exactinfo {
namespace {

/// Bayes' rule, with the fractions cleared.
Truth joint_factors(Facts& facts) {
  Triple& triple = facts.triple();
  const Source& source = triple.source();
  const Encoding& law = triple.law();
  const Table& decoder = triple.induced_decoder();
  for (std::size_t cell = 0; cell < source.cells(); ++cell) {
    const std::size_t x = cell / source.outputs();
    const std::size_t y = cell % source.outputs();
    const Row p = source.p[x];
    const Row q = triple.encoder()[cell];
    const Row r = law.induced_router()[x];
    for (std::size_t z = 0; z < law.labels() && source.is_live(x); ++z) {
      const Row g = decoder[law.branch(x, z)];
      const Integer forward = p.weights[y] * q.weights[z] * r.sum * std::max<Integer>(g.sum, 1);
      const Integer backward = r.weights[z] * g.weights[y] * p.sum * std::max<Integer>(q.sum, 1);
      if (forward != backward) return Truth::of(false);
    }
  }
  return Truth::of(true);
}

Truth is_law_of_data(const Source& source, const Table& mixture) {
  return Truth::of(std::ranges::all_of(source.live_inputs(), [&](std::size_t x) {
    return mixture[x].exists() && same_law(mixture[x], source.p[x]);
  }));
}

Truth induced_marginal_is_p(Facts& facts) {
  Triple& triple = facts.triple();
  return is_law_of_data(triple.source(), marginal(triple.source(), triple.law().induced_router(),
                                                  triple.induced_decoder()));
}

Truth branches_determine_y(Facts& facts) {
  const Table& decoder = facts.triple().induced_decoder();
  for (std::size_t row = 0; row < decoder.rows(); ++row) {
    if (decoder[row].support() > 1) return Truth::of(false);
  }
  return Truth::of(true);
}

/// With free decoders: the gaps of a best pair are part of the profiled cost, which the pair shown
/// bounds; and by marginal-fidelity they bound its marginal_kl.
Real most_at_free_pairs(Profile& encoder, bool is_marginal_kl) {
  const PricedPair& shown = encoder.best_pair().shown.value();
  if (!is_marginal_kl) return shown.surplus;
  const Setting& setting = encoder.pairs().setting();
  const Table mixture = marginal(*setting.source, shown.tables.router, shown.tables.decoder);
  return max(shown.surplus / std::min(Rational(1), setting.beta),
             marginal_kl(*setting.source, mixture, setting.unit));
}

/// The greatest value at a pair that attains the encoder's profiled cost.
template <Real (Profile::*OfPair)(std::size_t)>
Real most_at_best_pairs(Facts& facts) {
  Profile& encoder = facts.encoder();
  if (encoder.pairs().has_free_decoders())
    return most_at_free_pairs(encoder, OfPair == &Profile::marginal_kl);
  Real most = encoder.cost().pairs.empty() ? Real::unknown() : Real::infinity(-1);
  for (const std::size_t pair : encoder.cost().pairs) most = max(most, (encoder.*OfPair)(pair));
  return most;
}

/// Where the class can be listed, this owes nothing to the machinery behind the margin.
Truth minimisers_are_near(Facts& facts) {
  ProfiledClass& classes = facts.classes();
  const Instance& instance = facts.instance();
  if (!classes.is_enumerable() || classes.pairs().has_free_decoders()) {
    const Real distance = classes.witness_distance();
    return classes.recovers() &
           (distance.is_finite() ? less(distance, *instance.tolerance.delta) : Truth::of(true));
  }
  Real least = Real::infinity();
  for (auto& member : classes.members()) least = min(least, member.profile.loss().value);
  Truth are_near = Truth::of(true);
  for (auto& [name, profile] : classes.members()) {
    const Truth wins = at_most(profile.loss().value, least);
    if (wins.is_false()) continue;
    are_near = are_near & implies(wins, less(profile.distance(instance.tolerance.distance),
                                             *instance.tolerance.delta));
  }
  return are_near;
}

template <Real (SampledClass::*Bound)()>
Real failure_at(Facts& facts) {
  SampledClass& sampled = facts.sampled();
  const Real bound = (sampled.*Bound)();
  if (!bound.is_constant()) return Real::unknown();
  const Integer& samples = bound.constant().numerator();
  return facts.is_terse ? sampled.failure_against_eta(samples)
                        : sampled.failure_probability(samples);
}

/// A true proxy would have kept the Chernoff bound below eta.
Truth proxy_is_valid_or_needless(Facts& facts) {
  SampledClass& sampled = facts.sampled();
  const Rational& eta = *facts.instance().sampling.eta;
  const Truth is_valid = sampled.has_valid_proxy();
  if (!is_valid.is_unknown()) return is_valid;
  if (at_most(failure_at<&SampledClass::sample_bound>(facts), eta).is_true())
    return Truth::of(true);
  const Real bound = sampled.sample_bound();
  const auto chernoff =
      bound.is_constant() ? sampled.chernoff_bound(bound.constant().numerator()) : std::nullopt;
  return chernoff && less(eta, *chernoff).is_true() ? Truth::of(false) : is_valid;
}

template <bool IsGood>
Real observed_minimisers(Facts& facts) {
  SampledClass& sampled = facts.sampled();
  return std::ranges::count(sampled.observed().minimisers, IsGood, [&](std::size_t index) {
    return sampled.table().candidates[index].is_good;
  });
}

template <SampledClass::Obstacle Obstacle>
Truth is_free_of(Facts& facts) {
  return Truth::of(facts.sampled().obstacle() != Obstacle);
}

constexpr auto kTerms = std::to_array<Term>({
    // Of a triple.
    {"joint_factors", on::kLaw, joint_factors},
    {"induced_marginal_is_p", on::kLaw, induced_marginal_is_p},
    {"marginal_is_p", on::kPair, [](Facts& f) { return is_law_of_data(f.triple().source(), f.triple().marginal()); }},
    {"decoder_is_induced", on::kLawAndDecoder, [](Facts& f) { return Truth::of(agrees_where_live(f.triple().induced_decoder(), f.triple().decoder())); }},
    {"router_is_induced", on::kLawAndRouter, [](Facts& f) { return Truth::of(agrees_where_live(f.triple().law().induced_router(), f.triple().router())); }},
    {"branches_determine_y", on::kLaw, branches_determine_y},
    {"residual_entropy", on::kLaw, [](Facts& f) { return reconstruction(f.triple().law(), nullptr); }},
    {"most_information", on::kSource, [](Facts& f) { return most_information(f.triple().source(), f.instance().labels.size, f.instance().unit); }},
    {"slack", on::kTriple, [](Facts& f) { return f.triple().posterior_gap(); }},
    {"permutes_at_each_input", on::kLawAndStrategy, [](Facts& f) { return Truth::of(permutations_by_input(f.triple()).has_value()); }},
    {"permutes_globally", on::kLawAndStrategy, [](Facts& f) { return Truth::of(global_permutation(f.triple()).has_value()); }},

    // Of a latent, and of the class of them.
    {"I", on::kLatents, [](Facts& f) { return f.focus.latent->point.information; }},
    {"C", on::kLatents, [](Facts& f) -> Real { return f.focus.latent->point.cost; }},
    {"local_relabelling_keeps_I", on::kLatents, [](Facts& f) { return local_relabelling_keeps_information(f.latents().space(), *f.focus.latent); }},
    {"global_relabelling_keeps_C", on::kLatents, [](Facts& f) { return global_relabelling_keeps_cost(f.latents(), *f.focus.latent); }},
    {"every_relabelling_is_reached", on::kLatents, [](Facts& f) { return Truth::of(reaches_every_relabelling(f.latents().space())); }},
    {"cost_ignores_alignment", on::kLatents, [](Facts& f) { return probe_alignment(f.latents()).is_ignored; }},
    {"latents_are_listed", on::kLatents, [](Facts& f) { return Truth::of(f.latents().is_listed()); }},
    {"latents_are_enumerated", on::kLatents, [](Facts& f) { return Truth::of(f.latents().is_enumerable()); }},
    {"live_inputs", on::kSource, [](Facts& f) -> Real { return f.instance().source->live_inputs().size(); }},
    {"has_budget", 0, [](Facts& f) { return Truth::of(f.instance().latents.budget.has_value()); }},
    {"budget_or_own_cost", on::kLatents, [](Facts& f) -> Real { return f.instance().latents.budget.value_or(f.latents().strategy().point.cost); }},
    {"loss_star", on::kLatents, [](Facts& f) { return HardTriple(f.instance(), f.latents().strategy()).triple.loss(); }},
    {"attained_B_bad", on::kLatents, [](Facts& f) {
       const auto& witness = f.latents().optimum(GoalKind::b_bad).witness;
       return witness ? witness->point.cost : Real::infinity();
     }},

    // Of an encoder, and of the class of them.
    {"is_hard", on::kAll, [](Facts& f) { return Truth::of(as_latent(f.encoder().law().encoder(), *f.instance().source).has_value()); }},
    {"has_induced_pair", on::kAll, [](Facts& f) { return f.encoder().has_induced_pair(); }},
    {"induced_cost", on::kAll, [](Facts& f) -> Real { return f.encoder().induced_cost().value(); }},
    {"induced_pair_is_best", on::kAll, [](Facts& f) { return Truth::of(std::ranges::count(f.encoder().cost().pairs, f.encoder().induced_pair()) > 0); }},
    {"decoders_are_listed", on::kAll, [](Facts& f) { return Truth::of(!f.classes().pairs().has_free_decoders()); }},
{"best_gaps", on::kAll, most_at_best_pairs<&Profile::gaps>},
    {"best_marginal_kl", on::kAll, most_at_best_pairs<&Profile::marginal_kl>},
    {"strategy_loss", on::kAll, [](Facts& f) { return f.classes().reference().loss().value; }},
    {"profiled_margin", on::kAll, [](Facts& f) { return f.classes().margin(f.instance().tolerance.distance); }},
    {"minimisers_are_near", on::kAll, minimisers_are_near},

    // Of a class on samples.
    {"class_is_small_or_beta_below_1", on::kAll, is_free_of<SampledClass::Obstacle::too_many_for_beta>},
    {"class_is_finite", on::kAll, is_free_of<SampledClass::Obstacle::infinite_class>},
    {"strategy_loss_is_finite", on::kAll, is_free_of<SampledClass::Obstacle::infinite_loss>},
    {"class_is_whole", on::kAll, [](Facts& f) { return Truth::of(f.sampled().is_whole()); }},
    {"losses_are_finite", on::kAll, [](Facts& f) { return Truth::of(f.sampled().table().is_finite()); }},
    {"population_gap", on::kAll, [](Facts& f) { return f.sampled().gap(); }},
    {"N", on::kAll, [](Facts& f) -> Real { return f.sampled().size(); }},
    {"s", on::kAll, [](Facts& f) { return f.sampled().half_range(); }},
    {"has_cell_bound", on::kAll, [](Facts& f) { return Truth::of(!f.sampled().cell_bound().is_undefined()); }},
    {"cell_bound", on::kAll, [](Facts& f) { return f.sampled().cell_bound(); }},
    {"failure_at_bound", on::kAll, failure_at<&SampledClass::sample_bound>},
    {"failure_at_cell_bound", on::kAll, failure_at<&SampledClass::cell_bound>},
    {"proxy_may_be_valid", on::kAll, [](Facts& f) { return Truth::of(f.sampled().has_valid_proxy().may_be_true()); }},
    {"proxy_is_valid_or_needless", on::kAll, proxy_is_valid_or_needless},
    {"every_sample_is_surveyed", on::kAll, [](Facts& f) { return Truth::of(f.sampled().survey().is_whole); }},
    {"minimisers_stay_near", on::kAll, [](Facts& f) { return f.sampled().survey().minimisers_stay_near; }},
    {"small_deviations_recover", on::kAll, [](Facts& f) { return f.sampled().survey().small_deviations_recover; }},
    {"deviation_follows_distance", on::kAll, [](Facts& f) { return f.sampled().survey().deviation_follows_distance; }},
    {"mean_deviation", on::kAll, [](Facts& f) { return f.sampled().survey().mean_deviation; }},
    {"has_rademacher_average", on::kAll, [](Facts& f) { return Truth::of(f.sampled().rademacher_average().has_value()); }},
    {"rademacher_average", on::kAll, [](Facts& f) { return f.sampled().rademacher_average().value(); }},
    {"good_minimisers", on::kAll, observed_minimisers<true>},
    {"bad_minimisers", on::kAll, observed_minimisers<false>},
    {"observed_minimisers_are_good", on::kAll, [](Facts& f) {
       return f.sampled().observed().minimisers.empty() ? Truth::unknown() : equal(observed_minimisers<false>(f), 0);
     }},
});

}  // namespace

const Term* find_term(std::string_view name) {
  const auto* found = std::ranges::find(kTerms, name, &Term::name);
  return found == kTerms.end() ? nullptr : found;
}

}  // namespace exactinfo
