// A rough first solution, from which the automatic model takes each field's level and size. It is a
// linear fit on random features, takes some milliseconds, and does not depend on the seed.
#pragma once

#include "model/graph.h"
#include "problem/system.h"

namespace ansatz::run {

// A field lies within about offset ± factor.
struct FieldUnits {
  std::vector<double> offset;
  std::vector<double> factor;
};

// `inputs` gives the scaling and periods of the coordinates. Every sampler is spelled out.
FieldUnits estimate_units(const problem::System& system, const model::PlainNetwork& inputs);

}  // namespace ansatz::run
