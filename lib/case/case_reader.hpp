#pragma once

#include "lib/case/case.hpp"
#include "lib/document/tree.hpp"

namespace exactinfo {

constexpr std::size_t kCaseVersion = 1;

/// `KEY=VALUE`, each replacing a scalar key of a case.
using Overrides = std::vector<std::string>;

/// These throw InputError for anything that is not a valid case.
Case read_case(Tree document, const std::string& path, const Overrides& overrides = {});
/// A case's document, with the numbers of the table files that it names. Unlike `read_case`, it
/// also refuses a valid case that may have been meant another way.
class CaseFile {
 public:
  explicit CaseFile(const std::string& path);
  CaseFile(Tree document, std::string path);

  Case read(const Overrides& overrides = {}) const& { return CaseFile(*this).read(overrides); }
  Case read(const Overrides& overrides = {}) &&;

 private:
  Tree document_;
  std::string path_;
  std::vector<std::string> notes_;
};
Case load_case(const std::string& path, const Overrides& overrides = {});

}  // namespace exactinfo
