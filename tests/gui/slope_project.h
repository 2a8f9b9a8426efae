// A project that trains in a moment.
#pragma once

#include "project/project.h"

namespace ansatz::gui {

// u' = k with u(0) = 0 and u(1) = 2, on 40 points of which 28 train: u = 2t and k = 2.
project::Project slope_project(std::int64_t epochs);
constexpr std::int64_t endless_epochs = 1'000'000'000;

}  // namespace ansatz::gui
