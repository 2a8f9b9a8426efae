// Causal weights (Wang, Sankaran and Perdikaris, 2024): a time counts once those before it are
// learnt.
#pragma once

#include "train/controller.h"

namespace ansatz::train {

core::Type causal_type();

}  // namespace ansatz::train
