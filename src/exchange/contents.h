// What every export holds, under the same names in each format.
#pragma once

#include "exchange/export.h"
#include "io/safetensors.h"

namespace ansatz::exchange {

// The tensors that a primitive reads: weight and perhaps bias, or factor and offset.
std::vector<io::Tensor> tensors_of(const Trained& trained, const model::Primitive& primitive);

// The tensors of all primitives, and a scalar "unknown_NAME" for each unknown.
std::vector<io::Tensor> all_tensors(const Trained& trained);

// The title, the names of inputs and outputs, the unknowns, and the operations in their order:
// with the tensors, all that it takes to evaluate the network.
core::Value description_of(const Trained& trained);

void write_safetensors(const Trained& trained, const std::filesystem::path& path);
void write_npz(const Trained& trained, const std::filesystem::path& path);
void write_onnx(const Trained& trained, const std::filesystem::path& path);
void write_cpp(const Trained& trained, const std::filesystem::path& path);

}  // namespace ansatz::exchange
