#include "lib/engine/catalogue.hpp"

#include "lib/present/glossary.hpp"
#include "verifiers/kernel/quantity_list.hpp"
#include "verifiers/statements/statement.hpp"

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
    named.entries.push_back({quantity.name, definition_of(quantity.name)});

  CatalogueSection measures{"measures", {}};
  for (const std::string_view name : kMeasureNames)
    measures.entries.push_back({name, definition_of(name)});
  return {proved, named, measures};
}

}  // namespace exactinfo
