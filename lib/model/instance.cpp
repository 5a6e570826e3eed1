#include "lib/model/instance.hpp"

namespace exactinfo {

void Instance::set_laws(GivenLaws laws) {
  if (!laws.logits.empty()) with_logits = laws;
  const Depends in_logits = logit_parts();
  if ((in_logits & on::kSource) == 0) source = std::move(laws.source_support);
  if ((in_logits & on::kEncoder) == 0) triple.q = std::move(laws.triple_support.q);
  if ((in_logits & on::kRouter) == 0) triple.r = std::move(laws.triple_support.r);
  if ((in_logits & on::kDecoder) == 0) triple.g = std::move(laws.triple_support.g);
}

const ShapedTable* Instance::logits_under(const std::string& key) const {
  return with_logits && with_logits->logits.contains(key) ? &with_logits->logits.at(key) : nullptr;
}

Depends Instance::logit_parts() const {
  if (!with_logits) return 0;
  Depends parts = 0;
  for (const auto& [key, table] : with_logits->logits)
    parts |= key == "q"   ? on::kEncoder
             : key == "r" ? on::kRouter
             : key == "g" ? on::kDecoder
                          : on::kSource;
  return parts;
}

Depends Instance::given_parts() const {
  const auto& [q, r, g] = triple_support();
  return (q ? on::kEncoder : 0) | (r ? on::kRouter : 0) | (g ? on::kDecoder : 0);
}

Depends with_origins(Depends parts, const Instance& instance) {
  if (instance.classes && (parts & ~on::kLatents) != 0) return on::kAll;
  return with_origins(parts, instance.given_parts());
}

bool can_price_logits(const Instance& instance) {
  const auto& [q, r, g] = instance.triple_support();
  return (r && r->cost) || (g && g->cost) ||
         std::ranges::all_of(instance.pricing.measures, &WeightedMeasure::is_convex);
}

}  // namespace exactinfo
