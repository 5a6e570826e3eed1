#pragma once

#include "lib/engine/options.hpp"
#include "lib/explain/conclusions.hpp"

namespace exactinfo::cli {

/// The outcome of a run as JUnit XML, with a suite for each file.
class JUnit {
 public:
  /// With an empty path, nothing is written.
  explicit JUnit(std::string path);

  void add(const std::string& suite, const std::string& name,
           const std::optional<Failure>& failure);

  /// A test for each statement, skipped if it is vacuous; and one for each other failure.
  void add(const std::string& suite, const std::vector<Result>& results,
           std::span<const Failure> failures);

  void write() const;

 private:
  struct Test {
    std::string name;
    std::optional<Failure> failure;
    std::string why_skipped;
  };

  std::string path_;
  std::vector<std::pair<std::string, std::vector<Test>>> suites_;
};

}  // namespace exactinfo::cli
