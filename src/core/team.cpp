#include "core/team.h"

namespace ansatz::core {

Team& Team::alone() {
  static Team team;
  return team;
}

std::pair<std::size_t, std::size_t> Team::share(std::size_t count, std::size_t turn) const {
  const std::size_t place = (rank() + turn) % size();
  return {count * place / size(), count * (place + 1) / size()};
}

}  // namespace ansatz::core
