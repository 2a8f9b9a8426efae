// The names of the activation functions. One table gives the activation nodes, the choices of a
// dense node and the names in exports.
#pragma once

#include <string>
#include <vector>

#include "core/schema.h"
#include "kernels/activation.h"

namespace ansatz::model {

struct ActivationEntry {
  kernels::Activation function;
  std::string name;
  core::Text label;
  core::Text help;
};

const std::vector<ActivationEntry>& activations();

// As in a project file or an export: "tanh", "silu", "reciprocal".
std::string activation_name(kernels::Activation function);

// What follows a dense layer: nothing, or else the entry of activations() at the value less one.
enum class DenseActivation { none, tanh };
std::vector<core::Choice> choices_of(DenseActivation);

// Null for none.
const ActivationEntry* entry_of(DenseActivation activation);

}  // namespace ansatz::model
