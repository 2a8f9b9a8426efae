#include "gui/results/evaluation_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "gui/common/text.h"
#include "gui/data/source_files.h"
#include "gui/runs/run_text.h"

namespace ansatz::gui {
namespace {

constexpr std::array evaluated_parts{data::Part::test, data::Part::validation, data::Part::train};
// The others have their parts as ids.
constexpr int file_button = data::all_parts.size();

}  // namespace

EvaluationBar::EvaluationBar(Document& document, Session& session, QWidget* parent)
    : QWidget(parent), document_(document), session_(session) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  const auto add = [this, row](const QString& text, const QString& name, int id) {
    auto* button = new QPushButton(text);
    button->setObjectName("evaluate_" + name);
    button->setCheckable(true);
    buttons_.addButton(button, id);
    row->addWidget(button);
  };
  row->addWidget(new QLabel(tr("Split:")));
  for (const data::Part part : evaluated_parts) {
    add(part_label(part), data::part_name(part), static_cast<int>(part));
  }
  add(tr("Evaluate on a File…"), "file", file_button);
  buttons_.setExclusive(false);
  connect(&buttons_, &QButtonGroup::idClicked, this, &EvaluationBar::choose);
  connect(&session, &Session::state_changed, this, &EvaluationBar::refresh);
  connect(&session, &Session::run_changed, this, &EvaluationBar::refresh);
  // Queued, so that all have heard how one task ended before the next begins.
  connect(&session, &Session::finished, this, &EvaluationBar::evaluate_unasked,
          Qt::QueuedConnection);
  refresh();
}

void EvaluationBar::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  QMetaObject::invokeMethod(this, &EvaluationBar::evaluate_unasked, Qt::QueuedConnection);
}

bool EvaluationBar::has_rows(data::Part part) const {
  return session_.summary() && session_.summary()->rows[part] > 0;
}

void EvaluationBar::choose(int button) {
  if (button == file_button) {
    ask_for_files({});
  } else {
    session_.evaluate(static_cast<data::Part>(button));
  }
  refresh();
}

void EvaluationBar::ask_for_files(const std::vector<std::filesystem::path>& given) {
  if (session_.on_labels()) {
    ask_for_labelled_rows(given);
  }
  if (!session_.on_data()) {
    return;
  }
  const run::Job& job = *session_.job();
  const std::string& type = job.project.source()->type().name;
  std::vector<data::Variable> variables = job.encoding->inputs;
  std::ranges::copy(job.encoding->targets, std::back_inserter(variables));
  if (!given.empty() && (type != "arrays" || given.front().extension() == ".npz" ||
                         given.size() == variables.size())) {
    session_.evaluate(given);
    return;
  }
  const QString title = type == "arrays"
                            ? tr("Samples of %1").arg(to_qt(variables[given.size()].name))
                            : tr("Samples to Evaluate On");
  ask_for_samples(this, type, title,
                  given.empty() ? samples_folder(document_) : given.back().parent_path(),
                  [this, given](const std::filesystem::path& picked) {
                    std::vector<std::filesystem::path> more = given;
                    more.push_back(picked);
                    ask_for_files(more);
                  });
}

void EvaluationBar::ask_for_labelled_rows(const std::vector<std::filesystem::path>& given) {
  if (given.size() == 2 || (given.size() == 1 && given.front().extension() != ".npy")) {
    session_.evaluate(given);
    return;
  }
  ask_for_samples(
      this, "multilabel",
      given.empty() ? tr("Samples to Evaluate On") : tr("Labels of These Features"),
      given.empty() ? samples_folder(document_) : given.back().parent_path(),
      [this, given](const std::filesystem::path& picked) {
        ask_for_files(given.empty() ? std::vector{picked} : std::vector{given.front(), picked});
      });
}

void EvaluationBar::evaluate_unasked() {
  if (!isVisible() || !session_.can_evaluate() || session_.evaluated() ||
      offered_.lock() == session_.solution()) {
    return;
  }
  offered_ = session_.solution();
  const auto* part =
      std::ranges::find_if(evaluated_parts, [this](data::Part each) { return has_rows(each); });
  if (part != evaluated_parts.end()) {
    session_.evaluate(*part);
  }
}

void EvaluationBar::refresh() {
  const std::shared_ptr<const Evaluated>& shown = session_.evaluated();
  const data::Part* part = shown ? std::get_if<data::Part>(&shown->samples) : nullptr;
  const int down = part != nullptr ? static_cast<int>(*part) : shown ? file_button : -1;
  const bool ready = session_.can_evaluate() || session_.evaluating();
  for (QAbstractButton* button : buttons_.buttons()) {
    const int id = buttons_.id(button);
    const bool offered = id == file_button || has_rows(static_cast<data::Part>(id));
    button->setChecked(id == down);
    button->setEnabled(ready && offered);
    button->setToolTip(ready && !offered ? tr("This split has no rows.") : QString());
  }
}

}  // namespace ansatz::gui
