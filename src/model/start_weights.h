// Starting weights from a safetensors file, matched by name and shape.
#pragma once

#include "model/faults.h"
#include "model/network.h"

namespace ansatz::model {

// Sets Tensor::start where the file matches, and reports the rest at "model.weights".
void start_from_file(Network& network, const std::filesystem::path& file, Faults& faults);

}  // namespace ansatz::model
