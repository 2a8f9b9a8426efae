// The readers of the three kinds of source. Each throws InputError.
#pragma once

#include "data/samples.h"

namespace ansatz::data {

// The source's own files, with the names, shapes and classes that they have.
Samples read_samples(const TableSource& source, const std::filesystem::path& folder);
Samples read_samples(const ArraySource& source, const std::filesystem::path& folder);
Samples read_samples(const ImageSource& source, const std::filesystem::path& folder);

// What load_like() asks for.
struct OtherFiles {
  const Encoding& encoding;
  std::span<const std::filesystem::path> paths;
  Targets targets;
};

Samples read_samples(const TableSource& source, const OtherFiles& other);
Samples read_samples(const ArraySource& source, const OtherFiles& other);
Samples read_samples(const ImageSource& source, const OtherFiles& other);

}  // namespace ansatz::data
