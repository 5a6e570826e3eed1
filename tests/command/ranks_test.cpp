#include <boost/test/unit_test.hpp>
#include <filesystem>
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

/// Runs the command as a launcher would, by its environment variables alone.
struct Launched : Workspace {
  using Variables = std::vector<std::string>;

  Outcome verify(Variables variables, const std::vector<std::string>& options = {}) const {
    write("cases/single.yaml", two_tasks());
    std::vector<std::string> arguments{"verify", "cases", "--out", "out"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    variables.insert(variables.begin(), "env");
    return start(arguments, variables).finish();
  }
};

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

// A build with MPI would look for the launcher that some of these variables name.
BOOST_FIXTURE_TEST_SUITE(command_launchers, Launched)

BOOST_AUTO_TEST_CASE(a_single_task_runs) {
  std::vector<Variables> launches{
      {"OMPI_COMM_WORLD_SIZE=1", "PMIX_RANK=0", "SLURM_STEP_NUM_TASKS=4", "SLURM_PROCID=2"},
      {"PMI_SIZE=1", "PMI_RANK=0"},
      {"SLURM_STEP_NUM_TASKS=1", "PMIX_RANK=0"},
      {"SLURM_NTASKS=4", "SLURM_PROCID=0"},
      {"PMI_SIZE="}};
  if (COMMAND_HAS_MPI == 0) launches.push_back({"PMIX_RANK=0"});
  for (const auto& launch : launches) BOOST_TEST(exits(verify(launch), kPassed));
}

BOOST_AUTO_TEST_CASE(one_of_several_tasks_that_cannot_talk_needs_a_shard) {
  std::vector<Variables> launches{{"SLURM_STEP_NUM_TASKS=4", "SLURM_PROCID=1"}};
  if (COMMAND_HAS_MPI == 0) {
    launches.push_back({"PMIX_RANK=1"});
    launches.push_back({"OMPI_COMM_WORLD_SIZE=2", "OMPI_COMM_WORLD_RANK=0"});
    launches.push_back({"PMI_SIZE=2", "PMI_RANK=0"});
    launches.push_back({"SLURM_STEP_NUM_TASKS=2", "PMIX_RANK=0"});
  }
  for (const auto& launch : launches) {
    const Outcome outcome = verify(launch);
    BOOST_TEST(exits(outcome, kBadInput));
    BOOST_TEST(mentions(outcome.err, "--shard I/N"));
  }
  BOOST_TEST(!std::filesystem::exists(path("out")));
  for (const auto& launch : launches)
    BOOST_TEST(exits(verify(launch, {"--shard", "1/2"}), kPassed));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
