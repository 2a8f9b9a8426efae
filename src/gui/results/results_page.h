// The current run's solution and error, and what can be done with a trained model.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "gui/common/page.h"

namespace Ui {
class ResultsPage;
}

namespace ansatz::gui {

class Document;
class Session;

class ResultsPage final : public Page {
  Q_OBJECT

 public:
  ResultsPage(Document& document, Session& session, QWidget* parent = nullptr);
  ~ResultsPage() override;

  [[nodiscard]] QWidget* inspector() override { return report_; }

  // Asks for a file and writes the current run's weights to it.
  void export_model();

 signals:
  void written(const std::filesystem::path& file);

 private:
  void refresh();
  void predict(const std::optional<std::filesystem::path>& input);

  Document& document_;
  Session& session_;
  std::unique_ptr<Ui::ResultsPage> ui_;
  QWidget* report_;
  QAction* predict_split_;
  std::filesystem::path prediction_file_;
};

}  // namespace ansatz::gui
