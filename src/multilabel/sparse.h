// Rows of sparse features, with the labels of each.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kernels/lanes.h"

namespace ansatz::multilabel {

// Lists of indices, side by side.
struct Lists {
  std::vector<std::size_t> starts{0};
  std::vector<std::uint32_t> indices;
  std::size_t columns = 0;  // above every index

  [[nodiscard]] std::size_t rows() const { return starts.size() - 1; }
  [[nodiscard]] std::span<const std::uint32_t> operator[](std::size_t row) const {
    return std::span(indices).subspan(starts[row], starts[row + 1] - starts[row]);
  }
  void end_row() { starts.push_back(indices.size()); }
  bool operator==(const Lists&) const = default;
};

// Compressed rows. Rows of features are in ascending order of their indices.
struct Matrix : Lists {
  std::vector<float> values;

  [[nodiscard]] std::span<const float> values_of(std::size_t row) const {
    return std::span(values).subspan(starts[row], starts[row + 1] - starts[row]);
  }
  [[nodiscard]] kernels::SparseView view() const {
    return {rows(), starts.data(), indices.data(), values.data()};
  }
  void add(std::uint32_t index, float value) {
    indices.push_back(index);
    values.push_back(value);
  }
  bool operator==(const Matrix&) const = default;
};

Lists transposed(const Lists& lists);
Matrix transposed(const Matrix& matrix);

struct Rows {
  Matrix features;
  Lists labels;

  [[nodiscard]] std::size_t size() const { return labels.rows(); }
  [[nodiscard]] std::size_t bytes() const {
    return 8 * features.indices.size() + 4 * labels.indices.size() + 16 * size();
  }
  bool operator==(const Rows&) const = default;
};

}  // namespace ansatz::multilabel
