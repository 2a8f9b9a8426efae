// What the arguments of several commands ask for.
#pragma once

#include "cli/commands.h"
#include "run/job.h"

namespace ansatz::cli {

// With --set and the other options applied.
project::Project project_of(const Arguments& arguments);
std::filesystem::path project_folder(const Arguments& arguments);

// Prints the warnings.
std::shared_ptr<const run::Job> checked_job(const Arguments& arguments);

// The two sides of "name=text".
std::pair<std::string, std::string> sides_of(const std::string& word, const core::Text& usage);

}  // namespace ansatz::cli
