#pragma once

#include <span>
#include <string>
#include <vector>
#include "verifiers/kernel/needs.hpp"

namespace exactinfo {

/// One line of a built-in statement. statements.txt says what each kind does.
struct Step {
  enum class Kind : std::uint8_t {
    let,
    show,
    assume,
    conclude,
    bound,
    require,
    covers,
    each,
    explain
  };
  Kind kind;
  std::string name;  ///< Of a value, a population, a class or a cue.
  std::string formula;
  std::string words;  ///< How a reader is told of the clause.
  std::string guard;  ///< The condition after `if`.
};

struct Statement {
  std::string id;
  Needs needs = 0;
  std::vector<Step> steps = {};
  std::string says = {};
  std::string beware = {};  ///< A neighbour of the statement that looks true and is false.
};

/// Reads text in the form of statements.txt.
std::vector<Statement> parse_statements(std::string_view text);
/// The built-in statements, in the order in which they are reported.
std::span<const Statement> statements();

}  // namespace exactinfo
