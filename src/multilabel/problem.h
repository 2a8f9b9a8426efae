// A multi-label problem as the user states it: sparse rows, and a linear classifier for each label.
// It may be an invalid draft.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/schema.h"

namespace ansatz::multilabel {

constexpr std::size_t most_features = std::size_t{1} << 25;
constexpr std::size_t most_labels = std::size_t{1} << 24;

enum class Transform { none, log, sqrt };
std::vector<core::Choice> choices_of(Transform);

enum class Loss { squared_hinge, logistic, huber_hinge };
std::vector<core::Choice> choices_of(Loss);

enum class Penalty { l2, l1, elastic_net };
std::vector<core::Choice> choices_of(Penalty);

enum class Weighting { equal, propensity, propensity_negatives, file };
std::vector<core::Choice> choices_of(Weighting);

// What is minimised for each label, and which weights are kept.
struct Classifier {
  Loss loss = Loss::squared_hinge;
  double cost = 1;
  Penalty penalty = Penalty::l2;
  double l1_share = 0.5;
  Weighting weighting = Weighting::equal;
  std::string weighting_file;
  double propensity_a = 0.55;
  double propensity_b = 1.5;
  double cull_below = 0.01;
  std::optional<double> cull_loss;

  // The penalty is l1() |w|₁ + (1 - l1()) |w|²/2.
  [[nodiscard]] double l1() const;

  bool operator==(const Classifier&) const = default;
  static const core::Properties& properties();
};

enum class Method { automatic, dual, newton };
std::vector<core::Choice> choices_of(Method);

enum class Start { automatic, zero, mean_separating, model };
std::vector<core::Choice> choices_of(Start);

struct Solver {
  Method method = Method::automatic;
  Start start = Start::automatic;
  std::string start_model;
  double tolerance = 1e-3;
  std::int64_t iterations = 1000;
  std::int64_t first_label = 0;
  std::optional<std::int64_t> label_count;
  bool operator==(const Solver&) const = default;
  static const core::Properties& properties();
};

struct Problem {
  std::string train;
  std::string test;
  std::string train_features;
  std::string test_features;
  Transform transform = Transform::none;
  std::optional<std::int64_t> hash_features;
  bool tf_idf = false;
  bool normalize_rows = true;
  bool bias = true;
  Classifier classifier;
  Solver solver;

  // Also the empty ones.
  std::vector<std::string*> file_names();

  bool operator==(const Problem&) const = default;
  static const core::Properties& properties();
};

// Reports, below "problem", the settings that do not go together.
void check_problem(const Problem& problem, core::Diagnostics& diagnostics);

}  // namespace ansatz::multilabel
