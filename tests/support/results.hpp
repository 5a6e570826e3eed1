#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/command.hpp"

// What `--json` prints, as plain data, which spares most tests the JSON library's compile time.
// The readers throw if a documented key is missing or has the wrong type.

namespace exactinfo::testing {

inline constexpr std::array kTripleStatements = {
    "induced-law", "elbo-decomposition", "soft-score",     "gap-zero",
    "max-info",    "marginal-fidelity",  "distance-order", "distance-zero"};

inline constexpr std::array kLatentStatements = {
    "hard-factorization", "hard-elbo",      "relabel-invariance", "budget-interval",
    "penalized-recovery", "slope-interval", "hard-elbo-recovery", "weak-only"};

inline constexpr std::array kProfiledStatements = {"profile-identity", "profiled-recovery",
                                                   "fidelity-limit", "zero-gap"};

inline constexpr std::array kSampleStatements = {"uniform-deviation", "sample-bound",
                                                 "class-bounds", "observed-sample"};

struct PrintedValue {
  std::optional<std::string> exact;
  std::optional<std::string> decimal;
  std::string lower;
  std::string upper;
};

struct PrintedStatement {
  std::string verdict;
  std::map<std::string, PrintedValue> values;
  std::string reason;
  std::string method;
  std::string witness;                ///< As JSON text, or empty.
  std::map<std::string, int> counts;  ///< By verdict, in a sweep.
};

struct PrintedCause {
  std::string sentence;
  std::string witness;  ///< As JSON text, or empty.
  std::string remedy;   ///< Or empty.
};

struct PrintedCase {
  std::string path;
  std::string certificate;
  int instances = 0;
  std::string recovered;  ///< "true", "false" or "null".
  std::vector<std::string> failures;
  std::vector<std::string> counterexamples;
  std::map<std::string, std::string> skipped;  ///< What each id needs, as JSON text.
  std::map<std::string, PrintedStatement> statements;
  std::map<std::string, PrintedCause> causes;

  /// The statement's verdict, or "absent".
  [[nodiscard]] std::string verdict(const std::string& id) const;
};

/// The output of `verify --json`.
std::vector<PrintedCase> printed_cases(const Outcome& outcome);
PrintedCase printed_case(const Outcome& outcome);

/// The output of `eval --json`, by expression.
std::map<std::string, PrintedValue> printed_values(const Outcome& outcome);

}  // namespace exactinfo::testing
