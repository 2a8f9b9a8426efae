// The "layers × width" network, fitted to a problem.
#pragma once

#include "project/project.h"

namespace ansatz::gui {

// Its last layer is as wide as the outputs. Coordinates are scaled to [-1, 1], and the samples of a
// problem on data are flattened first and given their shape at the end, if they have one.
model::Graph plain_network(model::PlainNetwork plain, const project::Project& project,
                           const model::Signature& signature);

}  // namespace ansatz::gui
