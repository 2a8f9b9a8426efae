// The safetensors format, for checkpoints and exported weights.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace ansatz::io {

struct Tensor {
  std::string name;
  std::vector<std::size_t> shape;
  std::vector<double> values;  // row-major
  bool single = false;         // stored as F32, not F64
};

struct TensorFile {
  std::vector<Tensor> tensors;
  std::map<std::string, std::string> metadata;
};

// The values as little-endian numbers of the tensor's precision.
std::string tensor_bytes(const Tensor& tensor);

// The CRC-32 of each tensor's name followed by its bytes, in the file's order.
std::uint32_t tensors_checksum(const TensorFile& file);

// Atomic. Throws Error.
void write_safetensors(const std::filesystem::path& path, const TensorFile& file);

// Throws InputError for a damaged or truncated file.
TensorFile read_safetensors(const std::filesystem::path& path);

}  // namespace ansatz::io
