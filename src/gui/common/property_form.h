// Editors for a record or variant of the project, built from its descriptor.
#pragma once

#include <QWidget>

#include <optional>
#include <string>
#include <vector>

namespace ansatz::gui {

class Document;
class ValueEditor;

// It follows the document, edits through it, and shows each diagnostic under its editor. An
// editor's object name is its path, so tests can find it. A variant's box is PATH.type, a list's
// buttons are PATH.add, PATH.N.remove, PATH.N.up and PATH.N.down, the name of a named value is
// PATH.N.name, and a diagnostic is PATH.fault.
class PropertyForm final : public QWidget {
  Q_OBJECT

 public:
  explicit PropertyForm(Document& document, QWidget* parent = nullptr);

  // Shows the value at `path`: only the given keys if there are any. A variant's "type" is a key
  // too. A path that leads nowhere shows nothing.
  void bind(const std::string& path, const std::vector<std::string>& keys = {});

  // Shows nothing.
  void unbind();

  // Puts the cursor in the editor of `path`, or of its nearest ancestor that has one.
  void focus_on(const std::string& path);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void drop_editor();
  void refresh();
  void show_faults();

  Document& document_;
  std::optional<std::string> path_;
  std::vector<std::string> keys_;
  ValueEditor* editor_ = nullptr;
};

}  // namespace ansatz::gui
