// The table of a solution's errors, and the formulas or the file that they are measured against.
#pragma once

#include <QWidget>

#include "gui/common/latest.h"
#include "post/comparison.h"
#include "run/errors.h"

class QLineEdit;

namespace Ui {
class ErrorsPanel;
}

namespace ansatz::gui {

class Document;

// A header, a row for each field, and one for all of them if there are several.
std::vector<QStringList> error_rows(const run::Errors& errors);

// The formula of a field u is typed into "errors_formula_u".
class ErrorsPanel final : public QWidget {
  Q_OBJECT

 public:
  explicit ErrorsPanel(const Document& document, QWidget* parent = nullptr);
  ~ErrorsPanel() override;

  // Of equations, or null.
  void set_solution(const std::shared_ptr<const run::Solution>& solution);
  // That solution, with what the user has given to compare it with.
  [[nodiscard]] const std::shared_ptr<const run::Solution>& compared() const { return compared_; }

 signals:
  void compared_changed();

 private:
  struct Outcome {
    std::shared_ptr<const run::Solution> compared;
    run::Errors errors;
    QString fault;
  };

  void offer_formulas(const problem::Equations& equations);
  void set_table(const std::filesystem::path& file);
  void compare();
  void show_outcome();

  std::unique_ptr<Ui::ErrorsPanel> ui_;
  core::Named<QLineEdit*> formulas_;
  std::filesystem::path table_;
  std::shared_ptr<const run::Solution> solution_;
  std::shared_ptr<const run::Solution> compared_;
  Latest<Outcome> outcome_{[this] { show_outcome(); }};
};

}  // namespace ansatz::gui
