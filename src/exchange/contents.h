// What every export holds, under the same names in each format.
#pragma once

#include "exchange/export.h"
#include "io/safetensors.h"

namespace ansatz::exchange {

// The clean tensors of all primitives, each once, and a scalar "unknown_NAME" for each unknown.
std::vector<io::Tensor> all_tensors(const Trained& trained);

// The title and the unknowns, with model::describe().
core::Value description_of(const Trained& trained);

// The numbers that the network predicts with, for the formats that compute.
struct Deployed {
  std::vector<io::Tensor> tensors;  // after their weight transforms; no two have the same name
  std::vector<std::vector<std::size_t>> used;  // by primitive, in the order of its stored names
};

// Throws InputError for each node whose result is random, and each that `lacking` gives a reason
// for.
Deployed deploy(const Trained& trained, core::Text (*lacking)(const model::Primitive&) = nullptr);

// The shape of a sample. A flat one has its width.
std::vector<int> extents_of(const model::Primitive& primitive);

void write_safetensors(const Trained& trained, const std::filesystem::path& path);
void write_npz(const Trained& trained, const std::filesystem::path& path);
void write_onnx(const Trained& trained, const std::filesystem::path& path);
void write_cpp(const Trained& trained, const std::filesystem::path& path);

}  // namespace ansatz::exchange
