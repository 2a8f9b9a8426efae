#include "gui/common/relocation.h"

#include <QStandardPaths>

#include "gui/common/text.h"
#include "io/file.h"
#include "run/sweep.h"

namespace ansatz::gui {
namespace {

bool lies_below(const std::filesystem::path& file, const std::filesystem::path& folder) {
  return file.string().starts_with((folder / "").string());
}

}  // namespace

project::Project rebased(project::Project project, const std::filesystem::path& from,
                         const std::filesystem::path& to) {
  if (from == to) {
    return project;
  }
  for (std::string* name : project::file_names(project)) {
    if (!name->empty() && std::filesystem::path(*name).is_relative()) {
      std::error_code error;
      const std::filesystem::path relative = std::filesystem::relative(from / *name, to, error);
      *name = (error ? from / *name : relative).generic_string();
    }
  }
  return project;
}

std::filesystem::path application_data_folder() {
  return to_path(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
}

project::Project self_contained(project::Project project, const std::filesystem::path& from,
                                const std::filesystem::path& to) {
  project = rebased(std::move(project), from, to);
  const std::filesystem::path own = std::filesystem::weakly_canonical(application_data_folder());
  for (std::string* name : project::file_names(project)) {
    std::error_code missing;
    const std::filesystem::path source = std::filesystem::canonical(to / *name, missing);
    if (missing) {
      continue;
    }
    if (!lies_below(source, own) || std::filesystem::is_directory(source)) {
      if (from != to && lies_below(*name, to)) {
        *name = std::filesystem::path(*name).lexically_relative(to).generic_string();
      }
      continue;
    }
    const std::string bytes = io::read_file(source);
    std::filesystem::path copy = to / source.filename();
    for (int number = 2; std::filesystem::exists(copy) && io::read_file(copy) != bytes; ++number) {
      copy = to / (source.stem().string() + "_" + std::to_string(number));
      copy += source.extension();
    }
    io::write_file(copy, bytes);
    *name = copy.filename().string();
  }
  return project;
}

std::vector<std::filesystem::path> kept_folders(const std::filesystem::path& project_file) {
  std::vector<std::filesystem::path> folders;
  for (const auto& file : {run::RunFolder().summary(), run::SweepFolder().plan()}) {
    std::ranges::move(run::folders_with(run::runs_folder(project_file), file),
                      std::back_inserter(folders));
  }
  return folders;
}

std::filesystem::path copy_run(const std::filesystem::path& run,
                               const std::filesystem::path& project_file) {
  std::filesystem::path copy = exists(run::SweepFolder{run}.plan())
                                   ? run::next_sweep(project_file).path
                                   : run::next_run(project_file).path;
  std::error_code error;
  std::filesystem::create_directories(copy, error);
  if (!error) {
    std::filesystem::copy(run, copy, std::filesystem::copy_options::recursive, error);
  }
  if (error) {
    const std::string reason = error.message();
    std::filesystem::remove_all(copy, error);
    throw core::Error(core::tr("the run in %1 could not be copied to %2: %3. It stays where it is")
                          .with(run.string(), copy.string(), reason));
  }
  return copy;
}

}  // namespace ansatz::gui
