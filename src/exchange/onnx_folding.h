// What ONNX operators do to shapes and constants. Exporters compute the arguments of Reshape and
// Slice in the graph itself. Each function throws Unsupported.
#pragma once

#include <optional>

#include "exchange/onnx_file.h"

namespace ansatz::exchange {

// The output of an operator whose inputs are all constant; none if it is not one that exporters
// use on shapes and weights.
std::optional<OnnxConstant> fold(const OnnxOperator& op, const OnnxConstants& constants);

// The shape that Squeeze or Unsqueeze makes of `shape`.
Extents squeezed(const OnnxOperator& op, Extents shape, const OnnxConstants& constants);

// The shape that Reshape makes of `shape`, given the wanted extents with their 0 and -1.
Extents reshaped(const Extents& shape, const std::vector<double>& wanted);

// What Slice keeps of one axis. It must keep all of the others. An extent of 0 is the batch's.
struct Cut {
  int axis = 0;
  int first = 0;
  int end = 0;
};
Cut cut_of(const OnnxOperator& op, const Extents& shape, const OnnxConstants& constants);

// The values, taken as a matrix of that many rows, column by column.
std::vector<double> transposed(std::span<const double> values, std::size_t rows);

// The constant's values, repeated to fill `shape` as NumPy would.
std::vector<double> broadcast(const OnnxConstant& constant, const Extents& shape);

}  // namespace ansatz::exchange
