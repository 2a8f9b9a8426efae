#include "multilabel/rows_file.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "data/file_cache.h"
#include "io/array_file.h"
#include "io/file.h"
#include "io/unicode.h"
#include "multilabel/sparse_text.h"

namespace ansatz::multilabel {
namespace {

Matrix read_dense(const std::filesystem::path& path) {
  if (io::npz_keys(path)) {
    throw core::InputError(io::file_place(path),
                           core::tr("it is an archive; save the matrix alone, as an npy file"));
  }
  const io::Array array = io::read_array(path);
  if (array.shape().size() != 2 || array.shape()[1] == 0) {
    throw core::InputError(
        io::file_place(path),
        core::tr("it is not a matrix; it needs two axes, the first of them for the rows"));
  }
  Matrix matrix;
  matrix.columns = array.shape()[1];
  std::vector<double> values(matrix.columns);
  for (std::int64_t row = 0; row < array.shape()[0]; ++row) {
    array.copy(row * values.size(), values.size(), 1, values.data());
    for (std::size_t column = 0; column < values.size(); ++column) {
      if (!(std::abs(values[column]) <= std::numeric_limits<float>::max())) {
        throw core::InputError(
            io::file_place(path),
            core::tr("the value at [%1, %2] is not a finite number").with(row, column));
      }
      if (const auto value = static_cast<float>(values[column]); value != 0) {
        matrix.add(column, value);
      }
    }
    matrix.end_row();
  }
  return matrix;
}

Lists read_labels(const std::filesystem::path& path, std::size_t rows) {
  if (io::is_array_file(path)) {
    const Matrix matrix = read_dense(path);
    if (!std::ranges::all_of(matrix.values, [](float value) { return value == 1; })) {
      throw core::InputError(io::file_place(path),
                             core::tr("a matrix of labels may hold only zeros and ones"));
    }
    return static_cast<const Lists&>(matrix);
  }
  Rows read = parse_rows(io::read_text(path), path, rows);
  if (!read.features.indices.empty()) {
    throw core::InputError(
        io::file_place(path),
        core::tr("it has features of its own; leave out the dense features, or give a file of "
                 "labels alone"));
  }
  return std::move(read.labels);
}

Rows read_anew(const std::filesystem::path& file, const std::filesystem::path& dense) {
  if (dense.empty() && !io::is_array_file(file)) {
    return parse_rows(io::read_text(file), file);
  }
  Rows rows{.features = read_dense(dense.empty() ? file : dense)};
  if (dense.empty()) {
    rows.labels.starts.assign(rows.features.rows() + 1, 0);
    return rows;
  }
  rows.labels = read_labels(file, rows.features.rows());
  if (rows.labels.rows() != rows.features.rows()) {
    throw core::InputError(
        io::file_place(file),
        core::tr("it has %1 rows, but %2 has %3")
            .with(rows.labels.rows(), dense.filename().string(), rows.features.rows()));
  }
  return rows;
}

}  // namespace

std::shared_ptr<const Rows> read_rows(const std::filesystem::path& file,
                                      const std::filesystem::path& dense) {
  const std::string key =
      "labelled rows " + data::file_stamp(file) + (dense.empty() ? "" : data::file_stamp(dense));
  return data::cached<Rows>(key, [&] { return read_anew(file, dense); });
}

}  // namespace ansatz::multilabel
