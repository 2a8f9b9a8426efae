// A run's copies of the files and folders that its project names.
#pragma once

#include <filesystem>

namespace ansatz::run {

// A large file, and those of a folder, become hard links where the file system allows it, so that
// many runs on a data set take its space once. Throws Error.
void keep_copy(const std::filesystem::path& source, const std::filesystem::path& copy);

// Throws InputError if a file cannot be read.
bool same_content(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace ansatz::run
