// The editor of every training setting.
#pragma once

#include <QScrollArea>

#include <string>

namespace ansatz::gui {

class Document;
class PropertyForm;

class TrainingInspector final : public QScrollArea {
  Q_OBJECT

 public:
  explicit TrainingInspector(Document& document, QWidget* parent = nullptr);

  void focus_on(const std::string& path);

 private:
  PropertyForm* simple_;    // the settings that are one value each
  PropertyForm* compound_;  // records and lists
};

}  // namespace ansatz::gui
