// What a multi-label model makes of rows.
#pragma once

#include <variant>

#include "multilabel/ranking.h"
#include "run/evaluation.h"

namespace ansatz::run {

// A split, or files: sparse text, or dense features and then their labels.
using LabelledRows = std::variant<data::Part, std::span<const std::filesystem::path>>;

// Ranks the `top` labels of each row. Throws InputError if there is no row, and Error if stopped.
Evaluation rank_labels(const Solution& solution, const LabelledRows& rows, std::size_t top,
                       const Watch& watch);

// Those of the test split are "P@1" and so on, and the others "validation_P@1".
core::Named<double> label_metrics(const Job& job, data::Part part,
                                  const multilabel::Ranking& ranking,
                                  const multilabel::Lists& truth, std::size_t first,
                                  std::size_t count);

}  // namespace ansatz::run
