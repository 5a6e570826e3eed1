#pragma once

#include "lib/engine/options.hpp"
#include "lib/evidence/conclusions.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

struct Checked {
  /// Why the certificate is not accepted; nothing if it is valid.
  std::optional<Failure> failure;
  std::string path;
  /// Both are meaningful only if it is valid.
  Instance instance;
  Conclusions conclusions;
};

/// Derives a certificate again from its instance and its evidence, with no search, and accepts it
/// only if that gives the same document. `path` names it in messages.
Checked check(std::string_view certificate, const std::string& path, const Options& options = {});

/// How a certificate's instance differs from a case's, if it does.
std::optional<std::string> instance_difference(const Instance& certified, const Instance& expected);

}  // namespace exactinfo
