#include <boost/test/unit_test.hpp>
#include <iostream>

#include "tests/command/build_features.hpp"
#include "tests/command/samples.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

/// Boost reports a skipped test only at a log level that shows everything, so this says it too.
bool has_mpi(boost::unit_test::test_unit_id /*test*/) {
  const char* lack = nullptr;
  if (COMMAND_HAS_MPI == 0) {
    lack = "this build has no MPI";
  } else if (Process({"env", "mpirun", "--version"}, ".").finish().exit_code != 0) {
    lack = "there is no mpirun";
  }
  if (lack != nullptr) std::cout << "skipped command_ranks: " << lack << "\n";
  return lack == nullptr;
}

/// Four ranks on this machine, which use only shared memory and the loopback interface.
std::vector<std::string> four_ranks() {
  return {"env",
          "OMPI_ALLOW_RUN_AS_ROOT=1",
          "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1",
          "OMPI_MCA_plm=isolated",
          "OMPI_MCA_pml=ob1",
          "OMPI_MCA_btl=self,vader",
          "OMPI_MCA_btl_vader_single_copy_mechanism=none",  // containers forbid the default
          "OMPI_MCA_oob_tcp_if_include=lo",
          "mpirun",
          "--oversubscribe",
          "--host",
          "localhost:4",
          "-n",
          "4"};
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_ranks, Workspace)

BOOST_AUTO_TEST_CASE(four_ranks_write_the_files_of_one_thread,
                     *boost::unit_test::precondition(has_mpi)) {
  write("cases/grid.yaml", read_file(example("sweep")));
  write("cases/random.yaml", random_triples(1500));
  write("cases/single.yaml", two_tasks());
  BOOST_TEST(exits(run({"verify", "cases", "--threads", "1", "--out", "alone"}), kPassed));

  const Outcome outcome =
      start({"verify", "cases", "--threads", "1", "--out", "ranks", "--json"}, four_ranks())
          .finish();
  BOOST_TEST_REQUIRE(exits(outcome, kPassed));
  // Ranks that each worked alone would print four documents.
  BOOST_TEST(printed_cases(outcome).size() == 3U);
  const auto names = files_under(path("alone"));
  BOOST_TEST_REQUIRE(files_under(path("ranks")) == names, boost::test_tools::per_element());
  for (const auto& name : names)
    BOOST_CHECK_MESSAGE(read("ranks/" + name) == read("alone/" + name), name << " differs");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
