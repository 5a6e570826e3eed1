#include <boost/test/unit_test.hpp>

#include "tests/support/command.hpp"

namespace exactinfo::testing {

BOOST_FIXTURE_TEST_SUITE(command_tasks, Workspace)

BOOST_AUTO_TEST_CASE(the_stored_tasks_are_what_their_generators_write) {
  const std::string folder = source_path("cases/tasks/");
  BOOST_REQUIRE(
      exits(Process({"python3", "-B", folder + "generate.py", "."}, path()).finish(), kPassed));
  auto stored = files_under(folder);
  std::erase_if(stored, [](const std::string& name) { return !name.ends_with(".yaml"); });
  BOOST_TEST(stored.size() == 3U);
  BOOST_TEST(files_under(path()) == stored, boost::test_tools::per_element());
  for (const auto& name : stored) BOOST_TEST(read(name) == read_file(folder + name));
  BOOST_TEST(exits(run({"verify", "."}), kPassed));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
