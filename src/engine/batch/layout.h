// Where a network's values and weights live in a batch. It knows no precision or vector width.
#pragma once

#include <vector>

#include "kernels/cells.h"
#include "model/network.h"

namespace ansatz::engine::batch {

// A run of one value's features.
struct Piece {
  int value = 0;
  std::size_t first = 0;
  std::size_t width = 0;
};

// A primitive of either pass.
struct Step {
  const model::Primitive* primitive = nullptr;
  std::size_t width = 0;

  // Its value is the cells from `first` of the step `home`. Only a home has an offset, which is the
  // cells a block of the homes before it, and a stride, the cells from one block to the next.
  int home = 0;
  std::size_t first = 0;
  std::size_t offset = 0;
  std::size_t stride = 0;

  bool idle = false;  // it renames another's cells, or another step does its work
  // An adjoint of a batch normalisation has the sums of the parameters' gradient at hand.
  bool with_parameters = false;
  // A batch normalisation, an activation and a max pooling in a row are one step in either pass:
  // the last of the three. It has the index of the first, and the values between are computed on
  // demand.
  int fused_from = -1;
  bool on_demand = false;
  // Of a scale that is applied in double precision as the inputs are read: its operand in them.
  std::vector<Piece> inputs;

  // Among the weights, or -1. Those of a primitive with weight transforms are copies of its own.
  std::ptrdiff_t weight = -1;
  std::ptrdiff_t bias = -1;
  std::size_t moments = 0;  // of a batch normalisation: where its channels' moments start
};

struct Layout {
  std::vector<Step> steps;     // forward, then backward
  std::vector<Piece> outputs;  // the last forward value, as it was before any cutting and joining
  bool keeps_input = false;    // false if only scales read it
  std::size_t cells = 0;       // of a block
  std::size_t weights = 0;     // the parameters, the buffers, then the copies
  std::size_t moments = 0;
  std::size_t most_taps = 1;
};

Layout lay_out(const model::Network& network);

// Where a tensor's clean values start among the weights.
std::size_t tensor_start(const model::Network& network, int tensor);

// The first axis of the primitive's shape.
std::size_t channel_count(const model::Primitive& primitive);

// Of a dense layer or a primitive with a window, whose operand is `operand`.
kernels::Filter filter_of(const model::Primitive& primitive, const model::Primitive& operand);

// Whether it goes from its filter's narrow side to the wide one.
bool widens(const model::Primitive& primitive);

constexpr std::size_t divide_up(std::size_t count, std::size_t size) {
  return (count + size - 1) / size;
}

}  // namespace ansatz::engine::batch
