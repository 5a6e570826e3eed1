// libFuzzer's entry. tools/fuzz builds and runs it.

#include <cstdlib>

#include "tests/fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const char* const parser = std::getenv("EXACTINFO_FUZZ");
  exactinfo::testing::exercise(parser != nullptr ? parser : "case", {data, size});
  return 0;
}
