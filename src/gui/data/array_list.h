// The arrays of a source, with their roles and shapes, and buttons to add and remove them.
#pragma once

#include <QWidget>

#include <optional>

#include "data/encoding.h"

class QPushButton;
class QTreeWidget;

namespace ansatz::gui {

class Document;

class ArrayList final : public QWidget {
  Q_OBJECT

 public:
  explicit ArrayList(Document& document, QWidget* parent = nullptr);

  // It gives the shapes and classes, once the arrays have been read.
  void show_encoding(std::optional<data::Encoding> encoding);

  // The path of the selected array, such as "problem.inputs.0"; empty if there is none.
  [[nodiscard]] std::string selection() const;
  // Selects the array that `path` lies within, if any.
  void select(const std::string& path);

 signals:
  void selection_changed();

 private:
  void refresh();
  void add(bool target);
  void remove_selection();

  Document& document_;
  std::optional<data::Encoding> encoding_;
  QTreeWidget* list_;
  QPushButton* remove_;
};

}  // namespace ansatz::gui
