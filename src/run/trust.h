// Whether a trained model meets its conditions at points that it never trained on.
#pragma once

#include "problem/loss.h"
#include "run/folder.h"
#include "train/observer.h"

namespace ansatz::run {

// Sets the summary's verdict, and adds the metrics "relative_residual/CONDITION" and their worst,
// "relative_residual". The loss has the snapshot loaded. May throw problem::Interrupted.
void judge(problem::Loss& loss, const train::Snapshot& snapshot, Summary& summary);

}  // namespace ansatz::run
