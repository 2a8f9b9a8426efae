// Whole files: read at once, and replaced so that a crash or a full disk leaves the old one intact.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ansatz::io {

// Throws InputError, with the path and the system's reason.
std::string read_file(const std::filesystem::path& path);

// Writes a temporary file beside `path`, syncs it and renames it. Throws Error.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace ansatz::io
