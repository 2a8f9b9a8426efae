#include "mpi/world.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <thread>

#include "core/diagnostic.h"
#include "core/parallel.h"
#include "kernels/targets.h"

#ifdef ANSATZ_WITH_MPI
#include <mpi.h>
#endif

namespace ansatz::mpi {
namespace {

#ifdef ANSATZ_WITH_MPI

class MpiWorld final : public World {
 public:
  explicit MpiWorld(std::function<bool()> stop_asked) : stop_asked_(std::move(stop_asked)) {
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &size_);
    MPI_Comm machine = MPI_COMM_NULL;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &neighbours_);
    MPI_Comm_free(&machine);

    // Each list runs from the newest down to the same oldest.
    const std::vector<std::string> targets = kernels::available_targets();
    auto common = static_cast<int>(targets.size());
    MPI_Allreduce(MPI_IN_PLACE, &common, 1, MPI_INT, MPI_MIN, MPI_COMM_WORLD);
    kernels::use_target(targets[targets.size() - common]);
    origin_ = MPI_Wtime();
  }
  MpiWorld(const MpiWorld&) = delete;
  MpiWorld& operator=(const MpiWorld&) = delete;
  ~MpiWorld() override { MPI_Finalize(); }

  [[nodiscard]] int rank() const override { return rank_; }
  [[nodiscard]] int size() const override { return size_; }
  [[nodiscard]] double seconds() const override { return seconds_; }
  [[nodiscard]] bool stopped() const override { return stopped_; }

  [[nodiscard]] int threads() const override {
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    return std::clamp(cores / neighbours_, 1, core::available_threads());
  }

  void sum(std::span<double> values) override {
    meet_all();
    constexpr std::size_t most = std::size_t{1} << 27;  // MPI counts in int
    for (std::size_t first = 0; first < values.size(); first += most) {
      MPI_Allreduce(MPI_IN_PLACE, &values[first],
                    static_cast<int>(std::min(most, values.size() - first)), MPI_DOUBLE, MPI_SUM,
                    MPI_COMM_WORLD);
    }
  }

  std::vector<std::string> gather(const std::string& bytes) override {
    std::vector<double> sizes(size_);
    sizes[rank_] = static_cast<double>(bytes.size());
    sum(sizes);
    constexpr std::size_t most = std::size_t{1} << 30;
    for (std::size_t first = 0; !leads() && first < bytes.size(); first += most) {
      MPI_Send(&bytes[first], static_cast<int>(std::min(most, bytes.size() - first)), MPI_BYTE, 0,
               0, MPI_COMM_WORLD);
    }
    std::vector<std::string> all;
    for (int other = 1; leads() && other < size_; ++other) {
      std::string& theirs = all.emplace_back(static_cast<std::size_t>(sizes[other]), '\0');
      for (std::size_t first = 0; first < theirs.size(); first += most) {
        MPI_Recv(&theirs[first], static_cast<int>(std::min(most, theirs.size() - first)), MPI_BYTE,
                 other, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      }
    }
    return all;
  }

  Fate conclude(Fate own) override {
    if (!ended_) {
      meet(true);
    }
    // One that was deserted fails without a message, and comes after those that know why.
    int speaker = own.status == 0 ? 2 * size_ : own.message.empty() ? size_ + rank_ : rank_;
    MPI_Allreduce(MPI_IN_PLACE, &speaker, 1, MPI_INT, MPI_MIN, MPI_COMM_WORLD);
    speaker %= size_;
    MPI_Bcast(&own.status, 1, MPI_INT, speaker, MPI_COMM_WORLD);
    return {own.status, speaker == rank_ ? own.message : ""};
  }

 private:
  // Every exchange opens with this one, which a process that ends can join without knowing what
  // the others are about to send.
  void meet(bool ending) {
    std::array news{MPI_Wtime() - origin_, stop_asked_() ? 1.0 : 0.0, ending ? 1.0 : 0.0};
    MPI_Allreduce(MPI_IN_PLACE, news.data(), news.size(), MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
    seconds_ = news[0];
    stopped_ = news[1] > 0;
    ended_ = news[2] > 0;
  }

  void meet_all() {
    meet(false);
    if (ended_) {
      throw core::Deserted();
    }
  }

  std::function<bool()> stop_asked_;
  int rank_ = 0;
  int size_ = 1;
  int neighbours_ = 1;  // on this machine, with this process
  double origin_ = 0;
  double seconds_ = 0;
  bool stopped_ = false;
  bool ended_ = false;
};

#endif

}  // namespace

int World::threads() const {
  return core::available_threads();
}

std::unique_ptr<World> join_world([[maybe_unused]] const std::function<bool()>& stop_asked) {
#ifdef ANSATZ_WITH_MPI
  // Open MPI's mpirun sets the first, and so does srun --mpi=pmix. MPICH's launcher sets the
  // second.
  if (std::getenv("PMIX_RANK") != nullptr || std::getenv("PMI_RANK") != nullptr) {
    return std::make_unique<MpiWorld>(stop_asked);
  }
#else
  if (const char* size = std::getenv("OMPI_COMM_WORLD_SIZE");
      size != nullptr && std::atoi(size) > 1) {
    throw core::InputError(
        core::tr("this build has no MPI; start it without mpirun, or build it with Open MPI"));
  }
#endif
  return std::make_unique<World>();
}

}  // namespace ansatz::mpi
