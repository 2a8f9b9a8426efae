// An ONNX model as a graph of nodes.
#pragma once

#include <filesystem>

#include "io/safetensors.h"
#include "model/graph.h"

namespace ansatz::exchange {

struct Imported {
  model::Graph graph;
  io::TensorFile weights;      // named after the nodes, to be saved as the graph's `weights`
  model::Signature signature;  // the names and shapes of the model's inputs and outputs
};

// Throws InputError, with a diagnostic for each operator or attribute that no node stands for.
Imported import_onnx(const std::filesystem::path& path);

}  // namespace ansatz::exchange
