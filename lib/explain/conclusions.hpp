#pragma once

#include "lib/explain/cause.hpp"
#include "lib/explain/finding.hpp"
#include "lib/model/family.hpp"
#include "verifiers/kernel/agenda.hpp"

namespace exactinfo {

/// A finding under the id of its statement.
struct Result {
  std::string id;
  Finding finding;
  /// In a sweep, the number of instances by Verdict.
  std::optional<std::array<Integer, 4>> counts = std::nullopt;
};

/// All that a certificate states, and all that a reader is told beside it.
struct Conclusions {
  std::vector<Result> results;
  Recovery recovery;
  Evidence evidence;
  std::vector<Cause> causes = {};           ///< Why recovery fails, if it does.
  std::optional<std::string> caution = {};  ///< What a reader of the answer must not miss.
  /// With free decoders: the `loss` of the case's own triple, `excess_loss` and a distance.
  std::vector<NamedValue> own_triple = {};
};

/// Runs the work on each statement in turn. It returns false if it broke that work off, which
/// leaves the statement undecided.
using Attempt = std::function<bool(const std::function<void()>&)>;

/// Judges and explains each check of the agenda.
Conclusions examine(const Agenda& agenda, Facts& facts, const Attempt& attempt);
/// The same for an instance that has one check, by plain walks.
Finding examine_alone(const Instance& instance);

/// Explains the rulings on a family by the instances that its evidence names.
Conclusions explain_sweep(const Family& family, std::vector<Ruling> rulings,
                          SweepEvidence evidence);
/// Makes those rulings first.
Conclusions conclude_sweep(const Family& family, SweepEvidence evidence);

}  // namespace exactinfo
