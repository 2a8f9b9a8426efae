#include "io/safetensors.h"

#include <zlib.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "core/diagnostic.h"
#include "io/file.h"
#include "io/json.h"

// The layout: the header's size in 8 bytes, the header in JSON, then the tensors back to back.
static_assert(std::endian::native == std::endian::little, "safetensors is little-endian");

namespace ansatz::io {
namespace {

constexpr std::size_t size_field_bytes = sizeof(std::uint64_t);
constexpr const char* metadata_key = "__metadata__";

std::size_t element_bytes(const Tensor& tensor) {
  return tensor.single ? sizeof(float) : sizeof(double);
}

template <class Number>
void append_raw(std::string& bytes, Number number) {
  bytes.append(reinterpret_cast<const char*>(&number), sizeof(number));
}

template <class Number>
Number read_raw(std::string_view bytes, std::size_t offset) {
  Number number;
  std::memcpy(&number, bytes.data() + offset, sizeof(number));
  return number;
}

class TensorFileReader {
 public:
  explicit TensorFileReader(const std::filesystem::path& path)
      : source_(path.string()), bytes_(read_file(path)) {}

  TensorFile read() {
    require(bytes_.size() >= size_field_bytes);
    const auto header_size = read_raw<std::uint64_t>(bytes_, 0);
    const std::string_view rest = std::string_view(bytes_).substr(size_field_bytes);
    require(header_size <= rest.size());
    const core::Value header = parse_json(rest.substr(0, header_size), source_);
    data_ = rest.substr(header_size);
    TensorFile file;
    for (const auto& [name, entry] : expect<core::Value::Object>(header)) {
      if (name != metadata_key) {
        file.tensors.push_back(read_tensor(name, entry));
        continue;
      }
      for (const auto& [key, text] : expect<core::Value::Object>(entry)) {
        file.metadata[key] = expect<std::string>(text);
      }
    }
    require(used_ == data_.size());
    return file;
  }

 private:
  void require(bool sound) const {
    if (!sound) {
      throw core::InputError({.label = core::Text::plain(source_)},
                             core::tr("the file is damaged, cut short or not a safetensors file"));
    }
  }

  template <class T>
  [[nodiscard]] const T& expect(const core::Value& value) const {
    require(value.is<T>());
    return value.as<T>();
  }

  [[nodiscard]] std::size_t whole_number(const core::Value& value) const {
    const double number = expect<double>(value);
    require(number >= 0 && number <= max_file_bytes && number == std::floor(number));
    return static_cast<std::size_t>(number);
  }

  Tensor read_tensor(const std::string& name, const core::Value& entry) {
    const auto& type = expect<std::string>(entry.at("dtype"));
    if (type != "F32" && type != "F64") {
      throw core::InputError(
          {.label = core::Text::plain(source_)},
          core::tr("the tensor \"%1\" has the type %2; only F32 and F64 are read")
              .with(name, type));
    }
    Tensor tensor{.name = name, .single = type == "F32"};
    double count = 1;  // a double cannot wrap around
    for (const core::Value& extent : expect<core::Value::List>(entry.at("shape"))) {
      tensor.shape.push_back(whole_number(extent));
      count *= tensor.shape.back();
    }
    const std::size_t begin = whole_number(entry.at("data_offsets.0"));
    const std::size_t end = whole_number(entry.at("data_offsets.1"));
    require(begin <= end && end <= data_.size() && count * element_bytes(tensor) == end - begin);
    used_ += end - begin;
    require(used_ <= data_.size());
    tensor.values.reserve(static_cast<std::size_t>(count));
    for (std::size_t offset = begin; offset < end; offset += element_bytes(tensor)) {
      tensor.values.push_back(tensor.single ? read_raw<float>(data_, offset)
                                            : read_raw<double>(data_, offset));
    }
    return tensor;
  }

  std::string source_;
  std::string bytes_;
  std::string_view data_;
  std::size_t used_ = 0;
};

}  // namespace

std::string tensor_bytes(const Tensor& tensor) {
  std::string bytes;
  bytes.reserve(tensor.values.size() * element_bytes(tensor));
  for (const double value : tensor.values) {
    if (tensor.single) {
      append_raw(bytes, static_cast<float>(value));
    } else {
      append_raw(bytes, value);
    }
  }
  return bytes;
}

std::uint32_t tensors_checksum(const TensorFile& file) {
  uLong sum = 0;
  for (const Tensor& tensor : file.tensors) {
    for (const std::string& bytes : {tensor.name, tensor_bytes(tensor)}) {
      sum = crc32_z(sum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    }
  }
  return sum;
}

void write_safetensors(const std::filesystem::path& path, const TensorFile& file) {
  using core::Value;
  Value::Object entries;
  if (!file.metadata.empty()) {
    entries.emplace_back(metadata_key, Value::Object(file.metadata.begin(), file.metadata.end()));
  }
  std::size_t offset = 0;
  for (const Tensor& tensor : file.tensors) {
    const std::size_t end = offset + tensor.values.size() * element_bytes(tensor);
    entries.emplace_back(
        tensor.name, Value::Object{{"dtype", tensor.single ? "F32" : "F64"},
                                   {"shape", Value::List(tensor.shape.begin(), tensor.shape.end())},
                                   {"data_offsets", Value::List{offset, end}}});
    offset = end;
  }
  std::string header = json_text(std::move(entries));
  // Padding aligns the data for readers that map the file.
  header.append(-header.size() % sizeof(double), ' ');

  std::string bytes;
  bytes.reserve(size_field_bytes + header.size() + offset);
  append_raw<std::uint64_t>(bytes, header.size());
  bytes += header;
  for (const Tensor& tensor : file.tensors) {
    bytes += tensor_bytes(tensor);
  }
  write_file(path, bytes);
}

TensorFile read_safetensors(const std::filesystem::path& path) {
  return TensorFileReader(path).read();
}

}  // namespace ansatz::io
