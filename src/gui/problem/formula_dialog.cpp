#include "gui/problem/formula_dialog.h"

#include <QFontDatabase>
#include <QLineEdit>
#include <QPushButton>
#include <QtConcurrentRun>

#include "gui/common/copying.h"
#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/problem/fault_underline.h"
#include "problem/declarations.h"
#include "ui_formula_dialog.h"

namespace ansatz::gui {
namespace {

// `typed` has formulas for fields, and for unknowns numbers or formulas of numbers.
std::vector<run::ConditionCheck> check_typed(const project::Project& project,
                                             const std::filesystem::path& folder,
                                             const core::Named<core::Formula>& typed) {
  core::Named<core::Formula> formulas;
  core::Named<double> unknowns;
  for (const auto& [name, formula] : typed) {
    if (std::ranges::count(project.equations().fields, name) > 0) {
      formulas.emplace_back(name, formula);
      continue;
    }
    try {
      expr::Pool pool;
      unknowns.emplace_back(name,
                            *pool.constant_value(expr::parse_formula(pool, formula.text, {})));
    } catch (const core::InputError& error) {
      core::Diagnostics faults;
      problem::report_at(core::child("formulas", name), error, faults);
      faults.front().place.label = core::tr("unknown \"%1\"").with(name);
      throw core::InputError(std::move(faults));
    }
  }
  return run::check_formula(project, folder, formulas, unknowns);
}

}  // namespace

FormulaDialog::FormulaDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), ui_(std::make_unique<::Ui::FormulaDialog>()) {
  ui_->setupUi(this);
  offer_table_copies(*this);
  ui_->formula_hint->set_tone(Tone::muted);
  delay_.setSingleShot(true);
  delay_.setInterval(200);
  connect(ui_->formula_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(&delay_, &QTimer::timeout, this, &FormulaDialog::start_check);
  connect(&checking_, &QFutureWatcherBase::finished, this, [this] {
    if (stale_) {
      delay_.start();
    } else {
      show_outcome(checking_.result());
    }
  });
  connect(&document, &Document::changed, this, &FormulaDialog::follow_document);
  connect(&document, &Document::replaced, this, [this] {
    hide();
    for (const auto& [name, line] : lines_) {
      line->setText({});
    }
  });
}

FormulaDialog::~FormulaDialog() = default;

void FormulaDialog::showEvent(QShowEvent* event) {
  QDialog::showEvent(event);
  // Enter after a formula must not close it.
  QPushButton* button = ui_->formula_buttons->button(QDialogButtonBox::Close);
  button->setAutoDefault(false);
  button->setDefault(false);
  follow_document();
  if (!lines_.empty()) {
    lines_.front().second->setFocus();
  }
}

// A line follows the exact formula of its field until it is typed in.
void FormulaDialog::follow_document() {
  if (document_.project().source() != nullptr) {
    hide();
  }
  if (!isVisible()) {
    return;
  }
  const problem::Equations& problem = document_.project().equations();
  std::vector<std::string> names = problem.fields;
  std::ranges::transform(problem.unknowns, std::back_inserter(names), &problem::Unknown::name);
  names.resize(std::min(names.size(), problem::max_entries));
  if (!std::ranges::equal(names, lines_, {}, {}, &core::Named<QLineEdit*>::value_type::first)) {
    std::map<std::string, QString> typed;
    for (const auto& [name, line] : std::exchange(lines_, {})) {
      typed[name] = line->isModified() ? line->text() : QString();
      ui_->formula_lines->removeRow(line);
    }
    for (const std::string& name : names) {
      auto* line = new QLineEdit(typed[name], this);
      line->setModified(!typed[name].isEmpty());
      line->setObjectName(to_qt(core::child("formulas", name)));
      line->setAccessibleName(to_qt(name));
      line->setMaxLength(expr::max_text_bytes + 1);
      line->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont).family());
      line->setPlaceholderText(lines_.size() < problem.fields.size()
                                   ? tr("a formula of %1").arg(to_qt(core::join(problem.inputs())))
                                   : tr("its true value"));
      connect(line, &QLineEdit::textEdited, this, &FormulaDialog::ask_for_check);
      ui_->formula_lines->addRow(new Note(to_qt(name + " ="), Tone::text, this), line);
      lines_.emplace_back(name, line);
    }
  }
  for (const auto& [name, line] : lines_) {
    const auto exact =
        std::ranges::find(problem.exact, name, &core::Named<core::Formula>::value_type::first);
    if (!line->isModified()) {
      line->setText(exact == problem.exact.end() ? QString() : to_qt(exact->second.text));
    }
  }
  ask_for_check();
}

void FormulaDialog::ask_for_check() {
  stale_ = true;
  ui_->formula_summary->set_tone(Tone::muted);
  ui_->formula_summary->setText(tr("Checking…"));
  ui_->formula_results->setEnabled(false);
  delay_.start();
}

void FormulaDialog::start_check() {
  if (checking_.isRunning()) {
    return;
  }
  stale_ = false;
  core::Named<core::Formula> typed;
  for (const auto& [name, line] : lines_) {
    if (const QString text = line->text().trimmed(); !text.isEmpty()) {
      typed.emplace_back(name, core::Formula{to_std(text)});
    }
  }
  checking_.setFuture(QtConcurrent::run(
      [project = document_.project(), folder = document_.folder(), typed]() -> Outcome {
        try {
          return {.checks = check_typed(project, folder, typed)};
        } catch (const core::Error& error) {
          return {.faults = error.diagnostics()};
        } catch (const std::exception& error) {
          return {.faults = {{.message = core::Text::plain(error.what())}}};
        }
      }));
}

void FormulaDialog::show_outcome(const Outcome& outcome) {
  QTreeWidget& results = *ui_->formula_results;
  results.clear();
  results.setEnabled(true);
  std::map<run::Verdict, std::size_t> counts;
  for (const run::ConditionCheck& check : outcome.checks) {
    ++counts[check.verdict];
    const bool checked = check.verdict != run::Verdict::unchecked;
    const auto number = [&](double value) {
      return checked ? QString::number(value, 'g', 3) : QString();
    };
    auto* item = new QTreeWidgetItem(
        &results, {translated(check.name),
                   translated(choices_of(check.verdict)[static_cast<int>(check.verdict)].label),
                   number(check.rms), number(check.largest), number(check.relative),
                   translated(remark_of(check))});
    if (checked) {
      item->setIcon(1, check.verdict == run::Verdict::holds ? icon("ready", Tone::success)
                                                            : icon("error", Tone::error));
    }
  }
  for (int column = 0; column + 1 < results.columnCount(); ++column) {
    results.resizeColumnToContents(column);
    results.setColumnWidth(column, results.columnWidth(column) + 16);
  }
  const auto summarise = [this](const QString& text, Tone tone) {
    ui_->formula_summary->setText(text);
    ui_->formula_summary->set_tone(tone);
  };
  if (!outcome.faults.empty()) {
    summarise(translated(core::Diagnostics{outcome.faults.front()}), Tone::error);
  } else if (counts[run::Verdict::fails] > 0) {
    summarise(tr("Conditions that fail: %1 of %2.")
                  .arg(counts[run::Verdict::fails])
                  .arg(outcome.checks.size()),
              Tone::error);
  } else if (counts[run::Verdict::unchecked] > 0) {
    summarise(tr("Fill in the lines above to check every condition."), Tone::muted);
  } else {
    summarise(tr("Every condition holds."), Tone::success);
  }
  underline_faults(*this, outcome.faults);
}

}  // namespace ansatz::gui
