// Pieces of a network on the clipboard, as the JSON text that a project's "model" holds. Its file
// names are absolute there, so that they still hold in the `folder` of another project.
#pragma once

#include "model/graph.h"

namespace ansatz::gui {

void copy_graph(model::Graph piece, const std::filesystem::path& folder);

// Throws InputError if the clipboard holds anything but nodes.
model::Graph pasted_graph(const std::filesystem::path& folder);

}  // namespace ansatz::gui
