#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "lib/engine/options.hpp"

namespace exactinfo::cli {

/// Shows long work on standard error while it lives: a bar on a terminal, and otherwise a line now
/// and then. Quick work shows nothing.
class ProgressBar {
 public:
  ProgressBar(std::string name, Options options);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// The options given, now reporting here.
  const Options& options() const { return options_; }

 private:
  void draw_until_done();

  std::string name_;
  Options options_;
  std::mutex mutex_;
  std::condition_variable wake_;
  bool done_ = false;
  std::string stage_ = "working";
  double fraction_ = 0;
  std::thread drawer_;
};

}  // namespace exactinfo::cli
