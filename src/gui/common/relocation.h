// What it takes for a project and its runs to change folders and still find their files.
#pragma once

#include <filesystem>

#include "project/project.h"

namespace ansatz::gui {

// The project whose relative file names lead from `to` to the same files as they did from `from`.
project::Project rebased(project::Project project, const std::filesystem::path& from,
                         const std::filesystem::path& to);

// The application's own folder, for unsaved projects and the examples' tables.
std::filesystem::path application_data_folder();

// rebased(), but a file in the application's own folder is copied into `to`, so that the saved
// project stands alone. No other file there is replaced. A project that moves also names the files
// below `to` from there, so that the folder can be moved as a whole. Throws Error.
project::Project self_contained(project::Project project, const std::filesystem::path& from,
                                const std::filesystem::path& to);

// The folders of a project's runs and sweeps.
std::vector<std::filesystem::path> kept_folders(const std::filesystem::path& project_file);

// Copies a run or a sweep to the next free place among the runs of `project_file`, and returns that
// place. Throws Error, and then leaves no half of a copy.
std::filesystem::path copy_run(const std::filesystem::path& run,
                               const std::filesystem::path& project_file);

}  // namespace ansatz::gui
