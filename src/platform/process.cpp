#include "platform/process.h"

#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <string_view>

namespace ansatz::platform {

double available_memory() {
  rlimit limit{};
  getrlimit(RLIMIT_AS, &limit);
  return std::min(static_cast<double>(limit.rlim_cur),
                  static_cast<double>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE));
}

void prefer_huge_pages(void* start, std::size_t bytes) {
  madvise(start, bytes, MADV_HUGEPAGE);
}

// On Linux a nice value belongs to a thread.
void give_way() {
  setpriority(PRIO_PROCESS, 0, 10);
}

void on_stop_request(void (*stop)(int)) {
  std::signal(SIGINT, stop);
  std::signal(SIGTERM, stop);
  // Under nohup, a hang-up stays ignored.
  if (std::signal(SIGHUP, stop) == SIG_IGN) {
    std::signal(SIGHUP, SIG_IGN);
  }
  // A reader that goes away, as `head` does, must not cost the run.
  std::signal(SIGPIPE, SIG_IGN);
}

Terminal terminal() {
  const char* const kind = std::getenv("TERM");
  Terminal found{::isatty(STDERR_FILENO) == 1 && kind != nullptr &&
                 std::string_view(kind) != "dumb"};
  winsize size{};
  ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
  if (size.ws_col > 0 && size.ws_row > 0) {
    found.rows = size.ws_row;
    found.columns = size.ws_col;
  }
  return found;
}

}  // namespace ansatz::platform
