#pragma once

#include "lib/explain/cause.hpp"
#include "lib/information/law.hpp"

namespace exactinfo {

/// A floating-point result that is wrong.
struct Mismatch {
  double got;
  double truth;
  FloatType type;
  Unit unit;
  /// If the truth is one divergence of tables and nothing more: which, and of what rows.
  std::optional<Divergence> kind;
  std::vector<Law> p;
  std::vector<Law> q;
};

/// The first common mistake under which a recomputation gives the same number. It is a guess, made
/// in plain floating point, and no verdict rests on it.
std::optional<Cause> likely_fault(const Mismatch& mismatch);

}  // namespace exactinfo
