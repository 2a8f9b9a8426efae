// Points and weights for the mean of a smooth function over a region.
#pragma once

#include "geometry/region.h"

namespace ansatz::problem {

struct Quadrature {
  geometry::Points points;
  std::vector<double> shares;  // by point; they add up to 1
  double measure = 0;          // as geometry::measure(), but as precise as the rule
};

// Gauss-Legendre products on curves, whole faces and boxes, and on the slices of other interiors.
// Where those would not converge or would take too many points, a Sobol net. It has about
// `least_points` points if that is more than it would choose. Throws InputError.
Quadrature quadrature_of(const geometry::Region& region, std::int64_t least_points = 0);

}  // namespace ansatz::problem
