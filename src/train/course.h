// The decisions of the adaptive controller, apart from the work of carrying them out.
#pragma once

#include <cmath>
#include <cstdint>

#include "core/archive.h"

namespace ansatz::train {

// Measured before each draw.
struct Standing {
  double trained = 0;         // the loss on the training points
  double fresh = 0;           // and on new ones
  double relative = 0;        // the worst residual over the size of its terms, measurements aside
  double measured_share = 0;  // of the training loss, that of tables
  double measured_relative = 0;  // and their worst residual over the size of its terms
  double room = 1;               // the most by which the points may grow
};

// What does not change during a run.
struct Charter {
  std::size_t inputs = 1;
  double first_horizon = 1;
  std::int64_t restarts = 0;
  std::int64_t patience = 20;
};

enum class Move {
  stay,
  widen,    // wake more units
  advance,  // take in more of the time span; the weights are good up to the old horizon
  retreat,  // go back to the weights of the last advance, and take in less
  relax,    // lower the weight of measurements
  restart,  // try other first weights
  settle,   // go on with the best of the attempts
  finish,
};

struct Course {
  double width = 1;    // the share of each hidden layer that is awake
  double points = 1;   // the growing domains' counts, over their first ones
  double horizon = 1;  // the share of the time span in training
  double reached = 0;  // the share that was learnt before
  bool marching = false;
  double table_factor = 1;         // on the weights of the conditions on tables
  std::int64_t draws = 0;          // in this attempt
  std::int64_t retreats = 0;       // in a row
  std::int64_t attempts = 0;       // that were given up
  double best_attempt = HUGE_VAL;  // the least relative residual at which one was
  // The loss on fresh points when it last fell enough, and the draws since.
  double mark = HUGE_VAL;
  std::int64_t waited = 0;
  std::int64_t overfitted = 0;  // draws in a row

  Move steer(const Standing& standing, const Charter& charter);

  // A first, rough solution would drive them to wherever they excuse it.
  [[nodiscard]] bool holds_unknowns() const { return draws < 5; }

  void sync(core::Archive archive);

 private:
  Move choose(const Standing& standing, const Charter& charter);
  Move fall_back();
  Move give_up_attempt(const Standing& standing, const Charter& charter);
  void widen();
};

}  // namespace ansatz::train
