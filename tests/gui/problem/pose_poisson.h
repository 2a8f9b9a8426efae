// Poses Poisson's equation on the unit square with mouse and keyboard alone.
#pragma once

namespace ansatz::gui {

class ProblemPage;

// The page shows an empty project, and it and its inspector are visible. The domains are "inside"
// and "walls", the conditions "poisson" and "walls", and the solution is -sin(pi*x)*sin(pi*y).
// Throws std::runtime_error if a control is missing.
void pose_poisson(ProblemPage& page);

}  // namespace ansatz::gui
