// Optimisers move a free number of order 1 for each unknown, which starts at 0. Its image is the
// unknown's value, which therefore keeps within its bounds and changes in proportion to its size.
#pragma once

#include "problem/equations.h"

namespace ansatz::problem {

struct Image {
  double value = 0;
  double slope = 0;  // with respect to the free number
};

// Linear without bounds, exponential with one, and logistic with two.
Image image_of(const Unknown& unknown, double free);

}  // namespace ansatz::problem
