#include "gui/shell/training_commands.h"

#include <QAction>

#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/shell/log_buffer.h"
#include "gui/shell/refusal_dialog.h"
#include "gui/training/session.h"

namespace ansatz::gui {

TrainingCommands::TrainingCommands(Document& document, Session& session, const Actions& actions,
                                   QWidget& window)
    : QObject(&window), document_(document), session_(session), actions_(actions), window_(window) {
  connect(actions.train, &QAction::triggered, this, &TrainingCommands::train);
  connect(actions.pause, &QAction::triggered, this, [this] { session_.set_paused(true); });
  connect(actions.stop, &QAction::triggered, &session, &Session::stop);
  connect(actions.resume, &QAction::triggered, this, &TrainingCommands::resume);
  connect(&session, &Session::state_changed, this, &TrainingCommands::update_actions);
  connect(&document, &Document::replaced, this, [this] {
    checking_ = false;
    update_actions();
  });
  connect(&session, &Session::failed, this, [this](const core::Diagnostics& faults) {
    write_log(LogLevel::error, translated(faults));
    show_message(&window_, QMessageBox::Warning, failure_heading(), translated(faults));
  });
  connect(&session, &Session::finished, this, [this](Session::Task task) {
    const std::optional<run::Summary>& summary = session_.summary();
    if (task == Session::Task::train && summary && summary->status == run::Status::failed) {
      show_message(&window_, QMessageBox::Warning, failure_heading(), translated(summary->reason));
    }
  });
  update_actions();
}

void TrainingCommands::train() {
  checking_ = true;
  update_actions();
  document_.check_now(this, [this] {
    checking_ = false;
    if (document_.checked().job) {
      session_.start();
      emit started();
    } else {
      auto* refusal = new RefusalDialog(document_.project().equations(),
                                        document_.checked().diagnostics, &window_);
      connect(refusal, &RefusalDialog::chosen, this, &TrainingCommands::place_chosen);
      refusal->open();
    }
    update_actions();
  });
}

void TrainingCommands::resume() {
  if (session_.state() == Session::State::paused) {
    session_.set_paused(false);
  } else {
    session_.resume();
    emit started();
  }
}

void TrainingCommands::update_actions() {
  const Session::State state = session_.state();
  actions_.train->setEnabled(!session_.busy() && !checking_);
  actions_.pause->setEnabled(state == Session::State::running);
  actions_.stop->setEnabled(session_.busy() && state != Session::State::stopping);
  actions_.resume->setEnabled(state == Session::State::paused ||
                              (session_.can_resume() && !checking_));
}

QString TrainingCommands::failure_heading() const {
  switch (session_.task()) {
    case Session::Task::train:
      return tr("Training could not go on.");
    case Session::Task::open:
      return tr("The run could not be read.");
    default:
      return tr("The model could not be evaluated.");
  }
}

}  // namespace ansatz::gui
