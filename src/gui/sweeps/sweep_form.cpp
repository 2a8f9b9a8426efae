#include "gui/sweeps/sweep_form.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCompleter>
#include <QStandardItemModel>

#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/common/typed_value.h"
#include "gui/training/session.h"
#include "project/settings.h"
#include "run/choices.h"
#include "train/progress_text.h"
#include "ui_sweep_form.h"

namespace ansatz::gui {
namespace {

constexpr int sweep_key_role = Qt::UserRole;
constexpr int sweep_example_role = Qt::UserRole + 1;

QString example_values(const project::Setting& setting) {
  if (!setting.value.is<double>() || setting.value.as<double>() == 0) {
    return setting.value.is<bool>() ? "true, false" : to_qt(project::setting_text(setting.value));
  }
  const double value = setting.value.as<double>();
  const double half = setting.form == core::Form::integer ? std::ceil(value / 2) : value / 2;
  return QString("%1, %2, %3").arg(half).arg(value).arg(2 * value);
}

}  // namespace

SweepForm::SweepForm(Document& document, Session& session, QWidget* parent)
    : QWidget(parent),
      document_(document),
      session_(session),
      ui_(std::make_unique<Ui::SweepForm>()),
      settings_(new QStandardItemModel(this)) {
  ui_->setupUi(this);
  ui_->sweep_heading->set_tone(Tone::text);
  ui_->sweep_heading->make_heading();
  ui_->sweep_add->setIcon(icon("add"));
  ui_->sweep_start->setIcon(icon("sweeps", Tone::accent));
  connect(ui_->sweep_add, &QToolButton::clicked, this, [this] {
    add_row();
    rows_.back().key->setFocus();
  });
  connect(ui_->sweep_draws, &QSpinBox::valueChanged, this, &SweepForm::plan);
  connect(ui_->sweep_seeds, &QSpinBox::valueChanged, this, &SweepForm::plan);
  connect(ui_->sweep_seconds, &QLineEdit::textEdited, this, &SweepForm::plan);
  connect(ui_->sweep_start, &QPushButton::clicked, this, [this] {
    session_.start_sweep(outcome_.result().plan);
    emit started();
  });
  connect(&document, &Document::check_finished, this, &SweepForm::follow_check);
  connect(&document, &Document::changed, this, &SweepForm::plan);
  connect(&session, &Session::state_changed, this, &SweepForm::show_plan);
  add_row();
}

SweepForm::~SweepForm() = default;

void SweepForm::showEvent(QShowEvent* /*event*/) {
  follow_check();
}

// The width and the constants come first, as they are varied most.
std::vector<SweepForm::Offer> SweepForm::offers_for(const run::Job& job) {
  std::vector<Offer> offers;
  std::vector<Offer> others;
  if (job.project.model) {
    offers.push_back({tr("Width of the hidden layers"), run::width_key, "8, 16, 32"});
  }
  constexpr std::string_view constants = "problem.constants.";
  for (const project::Setting& setting : project::list_settings(run::spelled_out(job))) {
    if (setting.key.starts_with(constants)) {
      const QString name = to_qt(setting.key.substr(constants.size()));
      offers.push_back({tr("Constant %1").arg(name), name, example_values(setting)});
    } else if (setting.key.find('.') != std::string::npos && setting.key != "training.seed" &&
               setting.form != core::Form::list && setting.form != core::Form::record &&
               setting.form != core::Form::variant) {
      others.push_back({translated(setting.label), to_qt(setting.key), example_values(setting)});
    }
  }
  std::ranges::stable_partition(
      others, [](const Offer& offer) { return offer.key.startsWith("training"); });
  std::ranges::move(others, std::back_inserter(offers));
  return offers;
}

void SweepForm::follow_check() {
  if (isVisible() && document_.check_is_current() && document_.checked().job) {
    offers_.request([job = document_.checked().job] { return offers_for(*job); });
  }
  plan();
}

void SweepForm::show_offers() {
  QStringList typed;
  for (const Row& row : rows_) {
    typed.append(row.key->currentText());
  }
  QList<QStandardItem*> items;
  for (const Offer& offer : offers_.result()) {
    items.append(new QStandardItem(offer.label));
    items.back()->setData(offer.key, sweep_key_role);
    items.back()->setData(offer.example, sweep_example_role);
  }
  settings_->clear();
  settings_->appendColumn(items);
  for (qsizetype index = 0; index < typed.size(); ++index) {
    QComboBox& key = *rows_[index].key;
    key.setCurrentIndex(typed[index].isEmpty() && index == 0 ? 0 : key.findText(typed[index]));
    if (!typed[index].isEmpty()) {
      key.setEditText(typed[index]);
    }
    key.lineEdit()->setCursorPosition(0);
  }
}

void SweepForm::add_row() {
  auto* holder = new QWidget(this);
  const Row row{holder, new QComboBox(holder), new QLineEdit(holder)};
  auto* remove = new QToolButton(holder);
  row.key->setEditable(true);
  row.key->setInsertPolicy(QComboBox::NoInsert);
  row.key->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  row.key->setModel(settings_);
  row.key->setCurrentIndex(-1);
  row.key->setAccessibleName(tr("Setting to vary"));
  row.key->setToolTip(tr("Choose a setting, or type a part of its name."));
  row.key->lineEdit()->setPlaceholderText(tr("Setting or constant"));
  row.key->completer()->setCompletionMode(QCompleter::PopupCompletion);
  row.key->completer()->setFilterMode(Qt::MatchContains);
  for (QAbstractItemView* list : {row.key->view(), row.key->completer()->popup()}) {
    list->setMinimumWidth(460);
  }
  row.values->setAccessibleName(tr("Values"));
  row.values->setToolTip(
      tr("A list such as 8, 16, 32. Or a range: 1..9 has five values, 1..9:3 has three, and "
         "1e-4..1e-2:3:log is spaced by ratio."));
  remove->setIcon(icon("remove"));
  remove->setAutoRaise(true);
  remove->setText(tr("Do not vary this"));
  remove->setToolTip(remove->text());
  auto* grid = new QGridLayout(holder);
  grid->setContentsMargins({});
  grid->setSpacing(3);
  grid->addWidget(row.key, 0, 0);
  grid->addWidget(remove, 0, 1);
  grid->addWidget(row.values, 1, 0);
  ui_->variations->addWidget(holder);
  QWidget* previous = rows_.empty() ? static_cast<QWidget*>(ui_->sweep_start)
                                    : rows_.back().widget->findChild<QToolButton*>();
  for (QWidget* next : std::initializer_list<QWidget*>{row.key, row.values, remove, ui_->sweep_add,
                                                       ui_->sweep_draws, ui_->sweep_seeds,
                                                       ui_->sweep_seconds, ui_->sweep_start}) {
    setTabOrder(std::exchange(previous, next), next);
  }
  rows_.push_back(row);

  connect(row.key, &QComboBox::currentTextChanged, this, [this, row](const QString& text) {
    const QString example =
        row.key->itemData(row.key->findText(text), sweep_example_role).toString();
    row.values->setPlaceholderText(example.isEmpty() ? tr("Values")
                                                     : tr("such as %1").arg(example));
    plan();
  });
  connect(row.values, &QLineEdit::textEdited, this, &SweepForm::plan);
  connect(remove, &QToolButton::clicked, this, [this, holder] {
    std::erase_if(rows_, [holder](const Row& each) { return each.widget == holder; });
    holder->hide();
    holder->deleteLater();
    name_rows();
  });
  name_rows();
}

void SweepForm::name_rows() {
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    const QString number = QString::number(index);
    rows_[index].key->lineEdit()->setObjectName("sweep_key_" + number);
    rows_[index].values->setObjectName("sweep_values_" + number);
    rows_[index].widget->findChild<QToolButton*>()->setObjectName("sweep_remove_" + number);
  }
  plan();
}

void SweepForm::plan() {
  outcome_.clear();
  if (!isVisible() || !document_.check_is_current() || !document_.checked().job) {
    show_plan();
    return;
  }
  // A setting without values is not varied, so the first row does not stand in the way of seeds.
  run::SweepRequest request{.draws = ui_->sweep_draws->value(), .seeds = ui_->sweep_seeds->value()};
  for (const Row& row : rows_) {
    const int offered = row.key->findText(row.key->currentText());
    const QString key = offered < 0 ? row.key->currentText()
                                    : row.key->itemData(offered, sweep_key_role).toString();
    if (!row.values->text().trimmed().isEmpty()) {
      request.variations.push_back({to_std(key.trimmed()), to_std(row.values->text())});
    }
  }
  outcome_.request([request, seconds = ui_->sweep_seconds->text().trimmed(),
                    job = document_.checked().job]() -> Outcome {
    const std::optional<double> limit = typed_number(seconds);
    if (!seconds.isEmpty() && limit.value_or(0) <= 0) {
      return {.remark = tr("The seconds are a number above 0, or empty.")};
    }
    if (request.variations.empty() && request.seeds == 1) {
      return {};
    }
    const auto plan = std::make_shared<run::SweepPlan>();
    if (const QString fault = fault_of([&] { *plan = run::plan_sweep(*job, request, limit); });
        !fault.isEmpty()) {
      return {.remark = fault};
    }
    const std::size_t runs = plan->members.size();
    const std::optional<double> each = limit ? limit : job->project.training.seconds;
    const QString duration =
        to_qt(train::duration_text(each.value_or(0) * static_cast<double>(runs)));
    return {plan, each ? tr("Runs: %1. They take at most %2.").arg(runs).arg(duration)
                       : tr("Runs: %1.").arg(runs)};
  });
  ui_->sweep_start->setEnabled(false);
}

void SweepForm::show_plan() {
  const auto& [plan, remark] = outcome_.result();
  const bool faulty = document_.check_is_current() && !document_.checked().job;
  ui_->sweep_start->setEnabled(plan && session_.can_start());
  ui_->sweep_note->set_tone(plan || (remark.isEmpty() && !faulty) ? Tone::muted : Tone::error);
  ui_->sweep_note->setText(faulty             ? tr("Mend the project's faults first.")
                           : remark.isEmpty() ? tr("Type the values to try, or raise the seeds.")
                                              : remark);
}

}  // namespace ansatz::gui
