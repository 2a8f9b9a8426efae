#include "multilabel/sparse.h"

#include <numeric>

namespace ansatz::multilabel {
namespace {

// Calls moved(from, to) with the two positions of each entry.
template <class Moved>
void transpose(const Lists& lists, Lists& result, const Moved& moved) {
  result.columns = lists.rows();
  result.starts.assign(lists.columns + 1, 0);
  for (const std::uint32_t index : lists.indices) {
    ++result.starts[index + 1];
  }
  std::partial_sum(result.starts.begin(), result.starts.end(), result.starts.begin());
  result.indices.resize(lists.indices.size());
  std::vector<std::size_t> ends = result.starts;
  for (std::size_t row = 0; row < lists.rows(); ++row) {
    for (std::size_t from = lists.starts[row]; from < lists.starts[row + 1]; ++from) {
      const std::size_t to = ends[lists.indices[from]]++;
      result.indices[to] = row;
      moved(from, to);
    }
  }
}

}  // namespace

Lists transposed(const Lists& lists) {
  Lists result;
  transpose(lists, result, [](std::size_t /*from*/, std::size_t /*to*/) {});
  return result;
}

Matrix transposed(const Matrix& matrix) {
  Matrix result;
  result.values.resize(matrix.values.size());
  transpose(matrix, result,
            [&](std::size_t from, std::size_t to) { result.values[to] = matrix.values[from]; });
  return result;
}

}  // namespace ansatz::multilabel
