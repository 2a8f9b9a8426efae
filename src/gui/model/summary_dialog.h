// The network as a table: each node with its type, output shape and weights, and their totals.
#pragma once

#include <QDialog>

#include <memory>

namespace Ui {
class SummaryDialog;
}

namespace ansatz::gui {

class GraphEditor;

class SummaryDialog final : public QDialog {
  Q_OBJECT

 public:
  // Of the drawing on the canvas. It deletes itself when it is closed.
  SummaryDialog(const GraphEditor& editor, QWidget* parent);
  ~SummaryDialog() override;

 private:
  void add_row(const QStringList& cells);
  // The selected rows or else all, with the heading, as a spreadsheet pastes them.
  void copy() const;

  std::unique_ptr<Ui::SummaryDialog> ui_;
};

}  // namespace ansatz::gui
