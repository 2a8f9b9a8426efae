// Compiles one condition of a problem: its residual, whether that is averaged, and its gradients.
#pragma once

#include "problem/system.h"

namespace ansatz::problem {

// The domain has its scope and its region.
void compile_condition(System& system, std::size_t condition, std::size_t domain,
                       core::Diagnostics& diagnostics);

}  // namespace ansatz::problem
