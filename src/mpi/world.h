// The team that mpirun or srun has started.
#pragma once

#include <functional>
#include <memory>

#include "core/team.h"

namespace ansatz::mpi {

// How a process ends: its exit status, and what it has to say.
struct Fate {
  int status = 0;
  std::string message;
};

class World : public core::Team {
 public:
  // The cores of this machine that fall to this process.
  [[nodiscard]] virtual int threads() const;

  // Each process calls it once, wherever it ends; the others' next exchange then throws Deserted.
  // All get the status of the first that has failed, and that one alone keeps its message.
  virtual Fate conclude(Fate own) { return own; }
};

// A team of one, unless a launcher has started this process among others. Then all take the newest
// instruction set that all have, since they must round alike. `stop_asked` is polled in every
// exchange. Throws InputError if there are others, and this build has no MPI.
std::unique_ptr<World> join_world(const std::function<bool()>& stop_asked);

}  // namespace ansatz::mpi
