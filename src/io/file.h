// Whole files: read at once, and replaced so that a crash or a full disk leaves the old one intact.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "core/diagnostic.h"

namespace ansatz::io {

constexpr std::size_t max_file_bytes = std::size_t{2} << 30;

// A file, or a line of it, as the place of a fault.
core::Place file_place(const std::filesystem::path& path, std::size_t line = 0);

// Throws InputError, with the path and the system's reason, or if there are more than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes = max_file_bytes);

// Writes a temporary file beside `path`, syncs it and renames it. A replaced file keeps its
// permissions, a symbolic link is followed, and a pipe or device is written to. Throws Error.
void write_file(const std::filesystem::path& path, std::string_view bytes);

// The same for bytes that `produce` hands over piece by piece.
using Sink = std::function<void(std::string_view)>;
void write_file(const std::filesystem::path& path, const std::function<void(const Sink&)>& produce);

// The same for a library that wants a path: `make` fills or replaces the empty file that it is
// given.
void make_file(const std::filesystem::path& path,
               const std::function<void(const std::filesystem::path&)>& make);

// Waits until a file or a folder's list of files is on the disk, where the file system allows it.
void sync_file(const std::filesystem::path& path);

// Those that write_file() left there when its process was killed.
void remove_temporaries(const std::filesystem::path& folder);

}  // namespace ansatz::io
