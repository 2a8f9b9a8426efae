// An array as the values of a variable, with the samples along its first axis.
#pragma once

#include "data/samples.h"
#include "io/array.h"

namespace ansatz::data {

using SharedArray = std::shared_ptr<const io::Array>;

// With `channels_last`, samples of [h, w, c] are written as [c, h, w].
std::shared_ptr<const Values> array_values(SharedArray array, bool channels_last);

// The position of each sample's class, or NaN.
std::shared_ptr<const Values> label_values(std::vector<float> positions);

}  // namespace ansatz::data
