#include "gui/runs/run_text.h"

#include <QCoreApplication>
#include <QMap>

#include "gui/common/text.h"
#include "gui/training/session.h"

namespace ansatz::gui {
namespace {

struct RunText {
  Q_DECLARE_TR_FUNCTIONS(ansatz::gui::RunText)
};

}  // namespace

QString run_name(const run::RunFolder& folder) {
  return to_qt(folder.path.filename());
}

QString status_text(run::Status status) {
  return translated(run::choices_of(status).at(static_cast<std::size_t>(status)).label);
}

Tone status_tone(run::Status status) {
  switch (status) {
    case run::Status::failed:
      return Tone::error;
    case run::Status::stopped:
      return Tone::warning;
    case run::Status::running:
      return Tone::accent;
    default:
      return Tone::success;
  }
}

Tone trust_tone(bool trusted) {
  return trusted ? Tone::success : Tone::warning;
}

QIcon trust_icon(bool trusted) {
  return icon(trusted ? "ready" : "warning", trust_tone(trusted));
}

QString metric_label(const std::string& name) {
  const QMap<QString, QString> labels{{"train_loss", RunText::tr("Training loss")},
                                      {"validation_loss", RunText::tr("Validation loss")},
                                      {"test_loss", RunText::tr("Test loss")},
                                      {"relative_l2_error", RunText::tr("Relative L2 error")},
                                      {"max_error", RunText::tr("Largest error")}};
  return labels.value(to_qt(name), to_qt(name));
}

QString metric_digits(double value) {
  return QString::number(value, 'e', 3);
}

QString activity_text(const Session& session) {
  const QString run = session.folder() ? run_name(*session.folder()) : QString();
  switch (session.state()) {
    case Session::State::preparing:
      return RunText::tr("Preparing…");
    case Session::State::paused:
      return RunText::tr("Paused");
    case Session::State::stopping:
      return RunText::tr("Stopping…");
    case Session::State::running:
      return session.training() ? RunText::tr("Training run %1…").arg(run)
                                : RunText::tr("Evaluating run %1…").arg(run);
    default:
      return session.summary()
                 ? RunText::tr("Run %1: %2").arg(run, status_text(session.summary()->status))
                 : QString();
  }
}

}  // namespace ansatz::gui
