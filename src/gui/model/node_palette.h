// The types of node, on shelves, with a search box. A type is chosen with Enter or a double click,
// or dragged to the canvas.
#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;
class QListWidgetItem;
class QMimeData;

namespace ansatz::gui {

class NodePalette final : public QWidget {
  Q_OBJECT

 public:
  explicit NodePalette(QWidget* parent = nullptr);

 signals:
  // The name of a registered type.
  void chosen(const QString& type);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  void fill();
  void choose(const QListWidgetItem* item);

  QLineEdit* search_;
  QListWidget* list_;
};

// The registered type that a drag from the palette carries, or nothing.
QString dragged_node_type(const QMimeData& data);

}  // namespace ansatz::gui
