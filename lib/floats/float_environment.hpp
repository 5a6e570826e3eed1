#pragma once

#include <cfenv>

namespace exactinfo {

/// While it lives, this thread rounds to nearest, keeps subnormals and traps nothing. Every error
/// bound assumes so, and a host program may have chosen otherwise.
class DefaultFloatEnvironment {
 public:
  DefaultFloatEnvironment() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
  }
  ~DefaultFloatEnvironment() { std::fesetenv(&saved_); }
  DefaultFloatEnvironment(const DefaultFloatEnvironment&) = delete;
  DefaultFloatEnvironment& operator=(const DefaultFloatEnvironment&) = delete;

 private:
  std::fenv_t saved_{};
};

}  // namespace exactinfo
