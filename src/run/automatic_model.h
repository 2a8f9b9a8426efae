// The network that the recipe chooses.
#pragma once

#include "model/graph.h"
#include "problem/system.h"

namespace ansatz::run {

struct AutomaticModel {
  model::Graph graph;
  double first_width = 1;  // the share of its units with which training should start
};

// Of about that many parameters. Every sampler of the system is spelled out.
AutomaticModel automatic_model(const problem::System& system, double parameters);

}  // namespace ansatz::run
