#pragma once

#include "lib/engine/options.hpp"
#include "verifiers/agenda.hpp"

namespace exactinfo {

/// The `expect` entries of a case, compiled before any work starts so that a slip costs nothing.
class Expectations {
 public:
  Expectations(const Case& input, const Agenda& agenda, Names& names);

  std::vector<Failure> failures(const Conclusions& conclusions, Subject& subject) const;

 private:
  struct ExpectedVerdict {
    Verdict verdict;
    Place place;
  };
  /// Whether an expectation is met, and what came.
  using Test = std::function<std::pair<Truth, std::string>(const Conclusions&, Subject&)>;

  static Test compile_test(const Expectation& expectation, Names& names);
  Test compile_count(const Expectation& expectation, const Agenda& agenda) const;

  const Case& input_;
  std::map<std::string, ExpectedVerdict> verdicts_;
  std::vector<std::pair<const Expectation*, Test>> values_;
};

}  // namespace exactinfo
