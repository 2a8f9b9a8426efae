// Names the kind of the project's problem, and switches it: equations, a table, arrays or images.
#pragma once

#include <QPushButton>

namespace ansatz::gui {

class Document;

// It is named "problem_kind", and the entries of its menu "kind_equations", "kind_table" and so on.
class KindButton final : public QPushButton {
  Q_OBJECT

 public:
  explicit KindButton(Document& document, QWidget* parent = nullptr);
};

}  // namespace ansatz::gui
