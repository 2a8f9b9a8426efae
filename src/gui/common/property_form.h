// Editors for a record or variant of the project, built from its descriptor.
#pragma once

#include <QWidget>

#include <string>
#include <vector>

namespace ansatz::gui {

class Document;

// It follows the document, edits through it, and shows each diagnostic under its editor. An
// editor's object name is its path, so tests can find it.
class PropertyForm final : public QWidget {
  Q_OBJECT

 public:
  explicit PropertyForm(Document& document, QWidget* parent = nullptr);

  // Shows the value at `path`: only the given keys if there are any. A variant's "type" is a key
  // too. A path that leads nowhere shows nothing.
  void bind(const std::string& path, const std::vector<std::string>& keys = {});
};

}  // namespace ansatz::gui
