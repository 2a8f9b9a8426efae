#include "core/parallel.h"

#include <omp.h>

#include <algorithm>

namespace ansatz::core {

int available_threads() {
  return std::min(omp_get_num_procs(), max_threads);
}

void parallel_for(std::size_t count, int threads,
                  const std::function<void(std::size_t, int)>& task) {
  if (threads <= 1 || count <= 1) {
    for (std::size_t index = 0; index < count; ++index) {
      task(index, 0);
    }
    return;
  }
#pragma omp parallel for schedule(dynamic) num_threads(threads)
  for (std::size_t index = 0; index < count; ++index) {
    task(index, omp_get_thread_num());
  }
}

}  // namespace ansatz::core
