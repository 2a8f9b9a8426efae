// Tells what has been chosen wherever the project is silent, and offers to write it in.
#pragma once

#include <QScrollArea>

class QGridLayout;
class QPushButton;

namespace ansatz::gui {

class Document;
class Note;

class RecipeView final : public QScrollArea {
  Q_OBJECT

 public:
  explicit RecipeView(Document& document, QWidget* parent = nullptr);

 signals:
  // The choices are now the project's own.
  void adopted();

 private:
  void show_choices();
  void adopt();

  Document& document_;
  Note* heading_;
  QGridLayout* lines_;
  QPushButton* adopt_;
};

}  // namespace ansatz::gui
