#include "verifiers/decoders/minorant.hpp"

#include "lib/base/cancellation.hpp"

namespace exactinfo {

void take_dual(Minorant<Enclosing>& minorant, const BoxDual& dual, const FreeProgramme& programme,
               int bits) {
  const DualLayout& at = programme.layout;
  const std::span entries = dual.entries;
  require_of_evidence(entries.size() == at.size, "a dual point has the wrong length");
  heed_cancellation(10 * entries.size());
  const Integer& nu = entries[DualLayout::kOfDistance];
  const Integer& gamma = entries[DualLayout::kOfMaxCost];
  require_of_evidence(nu.sign() >= 0 && gamma.sign() >= 0, "a multiplier is negative");
  require_of_evidence(
      (nu.is_zero() || at.strata < at.shares) && (gamma.is_zero() || programme.max_cost),
      "a multiplier is of a constraint that is not there");
  for (std::size_t i = at.strata; i < at.shares; ++i)
    require_of_evidence(entries[i].sign() > 0, "a weight for the distance is not positive");
  const Integer one = shifted(1, dual.bits);
  for (std::size_t i = at.router_edges; i < at.tangent; ++i)
    require_of_evidence(abs(entries[i]) <= one, "the multiplier of an edge is out of range");

  const Enclosure unit = Enclosure::scaled(1, -dual.bits, bits);
  std::vector<Enclosure> values;
  values.reserve(entries.size());
  for (const Integer& entry : entries) values.push_back(Enclosure::scaled(entry, 0, bits) * unit);
  require_of_evidence(minorant.take(values), "theta + tau, or phi + rho, is not positive");
}

}  // namespace exactinfo
