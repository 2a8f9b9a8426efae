#include "gui/runs/run_text.h"

#include <QCoreApplication>
#include <QMap>
#include <QRegularExpression>

#include <cmath>

#include "gui/common/text.h"
#include "gui/training/session.h"

namespace ansatz::gui {
namespace {

struct RunText {
  Q_DECLARE_TR_FUNCTIONS(ansatz::gui::RunText)
};

// "test_accuracy/species" in its parts. Those that it lacks are empty.
struct MetricName {
  explicit MetricName(const std::string& name) {
    static const QRegularExpression parts("^(?:(train|validation|test)_)?([^/]*)(?:/(.*))?$",
                                          QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = parts.match(to_qt(name));
    split = match.captured(1);
    quantity = match.captured(2);
    target = match.captured(3);
  }

  QString split;
  QString quantity;
  QString target;
};

}  // namespace

QString run_name(const run::RunFolder& folder) {
  const QString parent = to_qt(folder.path.parent_path().filename());
  return (parent.startsWith("sweep-") && !parent.endsWith(".runs") ? parent + "/" : "") +
         to_qt(folder.path.filename());
}

QString status_text(run::Status status) {
  return choice_label(status);
}

Tone status_tone(run::Status status) {
  switch (status) {
    case run::Status::failed:
      return Tone::error;
    case run::Status::stopped:
    case run::Status::running:
      return Tone::warning;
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

QString part_label(data::Part part) {
  const QStringList labels{RunText::tr("Training"), RunText::tr("Test"), RunText::tr("Validation"),
                           RunText::tr("Predict")};
  return labels.at(static_cast<int>(part));
}

QString metric_label(const std::string& name) {
  const QMap<QString, QString> quantities{
      {"loss", RunText::tr("loss")},
      {"accuracy", RunText::tr("accuracy")},
      {"f1", RunText::tr("F1")},
      {"r2", RunText::tr("R²")},
      {"mae", RunText::tr("MAE")},
      {"rmse", RunText::tr("RMSE")},
      {"relative_l2_error", RunText::tr("Relative L2 error")},
      {"max_error", RunText::tr("Largest error")},
      {"relative_residual", RunText::tr("Relative residual")},
      {"gradient_norm", RunText::tr("Gradient norm")},
      {"labels", RunText::tr("Labels trained")},
      {"unconverged_labels", RunText::tr("Labels not converged")},
      {"nonzeros", RunText::tr("Weights kept")}};
  const QMap<QString, QString> splits{{"train", RunText::tr("Training %1")},
                                      {"validation", RunText::tr("Validation %1")},
                                      {"test", RunText::tr("Test %1")}};
  const MetricName parts(name);
  if (!quantities.contains(parts.quantity) && !parts.quantity.contains('@')) {
    return to_qt(name);
  }
  const QString label =
      splits.value(parts.split, "%1").arg(quantities.value(parts.quantity, parts.quantity));
  return parts.target.isEmpty() ? label : RunText::tr("%1 (%2)").arg(label, parts.target);
}

QString metric_digits(double value) {
  return QString::number(value, 'e', 3);
}

QString score_digits(double value) {
  if (std::isnan(value)) {
    return "–";
  }
  // R² has no lower bound.
  return value > -10 ? QString::number(value, 'f', 4) : QString::number(value, 'g', 3);
}

QString metric_digits(const std::string& name, double value) {
  const QString quantity = MetricName(name).quantity;
  if (quantity == "accuracy") {
    return RunText::tr("%1%").arg(100 * value, 0, 'f', 2);
  }
  if (quantity.contains('@')) {
    return RunText::tr("%1%").arg(value, 0, 'f', 2);
  }
  if (quantity.endsWith("labels") || quantity == "nonzeros") {
    return QString::number(value, 'f', 0);
  }
  if (quantity == "f1" || quantity == "r2") {
    return score_digits(value);
  }
  return quantity == "mae" || quantity == "rmse" ? QString::number(value, 'g', 6)
                                                 : metric_digits(value);
}

QString figure_label(const std::string& name) {
  return name == "steps"                ? RunText::tr("Steps")
         : name == "seconds"            ? RunText::tr("Seconds")
         : name.starts_with("unknown/") ? RunText::tr("Unknown %1").arg(to_qt(name).section('/', 1))
                                        : metric_label(name);
}

QString figure_digits(const std::string& name, double value, bool deviation) {
  if (name == "steps" || name == "seconds") {
    return QString::number(value, 'f', name == "steps" ? 0 : 1);
  }
  return name.starts_with("unknown/") ? QString::number(value, 'g', deviation ? 3 : 6)
                                      : metric_digits(name, value);
}

QString brief_key(const std::string& key) {
  return to_qt(key).section('.', -2);
}

QString samples_in_words(const Evaluated& evaluated) {
  const auto* part = std::get_if<data::Part>(&evaluated.samples);
  const QString name = part != nullptr ? part_label(*part)
                                       : to_qt(std::get<1>(evaluated.samples).front().filename());
  return RunText::tr("%1, %2 rows").arg(name, QString::number(evaluated.evaluation.rows));
}

QString activity_text(const Session& session) {
  const QString run = session.folder() ? run_name(*session.folder()) : QString();
  switch (session.state()) {
    case Session::State::preparing:
      return session.task() == Session::Task::step ? RunText::tr("Training on one batch…")
                                                   : RunText::tr("Preparing…");
    case Session::State::paused:
      return RunText::tr("Paused");
    case Session::State::stopping:
      return RunText::tr("Stopping…");
    case Session::State::running:
      if (session.following()) {
        return RunText::tr("Following run %1…").arg(run);
      }
      return session.training() ? RunText::tr("Training run %1…").arg(run)
                                : RunText::tr("Evaluating run %1…").arg(run);
    default:
      return session.summary()
                 ? RunText::tr("Run %1: %2").arg(run, status_text(session.summary()->status))
                 : QString();
  }
}

}  // namespace ansatz::gui
