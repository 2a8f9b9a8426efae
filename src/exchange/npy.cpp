#include "exchange/npy.h"

#include <fmt/format.h>

namespace ansatz::exchange {

// Version 1.0: a magic string, the header's size in two bytes, and a Python dictionary padded so
// that the data starts at a multiple of 64.
std::string npy_header(std::string_view type, std::span<const std::size_t> shape) {
  std::string header = fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}{})}}",
                                   type, fmt::join(shape, ", "), shape.size() == 1 ? "," : "");
  std::string bytes("\x93NUMPY\x01\0", 8);
  header.append(-(bytes.size() + 2 + header.size() + 1) % 64, ' ').append("\n");
  bytes += static_cast<char>(header.size() % 256);
  bytes += static_cast<char>(header.size() / 256);
  return bytes + header;
}

}  // namespace ansatz::exchange
