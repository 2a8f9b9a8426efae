// The project's sweeps: their members, a metric against each setting, and what the seeds agree on.
#pragma once

#include <QTimer>

#include "gui/common/latest.h"
#include "gui/common/page.h"
#include "gui/results/solution_view.h"
#include "run/sweep_results.h"

class QSortFilterProxyModel;

namespace Ui {
class SweepsPage;
}

namespace ansatz::gui {

class Document;
class MemberTable;
class Session;

class SweepsPage final : public Page {
  Q_OBJECT

 public:
  SweepsPage(Document& document, Session& session, QWidget* parent = nullptr);
  ~SweepsPage() override;

  [[nodiscard]] QWidget* inspector() override { return inspector_; }

 signals:
  void results_wanted();

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  struct Reading {
    std::vector<run::SweepFolder> sweeps;
    run::SweepFolder shown;
    std::shared_ptr<const run::SweepResults> results;  // null if there is none, or a fault
    bool live = false;
    QString fault;
  };

  static Reading read(const std::filesystem::path& project_file,
                      const std::filesystem::path& wanted);
  [[nodiscard]] std::size_t selected_member() const;
  void reload();
  void show_reading();
  void show_status();
  void offer_figures();
  void draw_figure();
  void show_seeds();
  void delete_shown();

  Document& document_;
  Session& session_;
  std::unique_ptr<Ui::SweepsPage> ui_;
  QWidget* inspector_;
  MemberTable* members_;
  QSortFilterProxyModel* sorted_;
  QTimer reload_timer_;
  std::filesystem::path wanted_;              // empty for the latest
  std::string drawn_;                         // the sweep and its members' states
  std::vector<std::filesystem::path> seeds_;  // the runs whose solutions are on show
  Latest<Reading> reading_{[this] { show_reading(); }};
  Latest<Solutions> solutions_;
};

}  // namespace ansatz::gui
