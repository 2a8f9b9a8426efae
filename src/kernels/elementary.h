// The functions that only formulas use. They see one feature at a time, so they are left to the
// standard library, and are compiled once for all instruction sets.
#pragma once

#include "kernels/tile.h"

namespace ansatz::kernels {

// As PointwiseKernels::activate, for exp and the functions after it. T is float or double.
template <class T>
void activate_elementary(const TileShape& shape, std::size_t features, Activation function,
                         const T* z, T* y, T* table);

}  // namespace ansatz::kernels
