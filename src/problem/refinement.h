// Training points chosen by the residual of the network that a loss has loaded. Nothing here
// changes the loss, and everything may throw Interrupted.
#pragma once

#include "problem/loss.h"

namespace ansatz::problem {

// Points, with the weighted sum of the squared residuals at each.
struct Scored {
  PointSet set;
  std::vector<double> squares;

  [[nodiscard]] double mean() const;
};

Scored score(Loss& loss, std::size_t domain, PointSet set);

// Fresh points among which `count` can be picked.
Scored candidates(Loss& loss, std::size_t domain, std::size_t count, double horizon);

// Appends `count` of them, with chances in proportion to the residual's size.
void pick_by_residual(const Scored& from, std::size_t count, const core::Random& random,
                      PointSet& to);

// `count` new points of a movable domain, a share `focus` of them picked by the residual (RAD: Wu,
// Zhu, Tan, Kartha and Lu, 2023).
PointSet focused_points(Loss& loss, std::size_t domain, std::size_t count, double focus,
                        double horizon);

// The training points, and the `count` candidates with the largest residual (RAR: Lu, Meng, Mao and
// Karniadakis, 2021).
PointSet refined_points(Loss& loss, std::size_t domain, std::size_t count);

// The training points whose residual is above its mean, and fresh ones in place of the rest (R3:
// Daw, Bu, Wang, Perdikaris and Karpatne, 2023).
PointSet retained_points(Loss& loss, std::size_t domain);

// Moves points of an interior toward the ends of each coordinate, as Chebyshev's lie, where they
// then stay in the domain. Errors gather at edges and corners, beyond the last even point.
void crowd_edges(const System& system, std::size_t domain, double horizon, PointSet& set);

}  // namespace ansatz::problem
