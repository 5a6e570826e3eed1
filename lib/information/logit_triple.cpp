#include "lib/information/logit_triple.hpp"

namespace exactinfo {

LogitTriple::LogitTriple(Triple& supports)
    : supports_(supports),
      instance_(supports.instance()),
      outcomes_(places_where([&](std::size_t x, std::size_t y, std::size_t z) {
        return supports.source().is_live(x, y) &&
               supports.encoder()[supports.source().cell(x, y)].is_positive(z);
      })),
      law_(make_law()) {}

LogitTriple::Places LogitTriple::places_where(
    const std::function<bool(std::size_t, std::size_t, std::size_t)>& is_wanted) const {
  const std::size_t outputs = instance_.outputs.size;
  const std::size_t labels = instance_.labels.size;
  Places places;
  for (std::size_t cell = 0; cell < instance_.source->cells(); ++cell) {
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
  const auto given = instance_.logit_tables.find(key);
  return log_list(given != instance_.logit_tables.end() ? given->second : ShapedTable{{}, table});
}

LogJoint LogitTriple::make_law() const {
  const Source& source = *instance_.source;
  std::vector<std::vector<std::size_t>> values(4);
  for (std::size_t i = 0; i < outcomes_.in_source.size(); ++i) {
    const std::size_t cell = outcomes_.in_source[i];
    values[0].push_back(cell / source.outputs());
    values[1].push_back(cell % source.outputs());
    values[2].push_back(outcomes_.in_encoder[i] % instance_.labels.size);
    values[3].push_back(instance_.strategy ? (*instance_.strategy)[cell] : 0);
  }
  const LogList data = instance_.logit_tables.contains("joint")
                           ? logs_of("joint", {}).gathered(outcomes_.in_source)
                           : logs_of("mu", source.mu).gathered(values[0]) +
                                 logs_of("p", source.p).gathered(outcomes_.in_source);
  return {std::move(values),
          (data + logs_of("q", supports_.encoder()).gathered(outcomes_.in_encoder)).remembered(),
          instance_.unit};
}

LogList LogitTriple::router() const {
  if (instance_.r) return logs_of("r", instance_.r->table);
  return law_.conditional(kZ, kX).scattered(outcomes_.in_router,
                                            supports_.router().weights().size());
}

LogList LogitTriple::decoder() const {
  if (instance_.g) return logs_of("g", instance_.g->table);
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
  if (!instance_.g) return 0;
  return unless_infinite(supports_.dec_gap(),
                         law_.conditional(kY, kX | kZ) - decoder().gathered(outcomes_.in_decoder));
}

Real LogitTriple::prior_gap() {
  if (!instance_.r) return 0;
  return unless_infinite(supports_.prior_gap(),
                         law_.conditional(kZ, kX) - router().gathered(outcomes_.in_router));
}

Real LogitTriple::marginal_kl() {
  if (!instance_.r && !instance_.g) return 0;
  const Source& source = *instance_.source;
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
