// How the three figures of a noise follow from each other. Levels are 1 / precision apart, and the
// leakage is the chance that the noise moves a signal by more than half of that. Poisson noise
// grows with the signal, so its leakage is that of a signal of 1.
#pragma once

#include <optional>

#include "model/transform.h"

namespace ansatz::model {

// The magnitude is at least 0, the precision above 0, and the leakage between 0 and 1.
double noise_leakage(Transform::Kind noise, double magnitude, double precision);

// None if there is no such figure. The leakage of Poisson noise has steps, and where it steps over
// the one asked for, the result is on the side that leaks less.
std::optional<double> noise_magnitude(Transform::Kind noise, double precision, double leakage);
std::optional<double> noise_precision(Transform::Kind noise, double magnitude, double leakage);

}  // namespace ansatz::model
