// Weights from elsewhere, brought into a file in a project's folder. No file there is ever
// replaced. These read and write whole models, so the window calls them on a worker.
#pragma once

#include <filesystem>

#include "io/safetensors.h"

namespace ansatz::gui {

struct BorrowedFile {
  std::filesystem::path path;
  bool is_new = false;  // false for one that lay in the folder already
};

// A model must be one that Ansatz exported. Weights may come from any program.
enum class Borrowing { model, weights };

// `source` is a project, which stands for its latest run with weights; a run folder, or its
// project, summary or checkpoint; or a safetensors file. Throws Error.
BorrowedFile borrow_weights(const std::filesystem::path& source,
                            const std::filesystem::path& folder, Borrowing purpose);

// As STEM.safetensors, or STEM_2.safetensors and so on. Throws Error.
BorrowedFile store_weights(const io::TensorFile& weights, const std::string& stem,
                           const std::filesystem::path& folder);

// Removes the file if it is new, since nothing is going to use it.
void give_back(const BorrowedFile& file);

}  // namespace ansatz::gui
