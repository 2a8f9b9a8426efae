// "Check a formula": a line for each field and unknown, and how well they meet each condition.
#pragma once

#include <QDialog>
#include <QFutureWatcher>
#include <QTimer>

#include <memory>

#include "run/formula_check.h"

class QLineEdit;

namespace Ui {
class FormulaDialog;
}

namespace ansatz::gui {

class Document;

// It follows the document, so an equation can be mended while it is open. Its lines are named
// "formulas.NAME".
class FormulaDialog final : public QDialog {
  Q_OBJECT

 public:
  FormulaDialog(Document& document, QWidget* parent);
  ~FormulaDialog() override;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Outcome {
    std::vector<run::ConditionCheck> checks;
    core::Diagnostics faults;
  };

  void follow_document();
  void ask_for_check();
  void start_check();
  void show_outcome(const Outcome& outcome);

  Document& document_;
  std::unique_ptr<::Ui::FormulaDialog> ui_;
  core::Named<QLineEdit*> lines_;  // the fields, then the unknowns
  QTimer delay_;
  QFutureWatcher<Outcome> checking_;
  bool stale_ = false;  // what is being checked has been overtaken
};

}  // namespace ansatz::gui
