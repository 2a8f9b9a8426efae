// Arrays of numbers in the element type of their file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/diagnostic.h"

namespace ansatz::io {

constexpr std::size_t max_array_bytes = std::size_t{16} << 30;

// The letters are NumPy's.
enum class ElementKind : char { boolean = 'b', integer = 'i', natural = 'u', real = 'f' };

struct ElementType {
  ElementKind kind = ElementKind::natural;
  std::size_t bytes = 1;  // 1, 2, 4 or 8
  bool operator==(const ElementType&) const = default;
};

// The bytes that such an array takes; none if they are more than max_array_bytes.
std::optional<std::size_t> array_bytes(ElementType type, const std::vector<std::int64_t>& shape);

// In C order and this machine's byte order.
class Array {
 public:
  // The elements are left unset. Throws InputError at `place` if there is no room for them.
  Array(ElementType type, std::vector<std::int64_t> shape, const core::Place& place);

  [[nodiscard]] ElementType type() const { return type_; }
  [[nodiscard]] const std::vector<std::int64_t>& shape() const { return shape_; }
  [[nodiscard]] std::size_t size() const { return bytes_ / type_.bytes; }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] const std::uint8_t* data() const { return data_.get(); }
  std::uint8_t* data() { return data_.get(); }

  // Writes `count` elements, each `step` after the one before it, side by side.
  void copy(std::size_t first, std::size_t count, std::size_t step, double* out) const;

  [[nodiscard]] std::optional<std::size_t> first_non_finite() const;

 private:
  ElementType type_;
  std::vector<std::int64_t> shape_;
  std::size_t bytes_ = 0;
  std::unique_ptr<std::uint8_t[]> data_;
};

}  // namespace ansatz::io
