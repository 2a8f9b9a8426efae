#include "run/package.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "io/file.h"
#include "io/folder_lock.h"
#include "io/json.h"
#include "io/zip.h"
#include "run/copies.h"
#include "run/snapshot.h"

namespace ansatz::run {
namespace {

void add_to_package(const std::filesystem::path& source, const std::filesystem::path& name,
                    std::vector<io::ZipEntry>& entries) {
  if (!is_directory(source)) {
    entries.push_back({.name = name.generic_string(), .file = source});
    return;
  }
  for (const std::filesystem::path& file : files_below(source)) {
    if (!file.filename().string().starts_with('.')) {
      entries.push_back({.name = (name / file).generic_string(), .file = source / file});
    }
  }
}

}  // namespace

void pack_project(const std::filesystem::path& project_file,
                  std::span<const std::filesystem::path> runs, const std::filesystem::path& zip) {
  project::Project project = project::load_project(project_file);
  std::vector<io::ZipEntry> entries;
  std::map<std::filesystem::path, std::string> packed;
  for (std::string* name : project::file_names(project)) {
    const std::filesystem::path source = weakly_canonical(project_file.parent_path() / *name);
    if (!exists(source)) {
      throw core::InputError(io::file_place(source), core::tr("the file is missing"));
    }
    const auto [entry, fresh] = packed.emplace(
        source, fmt::format("data/{}/{}", packed.size() + 1, source.filename().string()));
    if (fresh) {
      add_to_package(source, entry->second, entries);
    }
    *name = entry->second;
  }
  const std::filesystem::path own = project_file.stem() += ".ansatz";
  entries.push_back({.name = own.string(), .bytes = io::json_text(project_value(project))});
  for (const std::filesystem::path& run : runs) {
    if (!is_directory(run) || io::is_locked(run)) {
      throw core::InputError(io::file_place(run),
                             core::tr("it is no run folder, or is still being trained"));
    }
    add_to_package(run, runs_folder(own) / canonical(run).filename(), entries);
  }
  io::pack_zip(zip, entries);
}

std::filesystem::path unpack_project(const std::filesystem::path& zip,
                                     const std::filesystem::path& folder) {
  const io::ZipReader reader(zip);
  const auto project = std::ranges::find_if(reader.names(), [](const std::string& name) {
    return name.ends_with(".ansatz") && name.find('/') == std::string::npos;
  });
  if (project == reader.names().end()) {
    throw core::InputError(io::file_place(zip), core::tr("it holds no Ansatz project"));
  }
  const bool existed = exists(folder);
  if (existed && !is_empty(folder)) {
    throw core::InputError(io::file_place(folder),
                           core::tr("it is not empty; choose a new folder"));
  }
  create_empty_folder(folder);
  try {
    reader.extract(folder);
  } catch (const std::exception&) {
    std::error_code ignored;
    for (const std::filesystem::path& made : std::filesystem::directory_iterator(folder)) {
      remove_all(made, ignored);
    }
    if (!existed) {
      remove(folder, ignored);
    }
    throw;
  }
  return folder / *project;
}

}  // namespace ansatz::run
