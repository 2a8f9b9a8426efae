// Arrays in npy and IDX files, which may be gzipped, and in npz archives.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "io/array.h"

namespace ansatz::io {

// By its first bytes, or the extension of an archive. Throws InputError.
bool is_array_file(const std::filesystem::path& path);

// The names of an npz file's arrays, in its order; none for another file. Throws InputError.
std::optional<std::vector<std::string>> npz_keys(const std::filesystem::path& path);

// A file, or one of its arrays, as the place of a fault.
core::Place array_place(const std::filesystem::path& path, const std::string& key);

// The key is one of npz_keys(), or empty for an npy or IDX file. Throws InputError.
Array read_array(const std::filesystem::path& path, const std::string& key = {});

}  // namespace ansatz::io
