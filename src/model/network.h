// A checked graph, lowered to the few primitives that the engine runs and the exports write.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/random.h"
#include "kernels/activation.h"
#include "model/graph.h"

namespace ansatz::model {

enum class Operation {
  input,        // the Signature's inputs, in order
  dense,        // weight * operand + bias
  activation,   // elementwise
  add,          // two operands of equal width
  multiply,     // two operands of equal width
  concatenate,  // any number of operands
  slice,        // `width` features of the operand, from `first`
  scale,        // factor[i] * operand[i] + offset[i]
};

struct Primitive {
  Operation operation = Operation::input;
  std::string node;           // the id of the node that it comes from
  std::vector<int> operands;  // earlier primitives
  int width = 0;
  int weight = -1;  // dense: a tensor of shape [width, operand's width]
  int bias = -1;    // dense: a tensor of shape [width], or -1; trainable if the weight is
  kernels::Activation activation = kernels::Activation::tanh;
  int first = 0;
  std::vector<double> factor;
  std::vector<double> offset;
  int ordinal = 0;  // scale: how many of its node's primitives before it are scales too
};

// How a tensor starts.
enum class Fill {
  zeros,
  normal,       // independent, with mean 0 and the tensor's deviation
  uniform,      // likewise, so within √3 deviations
  constant,     // the deviation itself
  frequencies,  // normal, but the second half of the rows repeats the first
  phases,       // 0 in the first half and π/2 in the second, which turns sines into cosines
};

struct Tensor {
  std::string name;  // "hidden1.weight"
  std::vector<std::size_t> shape;
  bool trainable = true;
  std::size_t offset = 0;  // row-major, in Weights::parameters if trainable, else in buffers
  Fill fill = Fill::zeros;
  double deviation = 0;
  [[nodiscard]] std::size_t size() const;
};

struct Weights {
  std::vector<double> parameters;
  std::vector<double> buffers;  // drawn once and never trained, as Fourier frequencies are
};

struct Network {
  Signature signature;
  // The first is the input, the last gives the Signature's outputs in order, and all lead to it.
  std::vector<Primitive> primitives;
  std::vector<Tensor> tensors;
  std::size_t parameter_count = 0;
  std::size_t buffer_count = 0;
};

struct NodeSummary {
  std::string id;
  std::string type;
  std::vector<int> widths;  // of each output; empty where a fault hides them
  std::size_t parameters = 0;
};

struct Lowered {
  std::optional<Network> network;  // absent if there are errors
  std::vector<NodeSummary> nodes;  // in the graph's order
  core::Diagnostics diagnostics;   // at "model", or below "model.nodes.N" and "model.edges.N"
};

// Infers shapes as far as a faulty draft allows, and lowers a sound one. An option out of range
// also leaves the network absent, but is for core::check_limits() to report.
Lowered lower(const Graph& graph, const Signature& signature);

// A tensor's values depend only on `random` and on the tensor's name, shape and fill.
Weights initial_weights(const Network& network, const core::Random& random);

}  // namespace ansatz::model
