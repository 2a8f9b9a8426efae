// NumPy's archives: a zip of .npy files.
#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "core/value.h"

namespace ansatz::exchange {

// What an .npy file has before its elements. `type` is NumPy's, such as "<f4".
std::string npy_header(std::string_view type, std::span<const std::size_t> shape);

// The bytes of each file, by its name. Atomic. Throws Error.
void write_zip(const std::filesystem::path& path, const core::Named<std::string>& files);

}  // namespace ansatz::exchange
