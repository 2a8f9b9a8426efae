// Pieces of a network on the clipboard, as the JSON text that a project's "model" holds.
#pragma once

#include "model/graph.h"

namespace ansatz::gui {

void copy_graph(const model::Graph& piece);

// Throws InputError if the clipboard holds anything but nodes.
model::Graph pasted_graph();

}  // namespace ansatz::gui
