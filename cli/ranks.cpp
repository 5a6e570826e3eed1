#include "cli/ranks.hpp"

#include <cstdlib>
#include <thread>

#ifdef EXACTINFO_WITH_MPI
#include <mpi.h>
#endif

namespace exactinfo::cli {
namespace {

/// Starting MPI takes a good part of a second, so it is done only where a launcher says so.
bool has_other_ranks() {
  return std::ranges::any_of(std::array{"OMPI_COMM_WORLD_SIZE", "PMI_SIZE"},
                             [](const char* name) {
                               const char* size = std::getenv(name);
                               return size != nullptr && std::string_view(size) != "1";
                             }) ||
         (std::getenv("PMIX_RANK") != nullptr && std::getenv("OMPI_COMM_WORLD_SIZE") == nullptr);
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

#endif

}  // namespace

std::unique_ptr<Team> join_ranks([[maybe_unused]] unsigned threads) {
  if (!has_other_ranks()) return nullptr;
#ifdef EXACTINFO_WITH_MPI
  int provided = 0;
  int rank = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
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
#else
  throw InputError(
      "this exactinfo was built without MPI; install Open MPI and rebuild, or give each task a "
      "--shard I/N");
#endif
}

}  // namespace exactinfo::cli
