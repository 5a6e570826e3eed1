#pragma once

#include <variant>
#include "verifiers/kernel/facts.hpp"

namespace exactinfo {

/// A number or a condition that the built-in statements use, and that the language cannot say. It
/// is about the member in focus, if there is one.
struct Term {
  using Compute = Real (*)(Facts&);
  using Decide = Truth (*)(Facts&);

  std::string_view name;
  Depends depends;
  std::variant<Compute, Decide> compute;
};

/// Null if there is none of this name.
const Term* find_term(std::string_view name);

}  // namespace exactinfo
