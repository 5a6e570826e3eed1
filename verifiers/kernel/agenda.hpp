#pragma once

#include "verifiers/kernel/facts.hpp"
#include "verifiers/kernel/names.hpp"

namespace exactinfo {

/// One thing to check: a built-in statement or a claim.
struct Check {
  std::string id;
  std::function<void(Facts&, Judgement&)> judge;
  Depends depends;
};

/// A statement that is not checked, and the key that it lacks.
struct Skipped {
  std::string id;
  std::string needs;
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

/// An instance with its agenda, and its facts as plain walks find them. It refers to its arguments.
struct Examination {
  Examination(const Instance& instance, const Control& control,
              const CacheKeys& cache_keys = CacheKeys::fixed())
      : names(instance),
        agenda(instance, names),
        facts(instance, control, plain_walks, cache_keys) {}

  Judgement judge(std::size_t check, Judgement::Detail detail, InequalityWatch* watch = nullptr) {
    Judgement judgement(detail, watch);
    agenda.checks.at(check).judge(facts, judgement);
    return judgement;
  }

  Names names;
  Agenda agenda;
  Prover plain_walks;
  Facts facts;
};

}  // namespace exactinfo
