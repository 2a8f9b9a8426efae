// Fits the means, deviations and fills of an encoding.
#pragma once

#include "data/samples.h"

namespace ansatz::data {

// `training` holds positions among the rows of the first file. Throws InputError.
void fit_scaling(Samples& samples, const SourceKind& source,
                 std::span<const std::uint32_t> training);

}  // namespace ansatz::data
