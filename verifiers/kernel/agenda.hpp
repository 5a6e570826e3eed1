#pragma once

#include "verifiers/kernel/conclusions.hpp"
#include "verifiers/kernel/facts.hpp"
#include "verifiers/kernel/names.hpp"

namespace exactinfo {

/// One thing to check: a built-in statement or a claim.
struct Check {
  std::string id;
  std::function<void(Facts&, Finding&)> verify;
  Depends depends;
};

/// What an instance asks to have checked. It follows from the instance alone.
struct Agenda {
  /// Throws InputError if the instance names something that does not exist or lacks its data.
  Agenda(const Instance& instance, Names& names);

  /// Throws InputError at `place`, saying why `id` is not among the checks.
  [[noreturn]] void fail_for_absent(const std::string& id, const Place& place) const;

  std::vector<std::string> ids() const;

  std::vector<Check> checks;
  std::vector<Skipped> skipped;
  Needs needed = 0;  ///< By the built-in statements among the checks.
};

/// Runs the work on each statement in turn. It returns false if it skipped that work or broke it
/// off, which leaves the statement undecided.
using Attempt = std::function<bool(const std::function<void()>&)>;

Conclusions examine(const Agenda& agenda, Facts& facts, const Attempt& attempt);

}  // namespace exactinfo
