// A network with its weights, as an exported safetensors file holds it.
#pragma once

#include <filesystem>

#include "io/safetensors.h"
#include "model/network.h"

namespace ansatz::model {

// The key of the metadata that holds the description, and the description's "format".
constexpr const char* description_key = "ansatz";
constexpr int description_format = 1;

// The "type" of a forward primitive or of a transform in the description.
std::string stored_type(const Primitive& primitive);
std::string stored_type(Transform::Kind kind);

// By primitive, the names of what it reads: weight, bias, mean and variance as far as it has them,
// or factor and offset. Equal names stand for equal numbers.
std::vector<std::vector<std::string>> stored_names(const Network& network);

// The tensor at that position in the primitive's stored_names().
io::Tensor stored_tensor(const Network& network, const Weights& weights, const Primitive& primitive,
                         std::size_t position, std::string name, bool single);

// The signature and the forward primitives, as JSON. Exports carry it.
core::Value describe(const Network& network);

// Each tensor once, and the description.
io::TensorFile stored_file(const Network& network, const Weights& weights, bool single);

// The exported network, with each tensor's values in Tensor::start. It has taps, but no backward
// pass. It stays in memory while the file is unchanged. Throws InputError.
std::shared_ptr<const Network> read_stored(const std::filesystem::path& path);

}  // namespace ansatz::model
