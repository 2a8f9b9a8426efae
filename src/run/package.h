// A project with its data and some of its runs, as one zip file.
#pragma once

#include <filesystem>
#include <span>

namespace ansatz::run {

// `runs` are folders of runs or sweeps. Throws InputError if something cannot be read, and Error if
// the zip cannot be written.
void pack_project(const std::filesystem::path& project_file,
                  std::span<const std::filesystem::path> runs, const std::filesystem::path& zip);

// Into a folder that is new or empty, and returns the project's file. Nothing is written elsewhere,
// or left behind by a failure. Throws InputError for a bad zip, and Error if it cannot write.
std::filesystem::path unpack_project(const std::filesystem::path& zip,
                                     const std::filesystem::path& folder);

}  // namespace ansatz::run
