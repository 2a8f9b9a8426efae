// Builds into a network what the problem wants to hold whatever the weights: its exact conditions
// and its periodicity. The system must be free of errors.
#pragma once

#include "model/network.h"
#include "problem/system.h"

namespace ansatz::run {

// Puts a formula node, "exact", before each output node whose fields have exact conditions, in
// place of those from an earlier call. A condition that cannot be exact is reported at
// "problem.conditions.N.exact". A faulty graph comes back as it is, for model::lower() to report.
model::Graph with_exact_conditions(model::Graph graph, const problem::System& system,
                                   core::Diagnostics& diagnostics);

// Puts a periodic node after each input node, or after the scale node that is all it feeds. The
// graph comes back as it is if it has such a node, is periodic without one, or would be faulty
// with.
model::Graph with_periodic_inputs(model::Graph graph, const problem::System& system);

// Reports at "model" if, with random weights, a field or its slope differs between the two ends of
// a periodic coordinate.
void check_periodic(const model::Network& network, const problem::System& system,
                    core::Diagnostics& diagnostics);

}  // namespace ansatz::run
