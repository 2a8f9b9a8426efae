// A network's diagnostics, sorted by where the canvas shows them.
#pragma once

#include <map>

#include "gui/model/graph_sheet.h"

namespace ansatz::gui {

// By the path of a node or an edge of the sheet. A block's first error is repeated at the nodes
// that use it. All else is under "model": what concerns the whole, and the faults of other sheets
// with their places in words. Errors come first, and repeats are dropped.
std::map<std::string, core::Diagnostics> faults_by_owner(const model::Graph& network,
                                                         const Sheet& sheet, core::Diagnostics all);

}  // namespace ansatz::gui
