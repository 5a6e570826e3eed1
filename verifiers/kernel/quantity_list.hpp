#pragma once

#include <variant>
#include "verifiers/kernel/facts.hpp"
#include "verifiers/kernel/needs.hpp"

namespace exactinfo {

/// A name that expressions can use. lib/present/glossary.cpp defines each in words.
struct Quantity {
  using OfInstance = Real (*)(const Instance&);
  using OfFacts = Real (*)(Facts&);
  using OfEncoder = Real (*)(Profile&);
  struct OfTriple {
    /// Gives a value that the triple keeps, or else puts one in the scratch.
    const Real& (*exact)(Triple&, Real& scratch);
    Real (LogitTriple::*of_logits)();
    std::optional<PairQuantity> of_pair;  ///< Nothing if it depends on the encoder alone.
  };

  std::string_view name;
  Needs needs;
  Depends depends;
  std::variant<OfInstance, OfFacts, OfEncoder, OfTriple> compute;
};

std::span<const Quantity> quantities();

}  // namespace exactinfo
