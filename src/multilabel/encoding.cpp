#include "multilabel/encoding.h"

#include <algorithm>
#include <cmath>

#include "io/file.h"
#include "io/safetensors.h"

namespace ansatz::multilabel {
namespace {

using Entries = std::vector<std::pair<std::uint32_t, double>>;

// SplitMix64's first output for this seed. Stored models depend on it.
std::uint64_t feature_hash(std::uint64_t index) {
  std::uint64_t bits = index + 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

// The top bit gives a sign, so that features which share a bucket cancel on average.
void fold(Entries& entries, std::uint64_t buckets) {
  for (auto& [index, value] : entries) {
    const std::uint64_t hash = feature_hash(index);
    index = hash % buckets;
    value = hash >> 63 != 0 ? -value : value;
  }
  std::ranges::sort(entries);
  for (std::size_t k = 1; k < entries.size(); ++k) {
    if (entries[k].first == entries[k - 1].first) {
      entries[k].second += std::exchange(entries[k - 1].second, 0);
    }
  }
  std::erase_if(entries, [](const auto& entry) { return entry.second == 0; });
}

// The steps that need no fitting.
void prepare_row(const Problem& problem, const Matrix& matrix, std::size_t row, Entries& entries) {
  entries.clear();
  for (std::size_t k = matrix.starts[row]; k < matrix.starts[row + 1]; ++k) {
    const double size = std::abs(matrix.values[k]);
    const double damped = problem.transform == Transform::log    ? std::log1p(size)
                          : problem.transform == Transform::sqrt ? std::sqrt(size)
                                                                 : size;
    entries.emplace_back(matrix.indices[k], std::copysign(damped, matrix.values[k]));
  }
  if (problem.hash_features) {
    fold(entries, *problem.hash_features);
  }
}

}  // namespace

double Encoding::idf(std::size_t feature) const {
  const double count = feature < feature_rows.size() ? feature_rows[feature] : 0;
  return std::log((1.0 + rows) / (1 + count)) + 1;
}

Encoding fit_encoding(const Problem& problem, const Rows& rows,
                      std::span<const std::uint32_t> chosen) {
  Encoding encoding{.rows = chosen.size(),
                    .features = problem.hash_features
                                    ? static_cast<std::size_t>(*problem.hash_features)
                                    : rows.features.columns};
  encoding.label_rows.resize(rows.labels.columns);
  encoding.feature_rows.resize(problem.tf_idf ? encoding.features : 0);
  Entries entries;
  for (const std::uint32_t row : chosen) {
    for (const std::uint32_t label : rows.labels[row]) {
      ++encoding.label_rows[label];
    }
    if (problem.tf_idf) {
      prepare_row(problem, rows.features, row, entries);
      for (const auto& [index, value] : entries) {
        ++encoding.feature_rows[index];
      }
    }
  }
  return encoding;
}

void encode(const Problem& problem, const Encoding& encoding, const Rows& rows,
            std::span<const std::uint32_t> chosen, Rows& encoded) {
  Matrix& matrix = encoded.features;
  matrix.columns = encoding.features + (problem.bias ? 1 : 0);
  encoded.labels.columns =
      std::max({encoded.labels.columns, rows.labels.columns, encoding.labels()});
  std::size_t size = matrix.indices.size();
  for (const std::uint32_t row : chosen) {
    size += rows.features[row].size() + 1;
  }
  matrix.indices.reserve(size);
  matrix.values.reserve(size);
  Entries entries;
  for (const std::uint32_t row : chosen) {
    prepare_row(problem, rows.features, row, entries);
    double squares = 0;
    for (auto& [index, value] : entries) {
      value *= problem.tf_idf ? encoding.idf(index) : 1;
      squares += value * value;
    }
    const double scale = problem.normalize_rows ? 1 / std::sqrt(squares) : 1;
    for (const auto& [index, value] : entries) {
      if (index < encoding.features) {
        matrix.add(index, static_cast<float>(value * scale));
      }
    }
    if (problem.bias) {
      matrix.add(encoding.features, 1);
    }
    matrix.end_row();
    std::ranges::copy(rows.labels[row], std::back_inserter(encoded.labels.indices));
    encoded.labels.end_row();
  }
}

void write_encoding(const std::filesystem::path& path, const Encoding& encoding) {
  const auto tensor = [](const char* name, const auto& counts) {
    return io::Tensor{name, {counts.size()}, {counts.begin(), counts.end()}};
  };
  io::write_safetensors(path, {{tensor("rows", std::array{encoding.rows}),
                                tensor("features", std::array{encoding.features}),
                                tensor("label_rows", encoding.label_rows),
                                tensor("feature_rows", encoding.feature_rows)}});
}

Encoding read_encoding(const std::filesystem::path& path) {
  const io::TensorFile file = io::read_safetensors(path);
  const auto counts = [&](const char* name, std::size_t least) {
    const auto tensor = std::ranges::find(file.tensors, name, &io::Tensor::name);
    if (tensor == file.tensors.end() || tensor->values.size() < least ||
        !std::ranges::all_of(tensor->values,
                             [](double count) { return count >= 0 && count <= UINT32_MAX; })) {
      throw core::InputError(io::file_place(path), core::tr("it is damaged: %1").with(name));
    }
    return std::vector<std::uint32_t>(tensor->values.begin(), tensor->values.end());
  };
  return {counts("rows", 1).front(), counts("features", 1).front(), counts("label_rows", 1),
          counts("feature_rows", 0)};
}

}  // namespace ansatz::multilabel
