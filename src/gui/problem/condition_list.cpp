#include "gui/problem/condition_list.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPainter>
#include <QStandardItemModel>
#include <QTimer>
#include <QToolButton>

#include "gui/common/consequences.h"
#include "gui/common/document.h"
#include "gui/common/note.h"
#include "gui/common/simple_editors.h"
#include "gui/common/text.h"
#include "gui/formulas/formula_assist.h"
#include "gui/formulas/typeset_label.h"
#include "gui/problem/domain_edits.h"
#include "gui/problem/fault_underline.h"
#include "gui/problem/formula_dialog.h"
#include "problem/declarations.h"

namespace ansatz::gui {
namespace {

constexpr std::array typed_condition_keys{"name", "equation", "weight", "gradient_weight"};

std::string condition_path(std::size_t condition, const char* key = "") {
  const std::string path = core::child("problem.conditions", condition);
  return *key == 0 ? path : core::child(path, key);
}

EditedField condition_field(const char* key) {
  return EditedField::of(*core::find_property(problem::Condition::properties(), key));
}

}  // namespace

QIcon domain_icon(std::size_t domain) {
  QPixmap picture(32, 32);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(series_color(domain));
  painter.drawEllipse(QPointF(16, 16), 9, 9);
  painter.end();
  QIcon dot(picture);
  dot.addPixmap(picture, QIcon::Selected);
  return dot;
}

ConditionList::ConditionList(Document& document, QWidget* parent)
    : QScrollArea(parent),
      document_(document),
      heading_(new QWidget),
      hint_(new Note(tr("A condition is an equation that must hold on a domain, such as "
                        "lap(u) = 1 inside, or u = 0 on the boundary."),
                     Tone::muted)),
      column_(new QVBoxLayout),
      domains_(new QStandardItemModel(this)),
      check_(new QToolButton) {
  setObjectName("condition_list");
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setWidgetResizable(true);
  setWidget(new QWidget);
  const auto title = [](const char* key) {
    return new Note(condition_field(key).label, Tone::muted);
  };
  heading_->setLayout(
      lay_columns({title("name"), title("domain"), title("equation"), new Note, title("weight"),
                   new Note(tr("Gradient"), Tone::muted), title("exact"), new Note}));
  auto* whole = new QVBoxLayout(widget());
  whole->setContentsMargins({});
  whole->setSpacing(2);
  whole->addWidget(hint_);
  whole->addWidget(heading_);
  whole->addLayout(column_);
  whole->addWidget(check_);
  whole->addStretch(1);
  check_->setObjectName("check_formula");
  check_->setIcon(icon("ready"));
  check_->setText(tr("Check a formula…"));
  check_->setToolTip(tr("Puts a known solution into every condition."));
  check_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  check_->setAutoRaise(true);
  connect(check_, &QToolButton::clicked, this, &ConditionList::check_formula);
  column_->setSpacing(4);
  connect(&document, &Document::changed, this, &ConditionList::refresh);
  connect(&document, &Document::check_finished, this, &ConditionList::show_faults);
  refresh();
}

QHBoxLayout* ConditionList::lay_columns(const std::array<QWidget*, 8>& cells) {
  constexpr std::array stretches{9, 11, 25, 21, 9, 0, 0, 0};
  auto* line = new QHBoxLayout;
  line->setContentsMargins({});
  line->setSpacing(4);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    cells[cell]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    line->addWidget(cells[cell], stretches[cell]);
  }
  const int gradient_width = cells[5]->fontMetrics().horizontalAdvance(tr("Gradient"));
  const int exact_width = cells[6]->fontMetrics().horizontalAdvance(condition_field("exact").label);
  for (const auto& [cell, width] :
       {std::pair(cells[5], gradient_width + 4), std::pair(cells[6], exact_width + 4),
        std::pair(cells[7], 24)}) {
    cell->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    cell->setFixedWidth(width);
  }
  return line;
}

void ConditionList::check_formula() {
  if (formulas_ == nullptr) {
    formulas_ = new FormulaDialog(document_, this);
  }
  formulas_->show();
  formulas_->raise();
  formulas_->activateWindow();
}

void ConditionList::add_row() {
  const std::size_t index = rows_.size();
  auto* holder = new QWidget(widget());
  Row row{holder,
          {},
          new TypesetLabel(holder),
          new FormComboBox(holder),
          new Note({}, Tone::error, holder),
          new QCheckBox(holder),
          new QToolButton(holder)};
  auto* lines = new QVBoxLayout(holder);
  lines->setContentsMargins({});
  lines->setSpacing(2);
  lines->addWidget(row.domain_fault);
  row.domain_fault->hide();
  for (const char* key : typed_condition_keys) {
    EditedField field = condition_field(key);
    const QString label = std::exchange(field.label, {});
    ValueEditor* editor = row.editors.emplace_back(new TypedValueEditor(field, holder));
    editor->focusProxy()->setAccessibleName(label);
    // A message needs the width of the whole row.
    lines->addWidget(editor->findChild<Note*>());
    connect(editor, &ValueEditor::edited, this, [this, label, index, key](const ValueEdit& edit) {
      document_.set(tr("Change %1").arg(label), condition_path(index, key), edit.value,
                    edit.merge_key);
    });
  }
  auto* equation = static_cast<QLineEdit*>(row.editors[1]->focusProxy());
  equation->setPlaceholderText(tr("left = right"));
  equation->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont).family());

  row.domain->setAccessibleName(condition_field("domain").label);
  row.domain->setToolTip(plain_tooltip(condition_field("domain").help));
  row.domain->setModel(domains_);
  connect(row.domain, &QComboBox::textActivated, this, [this, index](const QString& name) {
    document_.set(tr("Change the domain"), condition_path(index, "domain"), to_std(name));
  });
  row.exact->setAccessibleName(condition_field("exact").label);
  row.exact->setToolTip(plain_tooltip(condition_field("exact").help));
  connect(row.exact, &QCheckBox::clicked, this, [this, index](bool exact) {
    document_.set(tr("Change %1").arg(condition_field("exact").label),
                  condition_path(index, "exact"), exact);
  });
  row.remove->setIcon(icon("remove"));
  row.remove->setAutoRaise(true);
  row.remove->setText(tr("Remove the condition"));
  row.remove->setToolTip(row.remove->text());
  connect(row.remove, &QToolButton::clicked, this, [this, index] {
    document_.edit(tr("Remove the condition"), [&](project::Project& project) {
      change_problem(project, [index](problem::Equations& edited) {
        edited.conditions.erase(edited.conditions.begin() + static_cast<std::ptrdiff_t>(index));
      });
    });
  });

  const std::array<QWidget*, 8> cells{row.editors[0], row.domain,     row.editors[1], row.typeset,
                                      row.editors[2], row.editors[3], row.exact,      row.remove};
  lines->insertLayout(0, lay_columns(cells));
  QWidget* previous = rows_.empty() ? this : static_cast<QWidget*>(rows_.back().remove);
  for (QWidget* cell : cells) {
    QWidget* control = cell->focusProxy() != nullptr ? cell->focusProxy() : cell;
    if (cell != row.typeset) {
      setTabOrder(std::exchange(previous, control), control);
    }
  }
  setTabOrder(previous, check_);
  column_->addWidget(holder);
  holder->show();
  rows_.push_back(row);
}

void ConditionList::refresh() {
  const std::vector<problem::Condition>& conditions = document_.project().equations().conditions;
  // A problem with more is refused, and a widget for each would stall the window.
  const std::size_t count = std::min(conditions.size(), problem::max_entries);
  for (; rows_.size() > count; rows_.pop_back()) {
    // Its own button may be what asked for this.
    rows_.back().widget->setParent(nullptr);
    rows_.back().widget->deleteLater();
  }
  refresh_domains();
  while (rows_.size() < count) {
    add_row();
  }
  heading_->setVisible(!rows_.empty());
  check_->setVisible(!rows_.empty());
  hint_->setVisible(rows_.empty());
  const std::shared_ptr<const expr::Scope> scope = editing_scope(document_.project().equations());
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    const Row& row = rows_[index];
    for (std::size_t key = 0; key < row.editors.size(); ++key) {
      const std::string path = condition_path(index, typed_condition_keys.at(key));
      row.editors[key]->show_value(path, document_.value().at(path));
    }
    FormulaAssist::of(*static_cast<QLineEdit*>(row.editors[1]->focusProxy())).set_scope(scope);
    row.typeset->set_formula(conditions[index].equation, scope);
    row.typeset->setObjectName(to_qt(condition_path(index, "typeset")));
    row.domain->setObjectName(to_qt(condition_path(index, "domain")));
    row.domain_fault->setObjectName(to_qt(condition_path(index, "domain.fault")));
    row.exact->setObjectName(to_qt(condition_path(index, "exact")));
    row.exact->setChecked(conditions[index].exact);
    row.remove->setObjectName(to_qt(condition_path(index, "remove")));
    const QString domain = to_qt(conditions[index].domain);
    row.domain->setPlaceholderText(domain);
    row.domain->setCurrentIndex(row.domain->findText(domain));
  }
}

void ConditionList::refresh_domains() {
  const std::vector<problem::Domain>& domains = document_.project().equations().domains;
  domains_->setRowCount(static_cast<int>(std::min(domains.size(), problem::max_entries)));
  for (int domain = 0; domain < domains_->rowCount(); ++domain) {
    if (domains_->item(domain) == nullptr) {
      domains_->setItem(domain, new QStandardItem(domain_icon(domain), {}));
    }
    domains_->item(domain)->setText(to_qt(domains[domain].name));
  }
}

void ConditionList::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) {
    for (int domain = 0; domain < domains_->rowCount(); ++domain) {
      domains_->item(domain)->setIcon(domain_icon(domain));
    }
  }
  QScrollArea::changeEvent(event);
}

void ConditionList::show_faults() {
  const core::Diagnostics& diagnostics = document_.checked().diagnostics;
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    for (ValueEditor* editor : rows_[index].editors) {
      editor->show_faults(diagnostics);
    }
    QStringList others;
    for (const core::Diagnostic& diagnostic : diagnostics) {
      const std::string& path = diagnostic.place.path;
      if (path == condition_path(index) || path == condition_path(index, "domain") ||
          path == condition_path(index, "exact")) {
        others.append(translated(diagnostic.message));
      }
    }
    rows_[index].domain_fault->setText(others.join('\n'));
    rows_[index].domain_fault->setVisible(!others.isEmpty());
  }
  underline_faults(*widget(), diagnostics);
}

void ConditionList::focus_on(const std::string& path) {
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    if (core::is_within(path, condition_path(index))) {
      QWidget* control = findChild<QWidget*>(to_qt(path));
      (control != nullptr ? control : rows_[index].editors[1])->setFocus();
      // A new row has no place yet.
      widget()->adjustSize();
      widget()->layout()->activate();
      ensureWidgetVisible(rows_[index].widget, 0, 20);
      QTimer::singleShot(0, rows_[index].widget,
                         [this, row = rows_[index].widget] { ensureWidgetVisible(row, 0, 20); });
    }
  }
}

}  // namespace ansatz::gui
