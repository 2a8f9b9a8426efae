// The project's runs. The selected one is the session's, which Training and Results show.
#pragma once

#include <memory>

#include "gui/common/page.h"

namespace Ui {
class RunsPage;
}

namespace ansatz::gui {

class Document;
class RunTable;
class Session;

class RunsPage final : public Page {
  Q_OBJECT

 public:
  RunsPage(Document& document, Session& session, QWidget* parent = nullptr);
  ~RunsPage() override;

  [[nodiscard]] QWidget* inspector() override { return report_; }

 signals:
  void results_wanted();
  void resume_wanted();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  [[nodiscard]] int selected_row() const;
  void reload();
  void select_current();
  void open_selected();
  void delete_selected();
  void update_buttons();

  Document& document_;
  Session& session_;
  std::unique_ptr<Ui::RunsPage> ui_;
  RunTable* table_;
  QWidget* report_;
  bool following_ = false;  // the selection is being set to the session's run
};

}  // namespace ansatz::gui
