// The editor of every setting of a problem on data.
#pragma once

#include <QScrollArea>

#include <string>

namespace ansatz::gui {

class Document;
class PropertyForm;

class DataInspector final : public QScrollArea {
  Q_OBJECT

 public:
  explicit DataInspector(Document& document, QWidget* parent = nullptr);

  void focus_on(const std::string& path);

 private:
  void follow_kind();

  Document& document_;
  PropertyForm* handling_;  // what is done with the samples
  PropertyForm* split_;
  PropertyForm* files_;  // where they are, and which variables they have
  PropertyForm* about_;
};

}  // namespace ansatz::gui
