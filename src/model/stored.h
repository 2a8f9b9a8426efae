// A network with its weights, as an exported safetensors file holds it.
#pragma once

#include <filesystem>

#include "model/network.h"

namespace ansatz::model {

// The signature and the forward primitives, as JSON. Exports carry it.
core::Value describe(const Network& network);

// The exported network, with each tensor's values in Tensor::start. It stays in memory while the
// file is unchanged. Throws InputError.
std::shared_ptr<const Network> read_stored(const std::filesystem::path& path);

}  // namespace ansatz::model
