// Rows from files: sparse text, or a dense matrix with its labels in a second file.
#pragma once

#include <filesystem>
#include <memory>

#include "multilabel/sparse.h"

namespace ansatz::multilabel {

// Without `dense`, `file` is sparse text, or a matrix of features with no labels. With it, `file`
// holds the labels: as text, or as a matrix of zeros and ones. The latest files stay in memory
// while they are unchanged. Throws InputError.
std::shared_ptr<const Rows> read_rows(const std::filesystem::path& file,
                                      const std::filesystem::path& dense = {});

}  // namespace ansatz::multilabel
