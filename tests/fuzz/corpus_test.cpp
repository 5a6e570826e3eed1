// Replays corpus/PARSER/: seeds for the fuzzer, and the shrunk inputs on which it found a fault.

#include <boost/test/unit_test.hpp>

#include "tests/fuzz/targets.hpp"
#include "tests/support/temp_folder.hpp"

namespace exactinfo::testing {

BOOST_AUTO_TEST_CASE(each_fuzzed_input_is_read_rightly_or_refused) {
  const std::string folder = source_path("tests/fuzz/corpus/");
  const auto names = files_under(folder);
  BOOST_REQUIRE(!names.empty());
  for (const auto& name : names) {
    BOOST_TEST_CONTEXT(name) {
      BOOST_CHECK_NO_THROW(exercise(name.substr(0, name.find('/')), read_file(folder + name)));
    }
  }
}

}  // namespace exactinfo::testing
