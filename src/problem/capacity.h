// A network that grows during training has all its units from the start, but some are asleep:
// nothing reads them, and their weights do not move. Waking them leaves the function as it was.
#pragma once

#include <span>
#include <vector>

#include "model/network.h"

namespace ansatz::problem {

// The parameters that move, ascending, while a `share` of each hidden layer's units is awake. A
// hidden layer is a dense one with an activation that only other dense layers read.
std::vector<std::size_t> awake_parameters(const model::Network& network, double share);

// Clears the weights that read the sleeping units, and scales the others to keep their variance.
void put_to_sleep(const model::Network& network, double share, std::span<double> parameters);

// Other first parameters. Those of the layers that read the inputs are multiplied by `frequency`.
std::vector<double> redrawn_parameters(const model::Network& network, double frequency,
                                       const core::Random& random);

}  // namespace ansatz::problem
