// NumPy's arrays. An .npz file is a zip of them.
#pragma once

#include <span>
#include <string>

namespace ansatz::exchange {

// What an .npy file has before its elements. `type` is NumPy's, such as "<f4".
std::string npy_header(std::string_view type, std::span<const std::size_t> shape);

}  // namespace ansatz::exchange
