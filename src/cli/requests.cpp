#include "cli/requests.h"

#include "cli/console.h"
#include "project/settings.h"
#include "run/reuse.h"

namespace ansatz::cli {

project::Project project_of(const Arguments& arguments) {
  project::Project project = project::load_project(arguments.project);
  for (const std::string& setting : arguments.settings) {
    project::apply_setting(project, setting);
  }
  if (arguments.seconds) {
    project.training.seconds = arguments.seconds;
  }
  project.training.seed = arguments.seed.value_or(project.training.seed);
  // What the run's snapshot could not read back, such as a huge seed, is refused now.
  return project::read_project(project::project_value(project));
}

std::filesystem::path project_folder(const Arguments& arguments) {
  return std::filesystem::path(arguments.project).parent_path();
}

std::shared_ptr<const run::Job> checked_job(const Arguments& arguments) {
  project::Project project = project_of(arguments);
  if (!arguments.from.empty()) {
    if (arguments.team->together()) {
      throw core::InputError(core::tr(
          "--from writes a file, so give it to one process; then resume that run with all"));
    }
    project = run::started_from({arguments.from}, std::move(project), project_folder(arguments));
  }
  run::Checked checked = run::check(project, project_folder(arguments));
  if (!checked.job) {
    throw core::InputError(std::move(checked.diagnostics));
  }
  for (const core::Diagnostic& warning : checked.diagnostics) {
    if (arguments.team->leads()) {
      print_message(warning.text().str());
    }
  }
  return checked.job;
}

std::pair<std::string, std::string> sides_of(const std::string& word, const core::Text& usage) {
  const std::size_t sign = word.find('=');
  if (sign == std::string::npos) {
    throw core::InputError(usage.with(word));
  }
  std::string name = word.substr(0, sign);
  std::erase(name, ' ');
  return {name, word.substr(sign + 1)};
}

}  // namespace ansatz::cli
