// Room for an array, and its elements as doubles.
#include "io/array.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <new>

namespace ansatz::io {
namespace {

// IEEE 754 binary16: a sign, 5 bits of exponent with a bias of 15, and 10 of fraction.
struct Half {
  std::uint16_t bits;

  explicit operator double() const {
    const int exponent = (bits >> 10) & 31;
    const int fraction = bits & 1023;
    double size =
        exponent == 0 ? fraction * 0x1p-24 : (1024 + fraction) * 0x1p-25 * (1 << exponent);
    if (exponent == 31) {
      size = fraction == 0 ? INFINITY : NAN;
    }
    return (bits >> 15) == 0 ? size : -size;
  }
};

template <class Element>
void widen(const std::uint8_t* __restrict from, std::size_t count, std::size_t step,
           double* __restrict out) {
  const auto at = [from](std::size_t index) {
    Element element;
    std::memcpy(&element, from + index * sizeof(Element), sizeof(Element));
    return static_cast<double>(element);
  };
  if (step == 1) {
#pragma omp simd
    for (std::size_t index = 0; index < count; ++index) {
      out[index] = at(index);
    }
    return;
  }
  for (std::size_t index = 0; index < count; ++index) {
    out[index] = at(index * step);
  }
}

template <class One, class Two, class Four, class Eight>
auto widen_of_size(std::size_t bytes) {
  return bytes == 1   ? widen<One>
         : bytes == 2 ? widen<Two>
         : bytes == 4 ? widen<Four>
                      : widen<Eight>;
}

auto widen_of(ElementType type) {
  switch (type.kind) {
    case ElementKind::real:
      return widen_of_size<std::uint8_t, Half, float, double>(type.bytes);
    case ElementKind::integer:
      return widen_of_size<std::int8_t, std::int16_t, std::int32_t, std::int64_t>(type.bytes);
    default:
      return widen_of_size<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t>(type.bytes);
  }
}

}  // namespace

std::optional<std::size_t> array_bytes(ElementType type, const std::vector<std::int64_t>& shape) {
  // Exact below the limit, and never wraps around.
  auto bytes = static_cast<double>(type.bytes);
  for (const std::int64_t length : shape) {
    bytes *= static_cast<double>(length);
  }
  return bytes <= max_array_bytes ? std::optional(static_cast<std::size_t>(bytes)) : std::nullopt;
}

Array::Array(ElementType type, std::vector<std::int64_t> shape, const core::Place& place)
    : type_(type), shape_(std::move(shape)) {
  const std::optional<std::size_t> bytes = array_bytes(type_, shape_);
  if (!bytes) {
    throw core::InputError(place, core::tr("the samples take more than the limit of %1 GB; use "
                                           "fewer or smaller ones")
                                      .with(max_array_bytes >> 30));
  }
  bytes_ = *bytes;
  data_.reset(new (std::nothrow) std::uint8_t[bytes_]);
  if (!data_) {
    throw core::InputError(place, core::tr("there is no memory for %1 MB of samples; use fewer or "
                                           "smaller ones")
                                      .with(bytes_ >> 20));
  }
}

void Array::copy(std::size_t first, std::size_t count, std::size_t step, double* out) const {
  widen_of(type_)(data() + first * type_.bytes, count, step, out);
}

std::optional<std::size_t> Array::first_non_finite() const {
  std::array<double, 1024> block;
  for (std::size_t first = 0; type_.kind == ElementKind::real && first < size();
       first += block.size()) {
    const std::size_t count = std::min(block.size(), size() - first);
    copy(first, count, 1, block.data());
    for (std::size_t index = 0; index < count; ++index) {
      if (!std::isfinite(block[index])) {
        return first + index;
      }
    }
  }
  return std::nullopt;
}

}  // namespace ansatz::io
