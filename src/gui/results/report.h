// The HTML report of the current run: its problem, figures, errors and settings.
#pragma once

#include <filesystem>

#include "gui/results/solution_view.h"

namespace ansatz::gui {

class Session;

// `view` has the solution if the run is on equations, and what it shows becomes the first figure.
// `figures` are the rows of the run's report. `then` follows a success.
void write_report(const Session& session, SolutionView& view,
                  const std::vector<QStringList>& figures, const std::filesystem::path& file,
                  const std::function<void()>& then);

}  // namespace ansatz::gui
