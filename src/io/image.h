// Image files as bytes, channels first.
#pragma once

#include <cstdint>
#include <filesystem>

namespace ansatz::io {

struct ImageShape {
  int channels = 1;  // grey, or 3 for red, green and blue
  int height = 0;
  int width = 0;
};

// By the extension: an image that can be read, one that cannot, or something else.
enum class FileKind { image, unsupported_image, other };
FileKind kind_of_file(const std::filesystem::path& path);

// Both throw InputError.
ImageShape image_shape(const std::filesystem::path& path);
// Stretches the image to the shape, and puts white behind what is transparent.
void read_image(const std::filesystem::path& path, const ImageShape& shape, std::uint8_t* out);

}  // namespace ansatz::io
