// The window's place, and the sizes of its docks and splitters, kept between starts.
#pragma once

class QMainWindow;

namespace ansatz::gui {

void save_layout(const QMainWindow& window);
void restore_layout(QMainWindow& window);

}  // namespace ansatz::gui
