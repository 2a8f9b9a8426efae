// The window. It owns the document and the session, and wires its parts to them.
#pragma once

#include <QMainWindow>

#include <map>

#include "gui/common/document.h"
#include "gui/runs/run_queue.h"
#include "gui/shell/project_files.h"
#include "gui/shell/recovery.h"
#include "gui/shell/step_strip.h"
#include "gui/training/session.h"

namespace Ui {
class MainWindow;
}

namespace ansatz::gui {

class ActivityView;
class Manual;
class Page;

class MainWindow final : public QMainWindow {
  Q_OBJECT

 public:
  MainWindow();
  ~MainWindow() override;

  [[nodiscard]] Document& document() { return document_; }
  [[nodiscard]] Session& session() { return session_; }
  [[nodiscard]] WorkStep step() const { return step_; }

  void open_project(const std::filesystem::path& file) { files_.open(file); }
  // False if no crash has left any work.
  bool offer_recovery() { return recovery_.offer(); }

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  void wire_pages();
  void wire_files();
  void wire_commands();
  void wire_view();
  void wire_drops();
  void show_manual();
  Page* add_page(Page* page);
  void show_kind();
  void show_step(WorkStep step);
  void reveal(const std::string& path);
  void show_faults();
  void show_run();
  void show_title();
  void show_recent();

  std::unique_ptr<Ui::MainWindow> ui_;
  Document document_;
  Session session_{document_};
  RunQueue queue_{document_, session_};
  ProjectFiles files_{document_, session_, queue_, *this};
  Recovery recovery_{document_, *this};
  StepStrip* strip_;
  ActivityView* activity_;
  Manual* manual_ = nullptr;  // made when it is first asked for
  std::map<WorkStep, Page*> pages_;
  // The first three steps, by the kind of problem.
  std::map<WorkStep, Page*> network_pages_;
  std::map<WorkStep, Page*> label_pages_;
  Page* problem_page_ = nullptr;  // one of these two is the first step's
  Page* data_page_ = nullptr;
  WorkStep step_ = WorkStep::start;
  bool settled_ = false;  // the user has agreed to close
};

}  // namespace ansatz::gui
