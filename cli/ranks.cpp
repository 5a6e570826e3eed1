#include "cli/ranks.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdlib>
#include <string_view>
#include <thread>

#include "lib/base/error.hpp"

#ifdef EXACTINFO_WITH_MPI
#include <mpi.h>
#endif

namespace exactinfo::cli {
namespace {

/// The value of the first of these environment variables that has one, or nothing.
std::string_view first_set(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != '\0') return value;
  }
  return {};
}

/// What a launcher says of this process, each part empty if it is not said. Slurm's variables come
/// last, since an MPI launcher may run inside one of its tasks.
struct Launch {
  std::string_view size = first_set({"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"});
  std::string_view rank =
      first_set({"OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMIX_RANK", "SLURM_PROCID"});
  bool offers_mpi = !first_set({"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "PMIX_RANK"}).empty();
};

/// Tasks that cannot talk would all write the same files. Where it is not certain that others run
/// this command, the first goes on, and any other refuses.
void require_sole_task(const Launch& launch, std::string_view remedy) {
  const bool is_first = launch.rank.empty() || launch.rank == "0";
  const bool has_other_ranks = launch.offers_mpi && !launch.size.empty();
  if (is_first && !has_other_ranks) return;
  throw InputError(
      fmt::format("this is one of several tasks, which would all write the same files; give each a "
                  "--shard I/N, or {}",
                  remedy));
}

#ifdef EXACTINFO_WITH_MPI

// MPI's default error handler ends the whole job, so no call here has a result to test.

void send_text(int rank, const std::string& text) {
  MPI_Send(text.data(), static_cast<int>(text.size()), MPI_BYTE, rank, 0, MPI_COMM_WORLD);
}

/// A blocking receive would spin, and take the core from a rank that has work.
std::string receive_text(int rank) {
  MPI_Status status;
  for (int has_come = 0; MPI_Iprobe(rank, 0, MPI_COMM_WORLD, &has_come, &status), has_come == 0;) {
    std::this_thread::sleep_for(std::chrono::microseconds(200));
  }
  int size = 0;
  MPI_Get_count(&status, MPI_BYTE, &size);
  std::string text(size, '\0');
  MPI_Recv(text.data(), size, MPI_BYTE, rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return text;
}

class MpiTeam final : public Team {
 public:
  MpiTeam() { MPI_Comm_size(MPI_COMM_WORLD, &ranks_); }
  MpiTeam(const MpiTeam&) = delete;
  MpiTeam& operator=(const MpiTeam&) = delete;
  ~MpiTeam() override {
    for (int rank = 1; rank < ranks_; ++rank) send_text(rank, "");
    MPI_Finalize();
  }
  std::size_t size() const override { return ranks_ - 1; }

 private:
  void send(std::size_t helper, const std::string& request) override {
    send_text(static_cast<int>(helper) + 1, request);
  }
  std::string receive(std::size_t helper) override {
    return receive_text(static_cast<int>(helper) + 1);
  }

  int ranks_ = 1;
};

/// Returns only in rank 0, and with no team if MPI finds no other rank.
std::unique_ptr<Team> join_mpi(unsigned threads) {
  int provided = 0;
  int rank = 0;
  int size = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  if (size == 1) {
    MPI_Finalize();
    return nullptr;
  }
  if (provided < MPI_THREAD_FUNNELED) {
    MPI_Finalize();
    throw InputError("this MPI allows no threads; give each task a --shard I/N instead");
  }
  if (rank == 0) return std::make_unique<MpiTeam>();
  serve_team(
      threads, [] { return receive_text(0); },
      [](const std::string& reply) { send_text(0, reply); });
  MPI_Finalize();
  std::exit(0);
}

#endif

}  // namespace

std::unique_ptr<Team> join_ranks([[maybe_unused]] unsigned threads) {
  const Launch launch;
  if (launch.size == "1") return nullptr;
#ifdef EXACTINFO_WITH_MPI
  // Starting MPI takes a good part of a second, so it is done only where a launcher offers it.
  if (auto team = launch.offers_mpi ? join_mpi(threads) : nullptr) return team;
  require_sole_task(launch, "use the launcher of the MPI that exactinfo was built with");
#else
  require_sole_task(launch, "install Open MPI and rebuild: this exactinfo was built without MPI");
#endif
  return nullptr;
}

}  // namespace exactinfo::cli
