#include "gui/results/errors_panel.h"

#include <QLineEdit>

#include <ranges>

#include "gui/common/document.h"
#include "gui/common/figure_table.h"
#include "gui/common/text.h"
#include "gui/data/source_files.h"
#include "gui/formulas/formula_assist.h"
#include "ui_errors_panel.h"

namespace ansatz::gui {

std::vector<QStringList> error_rows(const run::Errors& errors) {
  std::vector<QStringList> rows{{ErrorsPanel::tr("Field"), ErrorsPanel::tr("Rel. L2"),
                                 ErrorsPanel::tr("Maximum"), ErrorsPanel::tr("RMS")}};
  const auto add = [&](const QString& name, const run::Misfit& misfit) {
    const auto digits = [](double value) { return QString::number(value, 'e', 2); };
    const std::optional<double> relative = misfit.relative_l2();
    rows.push_back(
        {name, relative ? digits(*relative) : "–", digits(misfit.largest), digits(misfit.rms())});
  };
  for (const auto& [name, misfit] : errors.fields) {
    add(to_qt(name), misfit);
  }
  if (errors.fields.size() > 1) {
    add(ErrorsPanel::tr("all"), errors.all);
  }
  return rows;
}

ErrorsPanel::ErrorsPanel(const Document& document, QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::ErrorsPanel>()) {
  ui_->setupUi(this);
  style_figure_table(*ui_->errors_table);
  ui_->errors_table->setColumnCount(4);
  ui_->errors_table->setHorizontalHeaderLabels(error_rows({}).front());
  ui_->errors_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
  ui_->errors_file->setIcon(icon("open"));
  ui_->errors_forget->setIcon(icon("remove"));
  connect(ui_->errors_file, &QPushButton::clicked, this, [this, &document] {
    ask_for_samples(this, "table", tr("Table to Compare With"),
                    document.suggested_stem().parent_path(),
                    [this](const std::filesystem::path& file) { set_table(file); });
  });
  connect(ui_->errors_forget, &QToolButton::clicked, this, [this] { set_table({}); });
  connect(&document, &Document::replaced, this, [this] {
    offer_formulas({});
    set_table({});
  });
  set_table({});
}

ErrorsPanel::~ErrorsPanel() = default;

void ErrorsPanel::set_solution(const std::shared_ptr<const run::Solution>& solution) {
  if (std::exchange(solution_, solution) == solution) {
    return;
  }
  if (solution) {
    offer_formulas(solution->job->system.equations);
  }
  compared_ = solution;
  emit compared_changed();
  compare();
}

// What was typed stays as long as the fields do, so that runs can be compared with the same truth.
void ErrorsPanel::offer_formulas(const problem::Equations& equations) {
  if (!std::ranges::equal(std::views::keys(formulas_), equations.fields)) {
    formulas_.clear();
    while (ui_->formulas->rowCount() > 0) {
      ui_->formulas->removeRow(0);
    }
    for (const std::string& field : equations.fields) {
      auto* line = formulas_.emplace_back(field, new QLineEdit(this)).second;
      line->setObjectName(to_qt("errors_formula_" + field));
      line->setAccessibleName(tr("Exact %1").arg(to_qt(field)));
      line->setToolTip(tr("A known solution. Type it to see the error without training again."));
      ui_->formulas->addRow(new Note(to_qt(field + " ="), Tone::text), line);
      connect(line, &QLineEdit::textEdited, this, &ErrorsPanel::compare);
    }
  }
  const std::shared_ptr<const expr::Scope> scope = editing_scope(equations);
  for (const auto& [field, line] : formulas_) {
    const auto own =
        std::ranges::find(equations.exact, field, &core::Named<core::Formula>::value_type::first);
    line->setPlaceholderText(own == equations.exact.end() ? QString() : to_qt(own->second.text));
    FormulaAssist::of(*line).set_scope(scope);
  }
}

void ErrorsPanel::set_table(const std::filesystem::path& file) {
  table_ = file;
  ui_->errors_file->setText(file.empty() ? tr("Choose a file…")
                                         : plain_caption(to_qt(file.filename())));
  ui_->errors_forget->setEnabled(!file.empty());
  compare();
}

void ErrorsPanel::compare() {
  if (!solution_) {
    outcome_.clear();
    ui_->errors_table->hide();
    return;
  }
  post::Comparison comparison{.table = table_};
  for (const auto& [field, line] : formulas_) {
    if (!line->text().trimmed().isEmpty()) {
      comparison.formulas.emplace_back(field, core::Formula{to_std(line->text())});
    }
  }
  outcome_.request([solution = solution_, comparison] {
    Outcome outcome{solution};
    outcome.fault = fault_of([&] {
      if (comparison != post::Comparison()) {
        outcome.compared =
            std::make_shared<const run::Solution>(post::compared(*solution, comparison));
      }
      outcome.errors = run::errors_of(*outcome.compared);
    });
    return outcome;
  });
}

void ErrorsPanel::show_outcome() {
  const auto& [compared, errors, fault] = outcome_.result();
  const std::vector<QStringList> rows = error_rows(errors);
  fill_figure_table(*ui_->errors_table, {rows.begin() + 1, rows.end()});
  ui_->errors_table->setVisible(!errors.fields.empty());
  ui_->errors_table->setFixedHeight(std::min(whole_height(*ui_->errors_table), 240));
  ui_->errors_note->set_tone(fault.isEmpty() ? Tone::muted : Tone::error);
  ui_->errors_note->setText(
      !fault.isEmpty() ? fault
      : errors.fields.empty()
          ? tr("The true solution is not known. Type a formula or choose a table to see the error.")
          : tr("Over all of space and time for a formula, and at the rows of a table."));
  if (fault.isEmpty() && std::exchange(compared_, compared) != compared) {
    emit compared_changed();
  }
}

}  // namespace ansatz::gui
