#pragma once

#include "verifiers/kernel/cause.hpp"
#include "verifiers/kernel/evidence.hpp"
#include "verifiers/kernel/finding.hpp"

namespace exactinfo {

/// A finding under the id of its statement.
struct Result {
  std::string id;
  Finding finding;
  /// In a sweep, the number of instances by Verdict.
  std::optional<std::array<Integer, 4>> counts = std::nullopt;
};

/// A statement that was not checked, and the key that it lacks.
struct Skipped {
  std::string id;
  std::string needs;
};

/// Whether every minimiser of the loss is good; unknown if that was not asked or not settled.
struct Recovery {
  Truth truth = Truth::unknown();
  std::optional<Population> among = std::nullopt;  ///< Latents or encoders.
};

/// All that a certificate states.
struct Conclusions {
  std::vector<Result> results;
  Recovery recovery;
  Evidence evidence;
  // Not part of the certificate.
  std::vector<Cause> causes;           ///< Why recovery fails, if it does.
  std::optional<std::string> caution;  ///< What a reader of the answer must not miss.
};

}  // namespace exactinfo
