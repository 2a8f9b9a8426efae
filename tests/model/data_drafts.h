// Nodes tried alone on data of some shape.
#pragma once

#include "drafts.h"

namespace ansatz::model {

using Shapes = std::vector<std::vector<int>>;

// The node is the first of the graph. It reads one input of each shape, and its last output,
// flattened, is the network's.
Lowered lower_on_data(const Node& node, const Shapes& inputs);

// The first primitive of that operation. Throws if the network is absent or has none.
const Primitive& primitive_of(const Lowered& lowered, Operation operation);

}  // namespace ansatz::model
