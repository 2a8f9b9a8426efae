#include "gui/shell/training_commands.h"

#include <QAction>

#include "gui/common/dialogs.h"
#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/runs/run_queue.h"
#include "gui/shell/log_buffer.h"
#include "gui/shell/refusal_dialog.h"
#include "gui/training/session.h"
#include "run/reuse.h"

namespace ansatz::gui {

TrainingCommands::TrainingCommands(Document& document, Session& session, RunQueue& queue,
                                   const Actions& actions, QWidget& window)
    : QObject(&window),
      document_(document),
      session_(session),
      actions_(actions),
      window_(window),
      step_help_(actions.step->toolTip()) {
  connect(actions.train, &QAction::triggered, this, &TrainingCommands::train);
  connect(actions.queue, &QAction::triggered, this, [this, &queue] {
    check_for([this, &queue] {
      queue.add();
      if (!queue.entries().empty()) {
        emit queued(queue.entries().size());
      }
    });
  });
  connect(actions.pause, &QAction::triggered, this, [this] { session_.set_paused(true); });
  connect(actions.stop, &QAction::triggered, &session, &Session::stop);
  connect(actions.resume, &QAction::triggered, this, &TrainingCommands::resume);
  connect(actions.step, &QAction::triggered, this,
          [this] { check_for([this] { session_.step(); }); });
  connect(&document, &Document::changed, this, &TrainingCommands::update_actions);
  connect(&session, &Session::state_changed, this, &TrainingCommands::update_actions);
  connect(&document, &Document::replaced, this, [this] {
    checking_ = false;
    update_actions();
  });
  connect(&session, &Session::failed, this, [this](const core::Diagnostics& faults) {
    write_log(LogLevel::error, translated(faults));
    if (session_.met_change()) {
      confirm(&window_, failure_heading(), translated(faults), tr("Train Anew from Its Weights"),
              [this] { train_from_weights(); });
    } else {
      show_message(&window_, QMessageBox::Warning, failure_heading(), translated(faults));
    }
  });
  connect(&session, &Session::finished, this, [this](Session::Task task) {
    const std::optional<run::Summary>& summary = session_.summary();
    if (task == Session::Task::train && summary && summary->status == run::Status::failed) {
      show_message(&window_, QMessageBox::Warning, failure_heading(), translated(summary->reason));
    }
    if (task == Session::Task::step && session_.recording()) {
      emit stepped();
    }
  });
  update_actions();
}

void TrainingCommands::check_for(std::function<void()> then) {
  checking_ = true;
  update_actions();
  document_.check_now(this, [this, then = std::move(then)] {
    checking_ = false;
    if (document_.checked().job) {
      then();
    } else {
      auto* refusal = new RefusalDialog(document_.project().equations(),
                                        document_.checked().diagnostics, &window_);
      connect(refusal, &RefusalDialog::chosen, this, &TrainingCommands::place_chosen);
      refusal->open();
    }
    update_actions();
  });
}

void TrainingCommands::train() {
  check_for([this] {
    session_.start();
    emit started();
  });
}

void TrainingCommands::train_from_weights() {
  const auto changed = std::make_shared<project::Project>(document_.project());
  attempt_with_bar(
      &window_, tr("Reading the run…"), tr("The run could not be reused."),
      [changed, run = session_.folder().value(), folder = document_.folder()] {
        *changed = run::started_from(run, *changed, folder);
      },
      [this, changed] {
        document_.edit(tr("Start from a run"),
                       [&](project::Project& project) { project = *changed; });
        train();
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
  actions_.train->setEnabled(session_.can_start() && !checking_);
  actions_.queue->setEnabled(!checking_);
  actions_.pause->setEnabled(state == Session::State::running && !session_.following());
  actions_.stop->setEnabled(session_.busy() && state != Session::State::stopping);
  actions_.resume->setEnabled(state == Session::State::paused ||
                              (session_.can_resume() && !checking_));
  const bool on_data = document_.project().source() != nullptr;
  actions_.step->setEnabled(on_data && actions_.train->isEnabled());
  actions_.step->setToolTip(
      on_data ? step_help_ : tr("Step is for networks on data, which train batch by batch."));
}

QString TrainingCommands::failure_heading() const {
  switch (session_.task()) {
    case Session::Task::train:
      return tr("Training could not go on.");
    case Session::Task::step:
      return tr("The step could not be taken.");
    case Session::Task::merge:
      return tr("The runs could not be merged.");
    case Session::Task::sweep:
      return tr("The sweep could not go on.");
    case Session::Task::open:
    case Session::Task::follow:
      return tr("The run could not be read.");
    default:
      return tr("The model could not be evaluated.");
  }
}

}  // namespace ansatz::gui
