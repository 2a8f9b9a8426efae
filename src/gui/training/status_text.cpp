#include "gui/training/status_text.h"

#include <QCoreApplication>

#include "gui/common/text.h"
#include "gui/runs/run_text.h"
#include "gui/training/session.h"
#include "train/progress_text.h"

namespace ansatz::gui {
namespace {

struct StatusText {
  Q_DECLARE_TR_FUNCTIONS(ansatz::gui::StatusText)
};

QString task_in_words(const Session& session) {
  switch (session.state()) {
    case Session::State::paused:
      return StatusText::tr("Paused.");
    case Session::State::stopping:
      return StatusText::tr("Stopping…");
    default:
      break;
  }
  switch (session.task()) {
    case Session::Task::follow:
      return StatusText::tr("Following run %1, which another program trains…")
          .arg(run_name(*session.folder()));
    case Session::Task::train:
    case Session::Task::sweep:
      return session.state() == Session::State::preparing
                 ? StatusText::tr("Preparing…")
                 : StatusText::tr("Training run %1…").arg(run_name(*session.folder()));
    case Session::Task::step:
      return StatusText::tr("Training on one batch…");
    case Session::Task::evaluate:
      return StatusText::tr("Evaluating…");
    case Session::Task::open:
      return StatusText::tr("Reading the run…");
    case Session::Task::merge:
      return StatusText::tr("Merging…");
    case Session::Task::validate:
      return StatusText::tr("Validating…");
    case Session::Task::test:
      return StatusText::tr("Testing…");
    default:
      return StatusText::tr("Predicting…");
  }
}

QString ending_pattern(run::Status status) {
  switch (status) {
    case run::Status::finished:
      return StatusText::tr("Run %1 finished at step %2, after %3");
    case run::Status::time_limit:
      return StatusText::tr("Run %1 reached its time limit at step %2, after %3");
    case run::Status::stopped:
      return StatusText::tr("Run %1 was stopped at step %2, after %3");
    case run::Status::failed:
      return StatusText::tr("Run %1 failed at step %2, after %3");
    default:
      return StatusText::tr(
          "Run %1 was interrupted, or another program is training it; it had "
          "reached step %2, after %3");
  }
}

QString ending_in_words(const run::RunFolder& folder, const run::Summary& summary) {
  const QString ending = ending_pattern(summary.status)
                             .arg(run_name(folder), QString::number(summary.steps),
                                  to_qt(train::duration_text(summary.seconds)));
  // For the others the reason would only say the same again.
  const bool explained = !summary.reason.empty() && (summary.status == run::Status::finished ||
                                                     summary.status == run::Status::failed);
  return explained ? StatusText::tr("%1: %2.").arg(ending, translated(summary.reason))
                   : StatusText::tr("%1.").arg(ending);
}

}  // namespace

QString training_status(const Session& session) {
  return session.busy() ? task_in_words(session) : run_ending_text(session);
}

QString run_ending_text(const Session& session) {
  const std::optional<run::Summary>& summary = session.summary();
  if (!summary) {
    return StatusText::tr("No run yet. Press Train to start one.");
  }
  if (session.on_labels() && !summary->reason.empty()) {
    return StatusText::tr("Run %1, after %2: %3.")
        .arg(run_name(*session.folder()), to_qt(train::duration_text(summary->seconds)),
             translated(summary->reason));
  }
  return ending_in_words(*session.folder(), *summary);
}

Tone training_status_tone(const Session& session) {
  const bool failed =
      !session.busy() && session.summary() && session.summary()->status == run::Status::failed;
  return failed ? Tone::error : Tone::text;
}

}  // namespace ansatz::gui
