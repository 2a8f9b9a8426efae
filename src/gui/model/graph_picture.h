// The drawing on the canvas as a file for other programs.
#pragma once

#include <QImage>

#include <string>

namespace ansatz::gui {

class GraphEditor;

// Both show the whole drawing, with nothing selected.
std::string graph_svg(const GraphEditor& editor);
// At twice the canvas's own resolution, or less if it would be too large to open.
QImage graph_image(const GraphEditor& editor);

// In Graphviz's language.
std::string graph_dot(const GraphEditor& editor);

}  // namespace ansatz::gui
