// The text format of the Extreme Classification Repository, and LIBSVM's, which has no header:
//
//   ROWS FEATURES LABELS
//   LABEL,LABEL INDEX:VALUE INDEX:VALUE
//
// Under a header of two numbers, ROWS LABELS, a row's pairs are its labels.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "multilabel/sparse.h"

namespace ansatz::multilabel {

// Indices stay as they are written, from 0 or from 1. An empty line is a row only if the header, or
// else `expected_rows`, counts it. Throws InputError with `path` and the line.
Rows parse_rows(std::string_view text, const std::filesystem::path& path,
                std::optional<std::size_t> expected_rows = {});

}  // namespace ansatz::multilabel
