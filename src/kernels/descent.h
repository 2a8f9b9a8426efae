// The updates of the first-order optimisers, each in one pass over its vectors. All vectors are as
// long as the point, and no result depends on the threads.
#pragma once

#include <span>

namespace ansatz::kernels {

struct Descent {
  std::span<double> point;
  std::span<const double> gradient;
  double length = 0;  // the learning rate
  int threads = 1;
};

// v ← momentum v + g, then a step of -length v, or with `nesterov` -length (g + momentum v).
struct MomentumUpdate {
  std::span<double> velocity;
  double momentum = 0;
  bool nesterov = false;
};

// m ← beta1 m + (1 - beta1) g and v ← beta2 v + (1 - beta2) g², then the point is multiplied by
// `shrink`, and takes a step of -length m / (√(unbias v) + epsilon).
struct AdamUpdate {
  std::span<double> mean;
  std::span<double> square;
  std::span<double> largest;  // if not empty, the largest v so far, which the step takes for v
  double beta1 = 0;
  double beta2 = 0;
  double unbias = 1;
  double epsilon = 0;
  double shrink = 1;
};

// s ← keep s + take g², then a step of -length g / (√s + epsilon).
struct RootUpdate {
  std::span<double> square;
  std::span<double> velocity;  // if not empty, the steps add up in it as under MomentumUpdate
  double keep = 1;
  double take = 1;
  double epsilon = 0;
  double momentum = 0;
};

// s ← rho s + (1 - rho) g², d = g √((u + epsilon) / (s + epsilon)), u ← rho u + (1 - rho) d², then
// a step of -length d.
struct AdadeltaUpdate {
  std::span<double> square;
  std::span<double> step_square;
  double rho = 0;
  double epsilon = 0;
};

void descend(const Descent& descent, const MomentumUpdate& update);
void descend(const Descent& descent, const AdamUpdate& update);
void descend(const Descent& descent, const RootUpdate& update);
void descend(const Descent& descent, const AdadeltaUpdate& update);

}  // namespace ansatz::kernels
