// The current run's solution and error or its evaluation on data, and what can be done with a
// trained model.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "gui/common/page.h"

class QTabWidget;

namespace Ui {
class ResultsPage;
}

namespace ansatz::gui {

class Document;
class ErrorsPanel;
class EvaluationBar;
class EvaluationView;
class LabelResultsView;
class RunReport;
class Session;

class ResultsPage final : public Page {
  Q_OBJECT

 public:
  ResultsPage(Document& document, Session& session, QWidget* parent = nullptr);
  ~ResultsPage() override;

  [[nodiscard]] QWidget* inspector() override;

  // Asks for a file and writes the current run's model to it.
  void export_model();

 signals:
  void written(const std::filesystem::path& file);

 private:
  void set_up_inspector();
  void set_up_exports();
  void write_report_to(const std::filesystem::path& file, bool open);
  void set_up_predict_menu();
  void refresh();
  void predict(const std::optional<std::filesystem::path>& input);

  Document& document_;
  Session& session_;
  std::unique_ptr<Ui::ResultsPage> ui_;
  QTabWidget* inspector_;
  RunReport* report_;
  ErrorsPanel* errors_;
  EvaluationBar* splits_;
  EvaluationView* evaluation_;
  LabelResultsView* rankings_;
  QAction* predict_file_ = nullptr;
  QAction* predict_image_ = nullptr;
  QAction* predict_split_ = nullptr;
  std::filesystem::path prediction_file_;
};

}  // namespace ansatz::gui
