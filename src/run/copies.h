// A run's copies of the files and folders that its project names.
#pragma once

#include <filesystem>
#include <functional>
#include <set>

namespace ansatz::run {

// Relative to the folder.
std::set<std::filesystem::path> files_below(const std::filesystem::path& folder);

// `name`, or else the first of "name_2.ext", "name_3.ext", ... that `usable` accepts or no file
// has.
std::filesystem::path free_file_name(
    const std::filesystem::path& folder, const std::filesystem::path& name,
    const std::function<bool(const std::filesystem::path&)>& usable = {});

// A large file, and those of a folder, become hard links where the file system allows it, so that
// many runs on a data set take its space once. Throws Error.
void keep_copy(const std::filesystem::path& source, const std::filesystem::path& copy);

// Throws InputError if a file cannot be read.
bool same_content(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace ansatz::run
