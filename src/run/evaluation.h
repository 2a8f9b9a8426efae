// How a model that was trained on data does on a split or a file, sample by sample.
#pragma once

#include "multilabel/sparse.h"
#include "run/solution.h"

namespace ansatz::run {

constexpr std::size_t most_pairs = 5000;
constexpr std::size_t most_misses = 50;
constexpr std::size_t evaluated_top = 10;

struct TargetEvaluation {
  std::string name;
  std::vector<std::string> classes;                 // empty for numbers
  std::vector<std::vector<std::size_t>> confusion;  // [actual][predicted]
  // An even choice of the numbers, in the user's units.
  std::vector<double> actual;
  std::vector<double> predicted;
};

struct Miss {
  core::Text place;
  double loss = 0;
  std::vector<double> inputs;  // an encoded row
  // By target, a number or a class in words; empty for an array.
  std::vector<std::string> actual;
  std::vector<std::string> predicted;
};

struct Evaluation {
  std::size_t rows = 0;
  core::Named<double> metrics;
  std::vector<TargetEvaluation> targets;
  std::vector<Miss> worst;  // the highest loss first
  // In place of those two for a multi-label model: each row's best labels, and its true ones.
  multilabel::Matrix ranking;
  multilabel::Lists truth;
};

// Both throw InputError if there is no sample, and Error if they are stopped.
Evaluation evaluate(const Solution& solution, data::Part part, const Watch& watch);
// The paths are those of data::load_like(), or of LabelledRows.
Evaluation evaluate(const Solution& solution, std::span<const std::filesystem::path> paths,
                    const Watch& watch);

}  // namespace ansatz::run
