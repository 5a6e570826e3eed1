#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace exactinfo {

/// Input or usage that the user must correct. The message gives the cause and the remedy.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Where something was written. Line 0 means that it did not come from a line of a file.
struct Place {
  std::string file;
  int line = 0;

  /// Throws an InputError that reads `file:line: cause`.
  [[noreturn]] void fail(std::string_view cause) const;
  std::string text() const;
};

/// Throws InputError for evidence that does not prove what it is there to prove.
inline void require_of_evidence(bool premise, std::string_view cause) {
  if (!premise) throw InputError("invalid evidence: " + std::string(cause));
}

/// "; did you mean 'x'?" for the known word nearest to `word`, or nothing if none is near.
std::string suggestion(std::string_view word, const std::vector<std::string>& known);

/// User text for a message: in quotes, shortened, and with control characters made visible.
std::string in_quotes(std::string_view text);

/// The text with each control character written as an escape, so that it cannot drive a terminal.
std::string printable(std::string_view text);

}  // namespace exactinfo
