#pragma once

#include "verifiers/kernel/facts.hpp"
#include "verifiers/kernel/needs.hpp"

namespace exactinfo {

struct Statement {
  std::string_view id;
  Needs needs;
  Depends depends;
  void (*verify)(Facts&, Finding&);
  std::string_view says;
  /// A neighbour of the statement that looks true and is false.
  std::string_view beware = {};
};

/// The built-in statements, in the order in which they are reported.
std::span<const Statement> statements();

}  // namespace exactinfo
