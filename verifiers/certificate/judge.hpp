#pragma once

// Whether what a certificate states follows from its instance and its evidence. Both functions
// throw InputError if it does not.

#include "lib/base/control.hpp"
#include "verifiers/certificate/certificate.hpp"

namespace exactinfo {

/// What the rules make of a certificate's instance and evidence.
struct Derivation {
  std::vector<Ruling> rulings;
  Recovery recovery;
  Evidence evidence;
};

/// Is shown each judgement on a single instance, while the facts behind it are at hand.
using Observer = std::function<void(const Judgement&, Facts&)>;

/// Applies the rules to the evidence, for the statements that the certificate lists.
Derivation derive(const Certificate& certificate, const Control& control,
                  const Observer& observe = nullptr);

/// Each verdict must be the derived one or `undecided`, each scope no wider, each pair of bounds
/// must contain the value, and each exact form must equal it.
void require_follows(const Certificate& certificate, const Derivation& derived);

/// The part of a stated value that does not follow, if any: "exact", "decimal", "lower" or "upper".
std::optional<std::string_view> false_part(const StatedValue& stated, const Real& value, Unit unit);

/// The formula of a claim or a crosscheck, as `to_text` prints it. A built-in statement has none.
std::optional<std::string> formula_of(const std::string& id, const Instance& instance);

}  // namespace exactinfo
