// Titled forms for the settings of a multi-label project, one below the other.
#pragma once

#include <QScrollArea>

#include <string>
#include <vector>

class QBoxLayout;

namespace ansatz::gui {

class Document;
class PropertyForm;

class SettingsPane final : public QScrollArea {
  Q_OBJECT

 public:
  explicit SettingsPane(Document& document, QWidget* parent = nullptr);

  // All keys below `path`, if none is listed. The form is blank while the project is of another
  // kind.
  void add_section(const QString& title, const std::string& path,
                   const std::vector<std::string>& keys = {});
  void add_widget(QWidget* widget);

  void focus_on(const std::string& path);

 private:
  struct Section {
    std::string path;
    std::vector<std::string> keys;
    PropertyForm* form;
  };

  void follow_kind();

  Document& document_;
  QBoxLayout* column_;
  std::vector<Section> sections_;
};

}  // namespace ansatz::gui
