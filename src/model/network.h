// A checked graph, lowered to the few primitives that the engine runs and the exports write.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/random.h"
#include "kernels/activation.h"
#include "model/graph.h"
#include "model/transform.h"

namespace ansatz::model {

// A value is `width` numbers a sample, row-major in its shape. Operations that do not mention the
// shape take it as flat.
enum class Operation {
  input,        // the Signature's inputs side by side, in the user's units
  dense,        // weight * operand + bias
  activation,   // elementwise
  add,          // two operands of equal width
  multiply,     // two operands of equal width
  concatenate,  // any number of operands
  slice,        // `width` features of the operand, from `first`
  scale,        // factor[i] * operand[i] + offset[i]

  // The rest are for problems on data. Those with a window take [channels, length] or
  // [channels, height, width].
  reshape,
  convolution,             // weight [out, in, window...], bias [out]; the padding is zeros
  transposed_convolution,  // weight [in, out, window...], bias [out]; the shape fixes the size
  max_pool,                // no padding; the first of equal values gets the gradient
  average_pool,            // no padding
  upsample,                // repeats each value over the window's size
  batch_norm,              // over the batch and all but the first axis; tensors [first axis]
  layer_norm,              // over all of a sample; weight and bias have the shape
  dropout,                 // zeroes the share `amount`, and scales up the rest
  softmax,                 // over all of a sample
  transform,

  // In Network::backward only. An adjoint's operand is the gradient at the primitive `of`.
  seed,               // the gradient of the loss by the last forward primitive
  adjoint,            // gives the gradient by the operand at the position `first` of `of`
  parameter_adjoint,  // adds to the gradient of the trainable tensors of `of`; has no value
};

// Along the height, then the width. A length is a width, with a height of 1.
struct Window {
  std::array<int, 2> size{1, 1};
  std::array<int, 2> stride{1, 1};
  std::array<int, 2> padding{0, 0};  // before the first value; what follows the last is implied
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
  int ordinal = 0;         // scale: how many of its node's primitives before it are scales too
  std::vector<int> shape;  // empty if it is flat
  Window window;
  double amount = 0;  // dropout: the rate; normalisations: epsilon
  // batch_norm: tensors that are not trainable, and the share of a batch in their update. With a
  // momentum of 0 they are used in training too.
  int mean = -1;
  int variance = -1;
  double momentum = 0;
  // Its exact adjoint is 0 for a rounding, and the identity for a noise.
  Transform transform;
  // Applied in turn to a copy of the weight, and of the bias, in each forward pass. Adjoints use
  // that copy, and the parameters' gradient passes straight through to the clean weights.
  std::vector<Transform> weight_transforms;
  int of = -1;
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
  std::shared_ptr<const std::vector<double>> start;  // if set, in place of the fill
  // The loss gains l1 * sum |w| + l2 * sum w².
  double l1 = 0;
  double l2 = 0;
  [[nodiscard]] std::size_t size() const;
};

struct Weights {
  std::vector<double> parameters;
  std::vector<double> buffers;  // drawn once and never trained, as Fourier frequencies are
};

// The values at a drawn node. Within a loop they are those of the last round.
struct Tap {
  std::string node;
  std::vector<int> inputs;
  std::vector<int> outputs;
  std::vector<int> gradients;  // by output; -1 where there is none
};

struct Network {
  Signature signature;
  // The first is the input, the last gives the Signature's outputs in order, and all lead to it.
  std::vector<Primitive> primitives;
  std::vector<Tensor> tensors;
  std::size_t parameter_count = 0;
  std::size_t buffer_count = 0;

  // For problems on data: the backward pass, of any operations. Its values are numbered on from
  // those of `primitives`, which it may read too. Several primitives may share a tensor.
  std::vector<Primitive> backward;
  bool true_gradient = true;  // false if a rule, a drawn pass, a noise or a rounding is in the way
  std::vector<Tap> taps;
  std::vector<Tap> backward_taps;  // of a drawn backward graph
  // By output: a softmax or a sigmoid gives it, so it is probabilities and not scores.
  std::vector<bool> probabilities;
};

struct NodeSummary {
  std::string id;
  std::string type;
  std::vector<int> widths;  // of each output; empty where a fault hides them
  std::size_t parameters = 0;
  std::vector<std::vector<int>> shapes;  // likewise
  std::size_t frozen = 0;                // weights that do not train
};

struct Lowered {
  std::optional<Network> network;  // absent if there are errors
  std::vector<NodeSummary> nodes;  // in the graph's order
  core::Diagnostics diagnostics;   // at "model", or below "model.nodes.N" and "model.edges.N"
  // The nodes of each block as it is first used, and those of a drawn backward graph. Their
  // diagnostics are below "model.blocks.NAME" and "model.backward".
  core::Named<std::vector<NodeSummary>> block_nodes;
  std::vector<NodeSummary> backward_nodes;
};

// Infers shapes as far as a faulty draft allows, and lowers a sound one. An option out of range
// also leaves the network absent, but is for core::check_limits() to report.
Lowered lower(const Graph& graph, const Signature& signature);

// A tensor's values depend only on `random` and on the tensor's name, shape and fill.
Weights initial_weights(const Network& network, const core::Random& random);

}  // namespace ansatz::model
