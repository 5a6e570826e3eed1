#include "lib/model/classes.hpp"

namespace exactinfo {
namespace {

std::vector<std::string> names(const std::vector<NamedTable>& listed,
                               const std::vector<InducedPairRequest>& induced) {
  std::vector<std::string> result;
  result.reserve(listed.size() + induced.size() + 1);
  for (const auto& member : listed) result.push_back(member.name);
  for (const auto& request : induced) result.push_back(request.name());
  return result;
}

}  // namespace

std::vector<std::string> Classes::encoder_names() const {
  auto result = names(encoders, {});
  result.emplace_back(kStrategyName);
  return result;
}

std::vector<std::string> Classes::router_names() const {
  return has_all_routers ? std::vector<std::string>() : names(routers, induced_pairs);
}

std::vector<std::string> Classes::decoder_names() const { return names(decoders, induced_pairs); }

bool fits_free_decoders(const Setting& setting, const Pricing& pricing) {
  const std::size_t edges =
      pricing.uses_graph() ? pricing.graph.edges(setting.inputs.size).size() : 0;
  return Integer(setting.inputs.size + edges) * setting.labels.size * setting.outputs.size <=
         1 << 21;
}

}  // namespace exactinfo
