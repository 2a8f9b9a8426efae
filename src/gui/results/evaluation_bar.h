// The buttons that evaluate a run on data on a split or a file. The one on show is down. A run
// that comes into sight is evaluated unasked, on its most telling split.
#pragma once

#include <QButtonGroup>
#include <QWidget>

#include "gui/training/session.h"

namespace ansatz::gui {

// The buttons are named "evaluate_test", "evaluate_validation", "evaluate_train", "evaluate_file".
class EvaluationBar final : public QWidget {
  Q_OBJECT

 public:
  EvaluationBar(Document& document, Session& session, QWidget* parent = nullptr);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  [[nodiscard]] bool has_rows(data::Part part) const;
  void choose(int button);
  // Asks for the next of the files that data::load_like() takes, or else evaluates on them.
  void ask_for_files(const std::vector<std::filesystem::path>& given);
  void ask_for_labelled_rows(const std::vector<std::filesystem::path>& given);
  void evaluate_unasked();
  void refresh();

  Document& document_;
  Session& session_;
  QButtonGroup buttons_;
  std::weak_ptr<const run::Solution> offered_;  // has been evaluated unasked
};

}  // namespace ansatz::gui
