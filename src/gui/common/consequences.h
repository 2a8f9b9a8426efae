// What one part of a project owes to another: the settings that must follow a change of the
// problem.
#pragma once

#include <functional>

#include "run/job.h"

namespace ansatz::gui {

// Gives `to` the settings of `from` that every kind of source has, and that name no variable.
void keep_shared_settings(const data::SourceKind& from, data::SourceKind& to);

// Replaces the problem with a blank one of this type: "equations", or that of a source.
void change_kind(project::Project& project, const std::string& type);

// Applies `change`. Controllers follow a domain that is renamed or removed, and the network gives
// up the periodic nodes that served the periodic coordinates as they were. A problem on data
// is left alone.
void change_problem(project::Project& project,
                    const std::function<void(problem::Equations&)>& change);

}  // namespace ansatz::gui
