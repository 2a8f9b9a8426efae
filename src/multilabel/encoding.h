// How rows become what the classifiers see: transform, hashing, tf-idf, normalisation and bias, in
// that order. It is fitted on the training rows, and stored with the model.
#pragma once

#include <filesystem>

#include "multilabel/problem.h"
#include "multilabel/sparse.h"

namespace ansatz::multilabel {

struct Encoding {
  std::size_t rows = 0;                     // that were trained on
  std::size_t features = 0;                 // after hashing, and without the bias
  std::vector<std::uint32_t> label_rows;    // by label, how many of those rows have it
  std::vector<std::uint32_t> feature_rows;  // likewise by feature, for tf-idf; else empty

  [[nodiscard]] std::size_t labels() const { return label_rows.size(); }
  // ln((1 + rows) / (1 + the feature's rows)) + 1.
  [[nodiscard]] double idf(std::size_t feature) const;
  bool operator==(const Encoding&) const = default;
};

Encoding fit_encoding(const Problem& problem, const Rows& rows,
                      std::span<const std::uint32_t> chosen);

// Appends the chosen rows. Features that the model lacks count in a row's length, and are dropped.
void encode(const Problem& problem, const Encoding& encoding, const Rows& rows,
            std::span<const std::uint32_t> chosen, Rows& encoded);

// Throws Error.
void write_encoding(const std::filesystem::path& path, const Encoding& encoding);
// Throws InputError.
Encoding read_encoding(const std::filesystem::path& path);

}  // namespace ansatz::multilabel
