#include "optim/clipping.h"

#include <algorithm>
#include <cmath>

#include "kernels/vector.h"

namespace ansatz::optim {
namespace {

void scale_entries(std::span<double> gradient, double factor) {
  for (double& entry : gradient) {
    entry *= factor;
  }
}

}  // namespace

void FirstOrder::clip(std::span<double> gradient) const {
  double square = clip_norm ? kernels::dot(gradient, gradient) : 0;
  if (clip_norm && std::sqrt(square) > *clip_norm) {
    // The squares of an exploding gradient overflow long before it does.
    if (std::isinf(square)) {
      scale_entries(gradient, 0x1p-600);
      square = kernels::dot(gradient, gradient);
    }
    scale_entries(gradient, *clip_norm / std::sqrt(square));
  }
  if (clip_value) {
    for (double& entry : gradient) {
      entry = std::clamp(entry, -*clip_value, *clip_value);
    }
  }
}

}  // namespace ansatz::optim
