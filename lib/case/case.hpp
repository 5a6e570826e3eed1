#pragma once

#include "lib/model/instance.hpp"

namespace exactinfo {

/// One entry of `expect`: a statement's id and its verdict, or an expression and its value.
struct Expectation {
  SourceText subject;
  SourceText expected;
};

/// A case file: an instance, and what its author expects of it.
struct Case {
  std::string path;
  Instance instance;
  std::vector<Expectation> expectations;
  std::map<std::string, Place> keys;  ///< Where each top-level key stands.
  std::vector<std::string> notes;     ///< What the reader did that the user should know.
};

}  // namespace exactinfo
