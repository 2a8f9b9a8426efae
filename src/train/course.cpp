#include "train/course.h"

#include <algorithm>
#include <utility>

#include "geometry/sampler.h"
#include "problem/term_sizes.h"

namespace ansatz::train {
namespace {

constexpr double growth = 1.25;  // of the width or the points, at one time
constexpr double least_table_factor = 1e-4;
constexpr double least_advance = 0.01;
// Normal equations lose half the digits, so residuals fall little below the root of the precision.
constexpr double floor_residual = 3e-8;

// The relative residual at which a window of time counts as learnt.
double learnt_residual(std::size_t inputs) {
  return inputs == 1 ? 1e-5 : inputs == 2 ? 1e-3 : 3e-3;
}

}  // namespace

Move Course::steer(const Standing& standing, const Charter& charter) {
  ++draws;
  overfitted = standing.fresh > 3 * standing.trained ? overfitted + 1 : 0;
  if (overfitted == 3) {
    points *= std::clamp(standing.room, 1.0, growth);
    overfitted = 0;
  }
  // While there is room to grow, a slow gain is reason enough to use it.
  if (standing.fresh < mark / (width == 1 && horizon == 1 ? 1.25 : 2)) {
    mark = standing.fresh;
    waited = 0;
  } else {
    ++waited;
  }
  const Move move = choose(standing, charter);
  if (move != Move::stay) {
    mark = HUGE_VAL;
    waited = 0;
  }
  return move;
}

Move Course::choose(const Standing& standing, const Charter& charter) {
  const bool poor = standing.relative > problem::poor_residual(charter.inputs);
  const bool stalled = waited >= (poor ? 6 : 4);
  if (horizon < 1 && (standing.relative < learnt_residual(charter.inputs) || (stalled && !poor))) {
    reached = std::exchange(horizon, std::min(1.0, horizon + 1.5 * (horizon - reached)));
    retreats = 0;
    return Move::advance;
  }
  if (!stalled) {
    return Move::stay;
  }
  // What is left of the measurements is their noise, and the equations must not bend to it.
  if (standing.measured_share > 0.8 && standing.measured_relative < problem::poor_measurement &&
      table_factor > least_table_factor) {
    table_factor /= 30;
    return Move::relax;
  }
  if (poor && marching) {
    return fall_back();
  }
  // Corners and jumps leave a poor residual too, and other weights would not help there.
  const bool lost = standing.relative > 4 * problem::poor_residual(charter.inputs);
  if ((lost || attempts > 0) && poor && charter.restarts > 0 && attempts <= charter.restarts) {
    return give_up_attempt(standing, charter);
  }
  if (standing.relative < floor_residual) {
    return Move::finish;
  }
  if (width < 1) {
    widen();
    return Move::widen;
  }
  return waited >= (poor ? 5 : 1) * charter.patience ? Move::finish : Move::stay;
}

Move Course::fall_back() {
  ++retreats;
  // No window is short enough for data that jump, as at the corner of a cold rod with a hot end.
  if (reached == 0 ? retreats > 2 : horizon - reached < least_advance) {
    marching = false;
    reached = std::exchange(horizon, 1.0);
    return Move::advance;
  }
  if (reached > 0 && retreats > 1) {
    widen();
  }
  horizon = (reached + horizon) / 2;
  return Move::retreat;
}

Move Course::give_up_attempt(const Standing& standing, const Charter& charter) {
  best_attempt = std::min(best_attempt, standing.relative);
  if (attempts++ == charter.restarts) {
    return Move::settle;
  }
  // Marching is tried again only if it got anywhere.
  marching = reached > charter.first_horizon;
  horizon = marching ? charter.first_horizon : 1;
  reached = 0;
  retreats = 0;
  draws = 0;
  table_factor = 1;
  return Move::restart;
}

void Course::widen() {
  width = width * growth > 0.93 ? 1 : width * growth;
}

void Course::sync(core::Archive archive) {
  archive.sync_within("width", width, 0, 1);
  archive.sync_within("points", points, 1, geometry::max_points);
  archive.sync_within("horizon", horizon, 0, 1);
  archive.sync_within("reached", reached, 0, 1);
  archive.sync("marching", marching);
  archive.sync_within("table_factor", table_factor, 0, 1);
  archive.sync("draws", draws);
  archive.sync("retreats", retreats);
  archive.sync("attempts", attempts);
  archive.sync("best_attempt", best_attempt);
  archive.sync("mark", mark);
  archive.sync("waited", waited);
  archive.sync("overfitted", overfitted);
}

}  // namespace ansatz::train
