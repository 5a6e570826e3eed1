#include "verifiers/statements/statements.hpp"

namespace exactinfo {

/// Conditioning on X can only lower each of the two entropies.
void distance_order(Triple& triple, Finding& finding) {
  const Real& weak = finding.show("d_weak", triple.d_weak());
  const Real& strong = finding.show("d_strong", triple.d_strong());
  const Real of_z = finding.show("I(Z;X|S)", triple.information(kZ, kX, kS));
  const Real of_s = finding.show("I(S;X|Z)", triple.information(kS, kX, kZ));
  finding.conclude(at_most(0, weak), "0 <= d_weak");
  finding.conclude_at_most(weak, strong, "d_weak <= d_strong");
  finding.conclude(equal(strong - weak, of_z + of_s), "d_strong - d_weak = I(Z;X|S) + I(S;X|Z)");
}

}  // namespace exactinfo
