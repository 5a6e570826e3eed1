#include "lib/information/logit_triple.hpp"
#include "lib/information/rounded_laws.hpp"

namespace exactinfo {

namespace {

Setting setting_of_supports(const Instance& instance) {
  Setting setting = instance;
  setting.source = instance.source_support();
  return setting;
}

}  // namespace

LogitTriple::LogitTriple(const Instance& instance)
    : instance_(instance),
      given_(instance.triple_support()),
      support_setting_(setting_of_supports(instance)),
      support_encoder_(given_.q ? *given_.q : reference_encoder(support_setting_)),
      supports_({support_setting_, &support_encoder_, given_.r ? &given_.r->table : nullptr,
                 given_.g ? &given_.g->table : nullptr}),
      outcomes_(places_where([&](std::size_t x, std::size_t y, std::size_t z) {
        return supports_.source().is_live(x, y) &&
               support_encoder_[supports_.source().cell(x, y)].is_positive(z);
      })),
      law_(make_law()) {}

Real LogitTriple::cost() {
  const auto of_router = given_.r ? given_.r->cost : std::nullopt;
  const auto of_decoder = given_.g ? given_.g->cost : std::nullopt;
  const Rational own = of_router.value_or(0) + of_decoder.value_or(0);
  // Beside free decoders, the measure counts even if the router has a cost.
  if (instance_.pricing.measures.empty() || ((of_router || of_decoder) && !instance_.classes))
    return own;
  return own + cost_of_laws(support_setting_, instance_.pricing, {router(), supports_.router()},
                            {decoder(), supports_.decoder()});
}

LogitTriple::Places LogitTriple::places_where(
    const std::function<bool(std::size_t, std::size_t, std::size_t)>& is_wanted) const {
  const std::size_t outputs = instance_.outputs.size;
  const std::size_t labels = instance_.labels.size;
  Places places;
  for (std::size_t cell = 0; cell < supports_.source().cells(); ++cell) {
    const std::size_t x = cell / outputs;
    const std::size_t y = cell % outputs;
    for (std::size_t z = 0; z < labels; ++z) {
      if (!is_wanted(x, y, z)) continue;
      places.in_source.push_back(cell);
      places.in_encoder.push_back((cell * labels) + z);
      places.in_router.push_back((x * labels) + z);
      places.in_decoder.push_back((places.in_router.back() * outputs) + y);
    }
  }
  return places;
}

LogList LogitTriple::logs_of(const std::string& key, const Table& table) const {
  const ShapedTable* logits = instance_.logits_under(key);
  return log_list(logits != nullptr ? *logits : ShapedTable{{}, table});
}

LogJoint LogitTriple::make_law() const {
  const Source& source = supports_.source();
  std::vector<std::vector<std::size_t>> values(4);
  for (std::size_t i = 0; i < outcomes_.in_source.size(); ++i) {
    const std::size_t cell = outcomes_.in_source[i];
    values[0].push_back(cell / source.outputs());
    values[1].push_back(cell % source.outputs());
    values[2].push_back(outcomes_.in_encoder[i] % instance_.labels.size);
    values[3].push_back(instance_.strategy ? (*instance_.strategy)[cell] : 0);
  }
  const LogList data = instance_.logits_under("joint") != nullptr
                           ? logs_of("joint", {}).gathered(outcomes_.in_source)
                           : logs_of("mu", source.mu).gathered(values[0]) +
                                 logs_of("p", source.p).gathered(outcomes_.in_source);
  return {std::move(values),
          (data + logs_of("q", supports_.encoder()).gathered(outcomes_.in_encoder)).remembered(),
          instance_.unit};
}

LogList LogitTriple::router() {
  if (given_.r) return logs_of("r", given_.r->table);
  return law_.conditional(kZ, kX).scattered(outcomes_.in_router,
                                            supports_.router().weights().size());
}

LogList LogitTriple::decoder() {
  if (given_.g) return logs_of("g", given_.g->table);
  return law_.conditional(kY, kX | kZ)
      .scattered(outcomes_.in_decoder, supports_.decoder().weights().size());
}

Real LogitTriple::unless_infinite(const Real& on_supports, const LogList& logs) const {
  return on_supports.is_infinite() ? on_supports : law_.expectation(logs);
}

Real LogitTriple::reconstruction() {
  return unless_infinite(supports_.reconstruction(), -decoder().gathered(outcomes_.in_decoder));
}

Real LogitTriple::rate() {
  return unless_infinite(supports_.rate(),
                         logs_of("q", supports_.encoder()).gathered(outcomes_.in_encoder) -
                             router().gathered(outcomes_.in_router));
}

Real LogitTriple::loss() {
  return reconstruction() + (instance_.beta * rate()) + (instance_.lambda * cost());
}

Real LogitTriple::dec_gap() {
  if (!given_.g) return 0;
  return unless_infinite(supports_.dec_gap(),
                         law_.conditional(kY, kX | kZ) - decoder().gathered(outcomes_.in_decoder));
}

Real LogitTriple::prior_gap() {
  if (!given_.r) return 0;
  return unless_infinite(supports_.prior_gap(),
                         law_.conditional(kZ, kX) - router().gathered(outcomes_.in_router));
}

Real LogitTriple::marginal_kl() {
  if (!given_.r && !given_.g) return 0;
  const Source& source = supports_.source();
  const Places mixed = places_where([&](std::size_t x, std::size_t y, std::size_t z) {
    return source.is_live(x, y) && supports_.router()[x].is_positive(z) &&
           supports_.decoder()[(x * instance_.labels.size) + z].is_positive(y);
  });
  const LogList marginal =
      (router().gathered(mixed.in_router) + decoder().gathered(mixed.in_decoder))
          .pooled(mixed.in_source)
          .scattered(mixed.in_source, source.cells());
  return unless_infinite(supports_.marginal_kl(),
                         law_.conditional(kY, kX) - marginal.gathered(outcomes_.in_source));
}

}  // namespace exactinfo
