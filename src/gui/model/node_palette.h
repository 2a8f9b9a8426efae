// The nodes on offer, on shelves, with a search box. One is chosen with Enter or a double click, or
// dragged to the canvas. Those that do not suit the sheet appear only in a search, greyed out.
#pragma once

#include <QWidget>

#include <optional>

#include "gui/model/node_shelves.h"

class QLineEdit;
class QListWidget;
class QListWidgetItem;
class QMimeData;

namespace ansatz::gui {

class NodePalette final : public QWidget {
  Q_OBJECT

 public:
  explicit NodePalette(QWidget* parent = nullptr);

  void show_shelves(std::vector<NodeShelf> shelves);

 signals:
  void chosen(const model::Node& node);
  void refused(const QString& reason);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  void fill();
  void choose(const QListWidgetItem* item);

  std::vector<NodeShelf> shelves_;
  QLineEdit* search_;
  QListWidget* list_;
};

// The node that a drag from the palette carries.
std::optional<model::Node> dragged_node(const QMimeData& data);

}  // namespace ansatz::gui
