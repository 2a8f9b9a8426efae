// Decodes and resizes images with stb.
#include "io/image.h"

#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>

#include <memory>
#include <set>
#include <vector>

#include "io/file.h"
#include "io/unicode.h"

namespace ansatz::io {
namespace {

constexpr std::size_t most_image_bytes = std::size_t{1} << 30;
constexpr std::int64_t most_megapixels = 250;

core::InputError undecodable(const std::filesystem::path& path) {
  const char* reason = stbi_failure_reason();
  return {file_place(path), core::tr("the image cannot be read (%1); replace or remove it")
                                .with(excerpt(reason == nullptr ? "?" : reason))};
}

const stbi_uc* stb_bytes(const std::string& bytes) {
  return reinterpret_cast<const stbi_uc*>(bytes.data());
}

// The pixels follow four words, which comments may separate, and one blank.
std::int64_t pnm_pixel_bytes(std::string_view bytes) {
  constexpr std::string_view blanks = " \t\r\n";
  std::size_t end = 0;
  for (int words = 0; words < 4 && end < bytes.size();) {
    const std::size_t begin = bytes.find_first_not_of(blanks, end);
    const bool comment = begin < bytes.size() && bytes[begin] == '#';
    end = bytes.find_first_of(comment ? "\r\n" : " \t\r\n#", begin);
    words += comment ? 0 : 1;
  }
  return end < bytes.size() ? static_cast<std::int64_t>(bytes.size() - end - 1) : 0;
}

ImageShape shape_in(const std::string& bytes, const std::filesystem::path& path) {
  ImageShape shape;
  const auto size = static_cast<int>(bytes.size());
  if (stbi_info_from_memory(stb_bytes(bytes), size, &shape.width, &shape.height, &shape.channels) ==
      0) {
    throw undecodable(path);
  }
  // A BMP that is stored from the top has a negative height.
  const std::int64_t height = std::abs(std::int64_t{shape.height});
  if (shape.width < 1 || height < 1 || shape.width * height > most_megapixels * 1'000'000) {
    throw core::InputError(file_place(path),
                           core::tr("the image has %1 by %2 pixels, but may have from one pixel to "
                                    "%3 million; replace or remove it")
                               .with(shape.width, height, most_megapixels));
  }
  // stb would misread these without a word.
  if (bytes.starts_with('P') && (stbi_is_16_bit_from_memory(stb_bytes(bytes), size) != 0 ||
                                 pnm_pixel_bytes(bytes) < shape.width * height * shape.channels)) {
    throw core::InputError(file_place(path),
                           core::tr("the image is cut short, or has 16 bits; save it as PNG"));
  }
  return {shape.channels < 3 ? 1 : 3, static_cast<int>(height), shape.width};
}

// The weights of ITU-R BT.601.
int luma(const stbi_uc* pixel) {
  return (299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2] + 500) / 1000;
}

}  // namespace

FileKind kind_of_file(const std::filesystem::path& path) {
  static const std::set<std::string> readable{".png", ".jpg", ".jpeg", ".jfif", ".bmp",
                                              ".gif", ".tga", ".pgm",  ".ppm",  ".pnm"};
  static const std::set<std::string> others{".tif", ".tiff", ".webp", ".heic", ".avif", ".svg"};
  const std::string extension = folded(path.extension().string());
  return readable.contains(extension) ? FileKind::image
         : others.contains(extension) ? FileKind::unsupported_image
                                      : FileKind::other;
}

ImageShape image_shape(const std::filesystem::path& path) {
  return shape_in(read_file(path, most_image_bytes), path);
}

void read_image(const std::filesystem::path& path, const ImageShape& shape, std::uint8_t* out) {
  const std::string bytes = read_file(path, most_image_bytes);
  ImageShape own = shape_in(bytes, path);
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(stb_bytes(bytes), static_cast<int>(bytes.size()), &own.width,
                            &own.height, &own.channels, 0),
      stbi_image_free);
  if (!pixels) {
    throw undecodable(path);
  }
  const bool resized = own.width != shape.width || own.height != shape.height;
  const std::size_t area = static_cast<std::size_t>(own.width) * own.height;
  std::vector<std::uint8_t> whole(resized ? area : 0);
  for (int channel = 0; channel < shape.channels; ++channel) {
    std::uint8_t* const result =
        out + static_cast<std::size_t>(channel) * shape.height * shape.width;
    std::uint8_t* const plane = resized ? whole.data() : result;
    for (std::size_t index = 0; index < area; ++index) {
      const stbi_uc* pixel = pixels.get() + index * own.channels;
      const int level = own.channels < 3      ? pixel[0]
                        : shape.channels == 3 ? pixel[channel]
                                              : luma(pixel);
      const int opacity = own.channels % 2 == 0 ? pixel[own.channels - 1] : 255;
      plane[index] = 255 - ((255 - level) * opacity + 127) / 255;
    }
    if (resized && stbir_resize_uint8(plane, own.width, own.height, 0, result, shape.width,
                                      shape.height, 0, 1) == 0) {
      throw std::bad_alloc();
    }
  }
}

}  // namespace ansatz::io
