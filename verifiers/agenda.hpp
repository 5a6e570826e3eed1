#pragma once

#include "lib/evidence/conclusions.hpp"
#include "verifiers/names.hpp"
#include "verifiers/subject.hpp"

namespace exactinfo {

/// One thing to check: a built-in statement or a claim.
struct Check {
  std::string id;
  std::function<void(Subject&, Finding&)> verify;
  Depends depends;
};

/// What an instance asks to have checked. It follows from the instance alone.
struct Agenda {
  /// Throws InputError if the instance names something that does not exist or lacks its data.
  Agenda(const Instance& instance, Names& names);

  /// Throws InputError at `place`, saying why `id` is not among the checks.
  [[noreturn]] void fail_for_absent(const std::string& id, const Place& place) const;

  std::vector<Check> checks;
  std::vector<Skipped> skipped;
  Needs needed = 0;  ///< By the built-in statements among the checks.
};

/// Runs the work on a statement, by its name among the evidence's `abandoned`. It returns false if
/// it skipped that work or broke it off, which leaves the statement undecided.
using Attempt = std::function<bool(const std::string&, const std::function<void()>&)>;
constexpr std::string_view kAbandonedStatement = "statement ";

Conclusions examine(const Agenda& agenda, Subject& subject, const Attempt& attempt);

}  // namespace exactinfo
