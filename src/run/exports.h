// The formats in which a trained model can leave, by its kind.
#pragma once

#include <functional>

#include "run/solution.h"

namespace ansatz::run {

struct ExportFormat {
  std::string name;
  std::string extension;
  core::Text label;
  // Atomic. Throws Error.
  std::function<void(const Solution& solution, const std::filesystem::path& path)> write;
};

const std::vector<ExportFormat>& network_formats();
const std::vector<ExportFormat>& label_formats();

inline const std::vector<ExportFormat>& export_formats(const Job& job) {
  return job.label_encoding ? label_formats() : network_formats();
}

}  // namespace ansatz::run
