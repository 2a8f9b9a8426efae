// What all labels' solvers share, and only read.
#pragma once

#include <memory>

#include "multilabel/block.h"
#include "multilabel/costs.h"
#include "multilabel/weights_file.h"

namespace ansatz::multilabel {

struct Setup {
  // `rows` are encoded. Throws InputError.
  Setup(const Problem& stated, const Encoding& encoding, Rows rows,
        const std::filesystem::path& folder, std::int64_t seed);

  Problem problem;
  const kernels::LaneKernels& kernels;
  Matrix matrix;
  Matrix columns;  // its transpose, under an L1 penalty
  Lists label_rows;
  std::vector<Cost> costs;
  std::vector<float> squared_norms;  // of the rows, without the bias
  double mean_squared_norm = 0;
  Block column_sums;  // the same in every lane
  bool dual = false;  // the method to begin with
  Start start = Start::zero;
  std::unique_ptr<WeightsFile> earlier;
  std::vector<std::vector<std::uint32_t>> orders;  // in which sweeps take the rows or columns
};

ModelShape shape_of(const Problem& problem, const Encoding& encoding);

// Throws InputError if the model to start from does not fit.
void check_start_model(const Problem& problem, const Encoding& encoding,
                       const std::filesystem::path& folder);

// What one thread needs at most.
std::size_t workspace_bytes(const Encoding& encoding);

}  // namespace ansatz::multilabel
