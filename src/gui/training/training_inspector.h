// The editor of every training setting, which also tells what has been chosen for those that are
// left automatic.
#pragma once

#include <QScrollArea>

#include <string>

class QPushButton;

namespace ansatz::gui {

class Document;
class Note;
class PropertyForm;

class TrainingInspector final : public QScrollArea {
  Q_OBJECT

 public:
  explicit TrainingInspector(Document& document, QWidget* parent = nullptr);

  void focus_on(const std::string& path);

 private:
  void show_recipe();
  void adopt_recipe();

  Document& document_;
  PropertyForm* simple_;    // the settings that are one value each
  PropertyForm* compound_;  // records and lists
  Note* recipe_;
  QPushButton* adopt_;
};

}  // namespace ansatz::gui
