// The one way in which work is spread over threads.
#pragma once

#include <cstddef>
#include <functional>

namespace ansatz::core {

constexpr int max_threads = 1024;

// The cores that this process may use.
int available_threads();

// Calls task(index, worker) for each index below `count`. Workers are numbered below `threads`, and
// take indices as they become free: a result may depend on its index, but never on its worker.
// A task must not throw.
void parallel_for(std::size_t count, int threads,
                  const std::function<void(std::size_t index, int worker)>& task);

}  // namespace ansatz::core
