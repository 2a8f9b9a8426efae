#include "gui/common/relocation.h"

#include "run/folder.h"

namespace ansatz::gui {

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

std::filesystem::path copy_run(const std::filesystem::path& run,
                               const std::filesystem::path& project_file) {
  const run::RunFolder copy = run::next_run(project_file);
  std::error_code error;
  std::filesystem::create_directories(copy.path, error);
  if (!error) {
    std::filesystem::copy(run, copy.path, std::filesystem::copy_options::recursive, error);
  }
  if (error) {
    const std::string reason = error.message();
    std::filesystem::remove_all(copy.path, error);
    throw core::Error(core::tr("the run in %1 could not be copied to %2: %3. It stays where it is")
                          .with(run.string(), copy.path.string(), reason));
  }
  return copy.path;
}

}  // namespace ansatz::gui
