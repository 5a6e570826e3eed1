#include "verifiers/encoders/pair_class.hpp"

#include "lib/information/complexity.hpp"
#include "lib/information/encoding.hpp"
#include "verifiers/decoders/free_pairs.hpp"

namespace exactinfo {
namespace {

std::vector<Choice> choices(const std::vector<NamedTable>& listed,
                            const std::optional<CostedTable>& own) {
  std::vector<Choice> result;
  result.reserve(listed.size());
  for (const auto& [name, table, cost] : listed) {
    result.push_back(table ? Choice{name, &*table, cost} : Choice{name, &own->table, own->cost});
  }
  return result;
}

}  // namespace

PairClass::PairClass(const EncoderProblem& problem, Prover& prover)
    : problem_(problem),
      routers_(choices(problem.classes.routers, problem.triple.r)),
      decoders_(choices(problem.classes.decoders, problem.triple.g)) {
  for (const auto& encoder : problem.classes.encoders) {
    encoders_.push_back({encoder.name, encoder.table ? &*encoder.table : &*problem.triple.q});
  }
  encoders_.push_back(
      {std::string(kStrategyName), &owned_.emplace_back(one_hot(*setting().strategy, labels()))});
  add_induced_pairs();
  if (problem.classes.has_all_routers) routers_.push_back({"", nullptr});
  if (problem.classes.has_free_decoders()) free_ = std::make_unique<FreePairs>(*this, prover);
  if (!free_) price_pairs();
}

PairClass::~PairClass() = default;

void PairClass::add_induced_pairs() {
  for (const auto& request : problem_.classes.induced_pairs) {
    const Encoding law(source(),
                       *std::ranges::find(encoders_, request.encoder, &Choice::name)->table,
                       setting().unit);
    decoders_.push_back(
        {request.name(), &owned_.emplace_back(law.induced_decoder()), request.cost});
    if (!problem_.classes.has_all_routers) {
      routers_.push_back({request.name(), &owned_.emplace_back(law.induced_router())});
    }
  }
}

void PairClass::price_pairs() {
  std::map<std::pair<std::string_view, std::string_view>, const Rational*> listed;
  for (const auto& entry : problem_.classes.pair_costs)
    listed[{entry.router, entry.decoder}] = &entry.cost;
  const Complexity complexity(setting(), problem_.pricing);
  // With all routers the measure has no router term, so any router gives the same cost.
  const Table any_router = Table::uniform(source().inputs(), labels());
  for (const auto& r : routers_) {
    for (const auto& g : decoders_) {
      const auto found = listed.find({r.name, g.name});
      costs_.push_back(found != listed.end()
                           ? *found->second
                           : default_pair_cost(problem_.pricing, r.cost, g.cost, [&] {
                               return complexity.cost(r.table != nullptr ? *r.table : any_router,
                                                      *g.table);
                             }));
    }
  }
}

bool PairClass::allows(std::size_t pair, std::size_t x, std::size_t y, std::size_t z) const {
  const Table* r = router(pair).table;
  return (*decoder(pair).table)[(x * labels()) + z].is_positive(y) &&
         (r == nullptr || setting().beta.is_zero() || (*r)[x].is_positive(z));
}

bool PairClass::can_be_finite(std::size_t pair) const {
  return std::ranges::all_of(source().live_cells(), [&](std::size_t cell) {
    std::size_t z = 0;
    while (z < labels() && !allows(pair, cell / source().outputs(), cell % source().outputs(), z))
      ++z;
    return z < labels();
  });
}

std::vector<std::optional<Enclosure>> PairClass::log_scores(std::size_t pair, std::size_t x,
                                                            int bits) const {
  std::vector<std::optional<Enclosure>> scores(source().outputs() * labels());
  const Table* r = setting().beta.is_zero() ? nullptr : router(pair).table;
  for (std::size_t z = 0; z < labels(); ++z) {
    const Row g = (*decoder(pair).table)[(x * labels()) + z];
    if (!g.exists() || (r != nullptr && !(*r)[x].is_positive(z))) continue;
    Enclosure shared = -Enclosure::log_of(g.sum, bits);
    if (r != nullptr) {
      shared += Enclosure::of(setting().beta, bits) * (Enclosure::log_of((*r)[x].weights[z], bits) -
                                                       Enclosure::log_of((*r)[x].sum, bits));
    }
    for (std::size_t y = 0; y < g.size(); ++y) {
      if (source().is_live(x, y) && g.is_positive(y)) {
        scores[(y * labels()) + z] = Enclosure::log_of(g.weights[y], bits) + shared;
      }
    }
  }
  return scores;
}

Rational default_pair_cost(const Pricing& pricing, const std::optional<Rational>& router_cost,
                           const std::optional<Rational>& decoder_cost,
                           const std::function<Rational()>& measure) {
  if (router_cost || decoder_cost) return router_cost.value_or(0) + decoder_cost.value_or(0);
  return pricing.measures.empty() ? 0 : measure();
}

}  // namespace exactinfo
