#include "lib/engine/catalogue.hpp"

#include "verifiers/kernel/quantity_list.hpp"
#include "verifiers/statements/statement_list.hpp"

namespace exactinfo {

std::vector<CatalogueSection> catalogue() {
  CatalogueSection proved{"statements", {}};
  for (const auto& statement : statements())
    proved.entries.push_back({statement.id, statement.says, statement.beware});

  CatalogueSection named{
      "quantities",
      {{"H(A,B|C)", "the entropy of variables: X, Y, Z, S, or those of a joint law"},
       {"I(A;B|C)", "mutual information"},
       {"VI(A;B|C)", "H(A|B,C) + H(B|A,C)"},
       {"H(P)", "the entropy of one of the 'tables'; for many rows, their mean"},
       {"KL(P||Q)", "relative entropy"},
       {"CE(P||Q)", "cross-entropy"},
       {"JS(P||Q)", "the mean of KL(P||M) and KL(Q||M), where M = (P + Q)/2"}}};
  for (const auto& quantity : quantities())
    named.entries.push_back({quantity.name, quantity.definition});

  CatalogueSection measures{"measures", {}};
  for (std::size_t i = 0; i < kMeasureNames.size(); ++i) {
    measures.entries.push_back({kMeasureNames[i], measure(static_cast<MeasureKind>(i)).definition});
  }
  return {proved, named, measures};
}

}  // namespace exactinfo
