#pragma once

#include "lib/engine/options.hpp"
#include "lib/explain/conclusions.hpp"
#include "lib/model/family.hpp"

namespace exactinfo::cli {

/// The files that a sweep keeps beside its certificate: its progress, and its counterexamples.
class SweepFiles {
 public:
  /// `stem` is the certificate's path without `.json` and without a shard.
  SweepFiles(std::string stem, const Family& family, const std::optional<Shard>& shard);

  /// ".shard-2-of-4", or nothing.
  static std::string suffix(const std::optional<Shard>& shard);

  /// The options, set to resume from the progress and the partial certificates of this very family,
  /// and to save progress. They refer to this object.
  Options resuming(Options options) const;
  /// Removes the progress of a finished sweep.
  void tidy(const Conclusions& conclusions) const;
  /// Writes each counterexample as a case, and returns the paths.
  std::vector<std::string> write_counterexamples(const Conclusions& conclusions) const;

 private:
  std::string stem_;
  std::string own_stem_;
  std::string progress_;
  const Family& family_;
};

}  // namespace exactinfo::cli
