#include "verifiers/decoders/free_pairs.hpp"

#include "lib/information/elbo.hpp"
#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/log_domain.hpp"
#include "lib/number/outward.hpp"
#include "verifiers/decoders/minorant.hpp"
#include "verifiers/encoders/dual_bound.hpp"
#include "verifiers/kernel/prover.hpp"

namespace exactinfo {
namespace {

/// Each row that a live input lacks becomes the last that its label had, or else the first, or else
/// uniform.
Table with_dead_rows_filled(Table decoder, const Source& source, std::size_t labels) {
  const auto inputs = source.live_inputs();
  const Table uniform = Table::uniform(1, source.outputs());
  for (std::size_t z = 0; z < labels; ++z) {
    auto model = std::ranges::find_if(
        inputs, [&](std::size_t x) { return decoder[(x * labels) + z].exists(); });
    for (auto x = inputs.begin(); x != inputs.end(); ++x) {
      const std::size_t row = (*x * labels) + z;
      if (!decoder[row].exists())
        decoder.set_row(row, model == inputs.end() ? uniform[0].weights
                                                   : decoder[(*model * labels) + z].weights);
      model = x;
    }
  }
  return decoder;
}

}  // namespace

Table reduced_encoder(const Table& encoder, const Source& source) {
  Table reduced(encoder.rows(), encoder.columns());
  for (const std::size_t cell : source.live_cells())
    reduced.set_row(cell, lowest_terms(encoder[cell].weights));
  return reduced;
}

FreePairs::FreePairs(const PairClass& pairs, Prover& prover)
    : pairs_(pairs),
      prover_(prover),
      complexity_(pairs.setting(), pairs.problem().pricing),
      bits_(EncoderQuestion(EncoderGoal::min_loss, pairs.problem(), 0, prover.digits()).bits) {
  for (std::size_t router = 0; router < pairs.routers().size(); ++router) {
    if (cost_in_class(plainest_pair(router))) return;
  }
  const FreePair plainest = plainest_pair(0);
  throw InputError("no pair is within 'max_cost'; raise it to " + cost_of(plainest).text() +
                   ", which uniform rows cost");
}

// Uniform rows minimise every measure that free decoders allow.
FreePair FreePairs::plainest_pair(std::size_t router) const {
  const Source& source = pairs_.source();
  return {router, Table::uniform(source.inputs(), pairs_.labels()),
          Table::uniform(source.inputs() * pairs_.labels(), source.outputs())};
}

const Table& FreePairs::router_of(const FreePair& pair) const {
  const Table* listed = pairs_.routers().at(pair.router_index).table;
  return listed != nullptr ? *listed : pair.router;
}

std::unique_ptr<FreeProgramme> FreePairs::programme(std::size_t router,
                                                    std::optional<Distance> distance) const {
  if (pairs_.problem().classes.max_cost && !cost_in_class(plainest_pair(router))) return nullptr;
  const Choice& choice = pairs_.routers()[router];
  return std::make_unique<FreeProgramme>(pairs_.problem(), choice.table, choice.cost.value_or(0),
                                         distance);
}

Rational FreePairs::cost_of(const FreePair& pair) const {
  return complexity_.cost(router_of(pair), pair.decoder) +
         pairs_.routers()[pair.router_index].cost.value_or(0);
}

std::optional<Rational> FreePairs::cost_in_class(const FreePair& pair) const {
  const Classes& classes = pairs_.problem().classes;
  const std::size_t labels = pairs_.labels();
  const auto inputs = pairs_.source().live_inputs();
  for (const std::size_t x : inputs) {
    if (!router_of(pair)[x].exists()) return std::nullopt;
    for (std::size_t z = 0; z < labels; ++z) {
      const Row row = pair.decoder[(x * labels) + z];
      if (!row.exists()) return std::nullopt;
      if (classes.decoder_class == DecoderClass::shared &&
          !same_law(row, pair.decoder[(inputs[0] * labels) + z]))
        return std::nullopt;
    }
  }
  const Rational cost = cost_of(pair);
  return cost <= classes.max_cost.value_or(cost) ? std::optional(cost) : std::nullopt;
}

std::optional<PricedPair> FreePairs::priced(const Encoding& law, FreePair pair) const {
  const auto cost = cost_in_class(pair);
  if (!cost) return std::nullopt;
  pair.router = Table(router_of(pair));
  const Setting& setting = pairs_.setting();
  Real loss = reconstruction(law, &pair.decoder) + scaled(setting.beta, rate(law, pair.router)) +
              (setting.lambda * *cost);
  const Real gaps = dec_gap(law, &pair.decoder) + scaled(setting.beta, prior_gap(law, pair.router));
  return PricedPair{std::move(pair), *cost, std::move(loss), gaps + (setting.lambda * *cost)};
}

std::optional<PricedPair> FreePairs::induced_pair(const Encoding& law) const {
  const Table decoder = with_dead_rows_filled(law.induced_decoder(), law.source(), law.labels());
  std::optional<PricedPair> cheapest;
  for (std::size_t router = 0; router < pairs_.routers().size(); ++router) {
    FreePair pair{router, law.induced_router(), decoder};
    if (!agrees_where_live(law.induced_router(), router_of(pair))) continue;
    auto own = priced(law, std::move(pair));
    if (own && (!cheapest || own->cost < cheapest->cost)) cheapest = std::move(own);
  }
  if (cheapest) cheapest->surplus = simplified(cheapest->surplus);
  return cheapest;
}

Real FreePairs::floor_with(const Encoding& law, std::size_t router, const BoxDual* dual) const {
  const auto own = programme(router, std::nullopt);
  if (!own || !own->allows(law.encoder())) return Real::infinity();
  if (dual == nullptr) return 0;
  const int bits = dual->precision();
  Minorant<Enclosing> minorant(*own, {bits});
  take_dual(minorant, *dual, *own, bits);
  const Enclosure floor = in_unit(minorant.at(variables_of(*own, law.encoder())), law.unit(), bits);
  return floor.has_lower_end() ? max(0, floor.scaled_floor(bits_) * Rational::power_of_two(-bits_))
                               : 0;
}

const BestPair& FreePairs::best(const Encoding& law) {
  const Table encoder = reduced_encoder(law.encoder(), law.source());
  std::vector<Integer> key(encoder.weights().begin(), encoder.weights().end());
  if (const auto known = known_.find(key); known != known_.end()) return known->second;

  BestPair found{std::nullopt, 0, {}, prover_.propose_pair(encoder)};
  const auto offer = [&](const std::optional<PricedPair>& pair) {
    if (pair && (!found.shown || at_most(pair->loss, found.shown->loss).is_true()))
      found.shown = pair;
  };
  const auto& [proposed, duals] = found.evidence;
  if (proposed) {
    offer(priced(law, *proposed));
    require_of_evidence(found.shown && found.shown->loss.is_finite(),
                        "its pair is outside the class, or has no finite loss");
  }
  require_of_evidence(duals.empty() || duals.size() == pairs_.routers().size(),
                      "there must be one dual point for each router");
  Real floor = Real::infinity();
  for (std::size_t router = 0; router < pairs_.routers().size(); ++router) {
    const bool has_dual = !duals.empty() && !duals[router].entries.empty();
    found.floors.push_back(floor_with(law, router, has_dual ? &duals[router] : nullptr));
    floor = min(floor, found.floors.back());
    if (!proposed && found.floors.back().is_finite()) offer(priced(law, plainest_pair(router)));
  }
  // The induced pair is dear to price. It is of use only if the proposal is poor, or is near to it.
  const Real little = Rational::power_of_two(-20);
  if (!found.shown || !less(found.shown->loss, floor + little).is_true() ||
      !less(little + (pairs_.setting().lambda * found.shown->cost), found.shown->surplus).is_true())
    offer(induced_pair(law));
  if (found.shown) {
    // No pair does better than one with no gaps and no cost.
    const PricedPair& shown = *found.shown;
    found.saving = Real::between(
        max(rounded_down(floor - shown.loss, bits_), rounded_down(-shown.surplus, bits_)), 0);
  }
  return known_.emplace(std::move(key), std::move(found)).first->second;
}

std::vector<std::pair<Table, PairEvidence>> FreePairs::evidence() const {
  std::vector<std::pair<Table, PairEvidence>> all;
  for (const auto& [weights, found] : known_) {
    if (found.evidence.pair || !found.evidence.duals.empty())
      all.emplace_back(Table(pairs_.labels(), weights), found.evidence);
  }
  return all;
}

}  // namespace exactinfo
