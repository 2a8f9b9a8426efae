// The "training" part of a project. What is left unset is chosen by the recipe.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "data/split.h"
#include "optim/optimizer.h"
#include "optim/schedule.h"
#include "train/controller.h"

namespace ansatz::train {

enum class Precision { float32, float64 };
std::vector<core::Choice> choices_of(Precision);

// Ends at the first of its budgets to run out, or when its optimiser can gain no more.
struct Stage {
  optim::Optimizer optimizer;
  std::optional<optim::Schedule> schedule;
  std::optional<std::int64_t> epochs;
  std::optional<std::int64_t> steps;
  std::optional<double> seconds;
  bool operator==(const Stage&) const = default;
  static const core::Properties& properties();
};

enum class Unit { steps, epochs };
std::vector<core::Choice> choices_of(Unit);

struct Validation {
  std::optional<std::int64_t> every;  // 0 turns it off
  Unit unit = Unit::epochs;
  bool sanity_check = true;
  bool operator==(const Validation&) const = default;
  static const core::Properties& properties();
};

struct BarOptions {
  std::int64_t refresh_rate = 1;  // batches between updates; 0 turns the bars off
  bool keep_epochs = false;
  bool operator==(const BarOptions&) const = default;
  static const core::Properties& properties();
};

enum class Checkpoint { last, best };
std::vector<core::Choice> choices_of(Checkpoint);

struct Settings {
  std::optional<Precision> precision;
  data::Split split;
  std::optional<std::int64_t> batch_size;  // none: full batch
  bool shuffle = true;
  std::optional<std::vector<Stage>> stages;
  std::optional<std::vector<Controller>> controllers;
  Validation validation;
  std::optional<std::int64_t> log_every;  // steps
  std::optional<double> seconds;          // the time limit
  std::int64_t seed = 0;
  std::optional<Checkpoint> result;  // the weights that are tested, used and exported
  BarOptions bars;
  bool operator==(const Settings&) const = default;
  static const core::Properties& properties();
};

// Reports, below "training", what the limits of single numbers do not catch.
void check_settings(const Settings& settings, core::Diagnostics& diagnostics);

}  // namespace ansatz::train
