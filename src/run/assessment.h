// What is said of a trained model: its losses on held-out points, its errors, its predictions.
// Every function may throw problem::Interrupted.
#pragma once

#include "problem/loss.h"
#include "run/solution.h"

namespace ansatz::run {

problem::Compute compute_for(const Job& job, int threads, std::function<bool()> interrupt = {},
                             core::Team& team = core::Team::alone());

// One that Stop interrupts. The watch must outlive it.
problem::Compute watched_compute(const Job& job, const Watch& watch);

// The bar that a pass over the part shows.
train::Phase phase_of(data::Part part);

core::InputError empty_part(data::Part part);

// The job must outlive it.
problem::Loss loss_of(const Job& job, problem::Compute compute);

class Assessment {
 public:
  // Loads the solution into the loss. All arguments must outlive it.
  Assessment(const Solution& solution, problem::Loss& loss, train::Observer& observer);

  // No condition has a point if the part is empty.
  problem::Sums sums(data::Part part);

  // "PART_loss" and "PART_loss/CONDITION".
  void add_losses(data::Part part, const problem::Sums& sums, core::Named<double>& metrics) const;

  // "relative_l2_error" and "max_error" against the reference and the exact formulas, over all
  // fields that have one, and with "/FIELD" for each if there are several.
  void add_errors(core::Named<double>& metrics) const;

  // The coordinates and the fields on the predict split.
  [[nodiscard]] io::Table predict_split() const;

 private:
  const Solution& solution_;
  problem::Loss& loss_;
  train::Observer& observer_;
};

// Appends the coordinates and the fields at them to the table's columns, as one predict pass.
void predict_rows(const Solution& solution, const std::vector<std::vector<double>>& coordinates,
                  const train::Pass& pass, train::Observer& observer,
                  const problem::Compute& compute, io::Table& table);

// With the names of the coordinates and the fields, and no rows.
io::Table empty_predictions(const Job& job);

}  // namespace ansatz::run
