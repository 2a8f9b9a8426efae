#include "core/machine.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

namespace ansatz::core {

double available_memory() {
  rlimit limit{};
  getrlimit(RLIMIT_AS, &limit);
  return std::min(static_cast<double>(limit.rlim_cur),
                  static_cast<double>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE));
}

// On Linux a nice value belongs to a thread.
void give_way() {
  setpriority(PRIO_PROCESS, 0, 10);
}

}  // namespace ansatz::core
