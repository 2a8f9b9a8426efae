// The conditions, a row each: name, domain, equation as typed and typeset, weights and whether it
// is exact, with their faults beneath.
#pragma once

#include <QScrollArea>

#include <array>
#include <string>
#include <vector>

class QCheckBox;
class QHBoxLayout;
class QStandardItemModel;
class QToolButton;
class QVBoxLayout;

namespace ansatz::gui {

class Document;
class FormComboBox;
class FormulaDialog;
class Note;
class TypesetLabel;
class ValueEditor;

// Its controls have object names as in a PropertyForm. The button "check_formula" opens that
// dialog.
class ConditionList final : public QScrollArea {
  Q_OBJECT

 public:
  explicit ConditionList(Document& document, QWidget* parent = nullptr);

  // Puts the cursor at a path within a condition, by default in its equation.
  void focus_on(const std::string& path);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  struct Row {
    QWidget* widget;
    std::vector<ValueEditor*> editors;  // of name, equation and the two weights
    TypesetLabel* typeset;
    FormComboBox* domain;
    Note* domain_fault;
    QCheckBox* exact;
    QToolButton* remove;
  };

  static QHBoxLayout* lay_columns(const std::array<QWidget*, 8>& cells);
  void add_row();
  void check_formula();
  void refresh();
  void refresh_domains();
  void show_faults();

  Document& document_;
  QWidget* heading_;
  Note* hint_;
  QVBoxLayout* column_;
  QStandardItemModel* domains_;
  std::vector<Row> rows_;
  QToolButton* check_;
  FormulaDialog* formulas_ = nullptr;
};

// A dot in the colour of a domain's points.
QIcon domain_icon(std::size_t domain);

}  // namespace ansatz::gui
