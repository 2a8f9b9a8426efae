// The instruction sets among which the kernels choose at run time.
#pragma once

#include <string>
#include <vector>

namespace ansatz::kernels {

// Those that this build has and this processor runs, best first.
std::vector<std::string> available_targets();

// The one in use: the best, unless use_target() chose another.
std::string current_target();

// For tests and benchmarks. No kernel may be running, and executors made before keep the old one.
void use_target(const std::string& name);

}  // namespace ansatz::kernels
