// Reads a header, and then the elements straight into their place.
#include "io/array_format.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>
#include <map>
#include <string>

#include "io/unicode.h"

namespace ansatz::io {
namespace {

constexpr std::string_view npy_magic = "\x93NUM";
constexpr std::size_t most_axes = 32;
constexpr std::size_t longest_npy_header = 1 << 20;

struct ArrayHeader {
  ElementType type;
  std::endian order = std::endian::native;
  bool fortran_order = false;
  std::vector<std::int64_t> shape;
};

[[noreturn]] void refuse_header(const ByteStream& stream) {
  throw core::InputError(stream.place,
                         core::tr("the array's header is damaged; save or fetch the file again"));
}

std::string header_bytes(const ByteStream& stream, std::size_t count) {
  std::string bytes(count, '\0');
  if (stream.read(bytes.data(), count) < count) {
    refuse_header(stream);
  }
  return bytes;
}

std::size_t header_number(const ByteStream& stream, std::size_t count, std::endian order) {
  std::string bytes = header_bytes(stream, count);
  if (order == std::endian::little) {
    std::ranges::reverse(bytes);
  }
  std::size_t number = 0;
  for (const unsigned char byte : bytes) {
    number = number << 8 | byte;
  }
  return number;
}

// What follows a key in a Python dictionary such as {'descr': '<f4', 'shape': (3, 2), }.
std::string_view value_after(std::string_view dictionary, std::string_view key) {
  const std::size_t colon = dictionary.find(':', dictionary.find(key));
  const std::size_t start =
      colon == std::string_view::npos ? colon : dictionary.find_first_not_of(' ', colon + 1);
  return dictionary.substr(std::min(start, dictionary.size()));
}

void read_npy_type(std::string_view text, const ByteStream& stream, ArrayHeader& header) {
  if (text.empty()) {
    refuse_header(stream);
  }
  const std::string_view name = text.substr(1, text.find_first_of("'\"", 1) - 1);
  constexpr std::string_view known = "b1 i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8 ";
  if (name.size() != 3 || name.find_first_of("<>|=") != 0 ||
      known.find(std::string(name.substr(1)) + ' ') == std::string_view::npos) {
    throw core::InputError(
        stream.place,
        core::tr("the elements are of type \"%1\", and not plain numbers; save them as floats or "
                 "integers, as with astype(\"float32\")")
            .with(text.starts_with('[') ? "record" : excerpt(name)));
  }
  header.type = {static_cast<ElementKind>(name[1]), static_cast<std::size_t>(name[2] - '0')};
  header.order = name[0] == '>'   ? std::endian::big
                 : name[0] == '<' ? std::endian::little
                                  : std::endian::native;
}

ArrayHeader npy_header(const ByteStream& stream) {
  const std::string version = header_bytes(stream, 4);
  if (!version.starts_with("PY") || version[2] < 1 || version[2] > 3) {
    refuse_header(stream);
  }
  const std::size_t length = header_number(stream, version[2] == 1 ? 2 : 4, std::endian::little);
  if (length > longest_npy_header) {
    refuse_header(stream);
  }
  const std::string dictionary = header_bytes(stream, length);
  ArrayHeader header;
  read_npy_type(value_after(dictionary, "descr"), stream, header);
  const std::string_view order = value_after(dictionary, "fortran_order");
  header.fortran_order = order.starts_with("True");
  std::string_view shape = value_after(dictionary, "shape");
  if (!(header.fortran_order || order.starts_with("False")) || !shape.starts_with('(') ||
      shape.find(')') == std::string_view::npos) {
    refuse_header(stream);
  }
  shape.remove_prefix(1);
  // Python 2 wrote long integers as 60000L.
  const auto skip_to_next = [&] { shape.remove_prefix(shape.find_first_not_of(" ,L")); };
  for (skip_to_next(); !shape.starts_with(')'); skip_to_next()) {
    std::int64_t& axis = header.shape.emplace_back();
    const auto [end, error] = std::from_chars(shape.data(), shape.data() + shape.size(), axis);
    if (error != std::errc() || axis < 0 || header.shape.size() > most_axes) {
      refuse_header(stream);
    }
    shape.remove_prefix(end - shape.data());
  }
  return header;
}

const std::map<char, ElementType>& idx_types() {
  static const std::map<char, ElementType> types{
      {0x08, {ElementKind::natural, 1}}, {0x09, {ElementKind::integer, 1}},
      {0x0B, {ElementKind::integer, 2}}, {0x0C, {ElementKind::integer, 4}},
      {0x0D, {ElementKind::real, 4}},    {0x0E, {ElementKind::real, 8}}};
  return types;
}

// Two zero bytes, the type, the number of axes, and then each axis in four bytes.
ArrayHeader idx_header(std::string_view magic, const ByteStream& stream) {
  ArrayHeader header{.type = idx_types().at(magic[2]), .order = std::endian::big};
  header.shape.resize(magic[3]);
  for (std::int64_t& axis : header.shape) {
    axis = static_cast<std::int64_t>(header_number(stream, 4, std::endian::big));
  }
  return header;
}

// The first axis varies fastest in `from`.
Array in_c_order(const Array& from, const core::Place& place) {
  const std::vector<std::int64_t>& shape = from.shape();
  const std::size_t element = from.type().bytes;
  Array to(from.type(), shape, place);
  std::vector<std::size_t> strides(shape.size(), element);
  for (std::size_t axis = 1; axis < shape.size(); ++axis) {
    strides[axis] = strides[axis - 1] * shape[axis - 1];
  }
  std::vector<std::int64_t> position(shape.size());
  std::size_t source = 0;
  for (std::size_t offset = 0; offset < to.bytes(); offset += element) {
    std::memcpy(to.data() + offset, from.data() + source, element);
    for (std::size_t axis = shape.size(); axis-- > 0;) {
      source += strides[axis];
      if (++position[axis] < shape[axis]) {
        break;
      }
      source -= strides[axis] * shape[axis];
      position[axis] = 0;
    }
  }
  return to;
}

}  // namespace

bool starts_an_array(std::string_view magic) {
  return magic == npy_magic || (magic[0] == 0 && magic[1] == 0 && idx_types().contains(magic[2]) &&
                                static_cast<unsigned char>(magic[3]) <= most_axes);
}

Array parse_array(const ByteStream& stream) {
  std::string magic(4, ' ');
  stream.read(magic.data(), magic.size());
  if (!starts_an_array(magic)) {
    throw core::InputError(stream.place, core::tr("this is not an npy, npz or IDX file"));
  }
  const ArrayHeader header = magic == npy_magic ? npy_header(stream) : idx_header(magic, stream);
  const auto cut_short = [&] {
    std::vector<std::string> axes(header.shape.size());
    std::ranges::transform(header.shape, axes.begin(),
                           [](std::int64_t axis) { return std::to_string(axis); });
    return core::InputError(
        stream.place, core::tr("the header announces the shape [%1], which is more than the file "
                               "holds; save or fetch the file again")
                          .with(core::join(axes)));
  };
  if (array_bytes(header.type, header.shape).value_or(max_array_bytes) > stream.most_bytes) {
    throw cut_short();
  }
  Array array(header.type, header.shape, stream.place);
  if (stream.read(array.data(), array.bytes()) < array.bytes()) {
    throw cut_short();
  }
  // Reaching the end makes a compressed stream compare its checksum.
  stream.read(magic.data(), 1);
  const std::size_t element = header.type.bytes;
  if (header.order != std::endian::native && element > 1) {
    for (std::size_t offset = 0; offset < array.bytes(); offset += element) {
      std::reverse(array.data() + offset, array.data() + offset + element);
    }
  }
  if (header.fortran_order) {
    return in_c_order(array, stream.place);
  }
  return array;
}

}  // namespace ansatz::io
