// Controllers that give more weight to the training points whose residual stays large.
#pragma once

#include "train/controller.h"

namespace ansatz::train {

core::Type attention_type();
core::Type self_adaptive_type();

}  // namespace ansatz::train
