// What an executor does for one network and one set of channels: where each value lives, and the
// steps of the backward pass. A plan knows no precision, vector width or device.
#pragma once

#include <vector>

#include "engine/channels.h"
#include "model/network.h"

namespace ansatz::engine {

// Places are counted in rows. A row holds one feature: every channel of every point of a tile.
using Row = std::size_t;

// Carries a primitive's adjoint to one of its operands, or to its parameters.
struct BackwardStep {
  std::size_t primitive = 0;
  Row adjoint = 0;
  int operand = -1;  // a position in Primitive::operands; -1 for the parameters
  Row target = 0;    // receives the operand's adjoint
  // Set if another consumer has already written the operand's adjoint: `target` is added to it.
  std::optional<Row> sum;
};

struct Plan {
  Channels channels;
  // Leibniz's terms solved for the adjoint of one factor, given the adjoint and the other factor.
  std::vector<kernels::ProductTerm> product_adjoint;
  std::vector<Row> values;          // by primitive
  std::vector<std::size_t> tables;  // by primitive: an activation's first feature in the table
  // By primitive: a tanh that overwrites its operand, as its adjoint does its own. It has no table.
  std::vector<bool> in_place;
  Row seeds = 0;  // the adjoint of the outputs
  std::vector<BackwardStep> backward;
  std::size_t rows = 0;
  std::size_t table_features = 0;
};

// Adjoints reuse each other's rows, so that those of a plain network take two layers' worth.
Plan make_plan(const model::Network& network, Channels channels);

}  // namespace ansatz::engine
