// Counts that follow Poisson's distribution.
#pragma once

#include <cstdint>

#include "core/random.h"

namespace ansatz::engine::batch {

// The count at `position`, which is below 2⁴⁸. A mean that is not finite comes back as it is.
double poisson_count(double mean, const core::Random& random, std::uint64_t position);

}  // namespace ansatz::engine::batch
