// The npy and IDX formats, read from a stream of bytes.
#pragma once

#include <functional>

#include "io/array.h"

namespace ansatz::io {

struct ByteStream {
  // Returns how many bytes it has read: fewer only at the end. Throws InputError.
  std::function<std::size_t(void* into, std::size_t count)> read;
  std::size_t most_bytes = 0;  // that it can hold
  core::Place place;
};

// Whether these four bytes start either format.
bool starts_an_array(std::string_view magic);

// Throws InputError.
Array parse_array(const ByteStream& stream);

}  // namespace ansatz::io
