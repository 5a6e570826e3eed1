#pragma once

#include "lib/case/case.hpp"
#include "lib/engine/options.hpp"
#include "lib/explain/conclusions.hpp"
#include "lib/resources/limits.hpp"
#include "verifiers/kernel/agenda.hpp"

namespace exactinfo {

/// The `expect` entries of a case, compiled before any work starts so that a slip costs nothing.
class Expectations {
 public:
  Expectations(const Case& input, const Agenda& agenda, Names& names);

  /// The unmet expectations, and each result that needs one and has none: a refutation, or a
  /// statement or a claim that was left undecided, undefined or untested.
  std::vector<Failure> failures(const Conclusions& conclusions, Facts& facts, Limits& limits) const;
  bool asks_for_causes() const;

 private:
  struct ExpectedVerdict {
    Verdict verdict;
    Place place;
  };
  /// Whether an expectation is met, and what came.
  using Test = std::function<std::pair<Truth, std::string>(const Conclusions&, Facts&)>;

  static Test compile_test(const Expectation& expectation, Names& names);
  Test compile_count(const Expectation& expectation, const Agenda& agenda) const;

  std::optional<Failure> judge(std::size_t index, const Conclusions& conclusions) const;
  std::string fault_of_claim(std::size_t index, const Conclusions& conclusions) const;
  bool expects_count(const std::string& counted) const;

  const Case& input_;
  std::map<std::string, ExpectedVerdict> verdicts_;
  std::vector<std::pair<const Expectation*, Test>> values_;
};

}  // namespace exactinfo
