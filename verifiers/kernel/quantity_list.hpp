#pragma once

#include "verifiers/kernel/facts.hpp"
#include "verifiers/kernel/needs.hpp"

namespace exactinfo {

/// A name that expressions can use. Exactly one of the functions is set.
struct Quantity {
  std::string_view name;
  Needs needs;
  Depends depends;
  std::string_view definition;
  Real (*of_subject)(Facts&) = nullptr;
  Real (*of_triple)(Triple&) = nullptr;
  Real (*of_encoder)(Profile&) = nullptr;
  /// In place of `of_triple`, where a table that it depends on holds logits.
  Real (LogitTriple::*of_logits)() = nullptr;
};

std::span<const Quantity> quantities();

}  // namespace exactinfo
