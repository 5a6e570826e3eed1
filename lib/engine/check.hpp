#pragma once

#include "lib/engine/options.hpp"
#include "lib/explain/conclusions.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

struct Checked {
  /// Why the certificate is not accepted; nothing if it is valid.
  std::optional<Failure> failure;
  std::string path;
  /// Both are meaningful only if it is valid.
  Instance instance;
  Conclusions conclusions;
  bool is_of_older_format = false;
};

/// Accepts a certificate, of any released format, only if all that it states follows from its
/// instance and its evidence. It does no search. `path` names it in messages.
Checked check(std::string_view certificate, const std::string& path, const Options& options = {});

/// How a certificate's instance differs from a case's, if it does.
std::optional<std::string> instance_difference(const Instance& certified, const Instance& expected);

}  // namespace exactinfo
