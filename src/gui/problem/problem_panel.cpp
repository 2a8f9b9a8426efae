#include "gui/problem/problem_panel.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>

#include "gui/common/consequences.h"
#include "gui/common/dialogs.h"
#include "gui/common/document.h"
#include "gui/common/note.h"
#include "gui/common/property_form.h"
#include "gui/common/simple_editors.h"
#include "gui/common/text.h"
#include "gui/formulas/formula_assist.h"
#include "gui/problem/column_mapping.h"
#include "gui/problem/fault_underline.h"
#include "gui/problem/problem_tree.h"

namespace ansatz::gui {

ProblemPanel::ProblemPanel(Document& document, std::string row, const QString& heading,
                           QWidget* parent)
    : QWidget(parent),
      document_(document),
      row_(std::move(row)),
      column_(new QVBoxLayout(this)),
      faults_(new Note(this)) {
  column_->setSpacing(5);
  column_->addStretch(1);
  auto* title = new Note(heading, Tone::text, this);
  title->make_heading();
  add(title);
  add(faults_);
  faults_->setObjectName("problem_panel.fault");
  faults_->setMinimumWidth(1);
  faults_->hide();
}

const problem::Equations& ProblemPanel::problem() const {
  return document_.project().equations();
}

void ProblemPanel::edit(const QString& text,
                        const std::function<void(problem::Equations&)>& change) {
  document_.edit(text, [&](project::Project& project) { change_problem(project, change); });
}

void ProblemPanel::add(QWidget* widget) {
  column_->insertWidget(column_->count() - 1, widget);
}

Note* ProblemPanel::add_hint(const QString& text) {
  auto* hint = new Note(text, Tone::muted, this);
  add(hint);
  return hint;
}

void ProblemPanel::add_form(const std::string& path, const std::vector<std::string>& keys) {
  auto* form = new PropertyForm(document_, this);
  add(form);
  form->bind(path, keys);
  if (keys.empty()) {
    forms_.emplace_back(path, form);
  }
  for (const std::string& key : keys) {
    forms_.emplace_back(core::child(path, key), form);
  }
}

FormComboBox* ProblemPanel::add_box(const QString& label, const std::string& object_name) {
  auto* line = new QWidget(this);
  auto* cells = new QHBoxLayout(line);
  auto* box = new FormComboBox(line);
  box->setObjectName(to_qt(object_name));
  box->setAccessibleName(label);
  box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  cells->setContentsMargins({});
  cells->setSpacing(5);
  cells->addWidget(new Note(label, Tone::text, line), 4);
  cells->addWidget(box, 5);
  add(line);
  return box;
}

void ProblemPanel::add_editor(
    const EditedField& field, const std::string& path, const std::function<core::Value()>& read,
    const std::function<void(problem::Equations&, const core::Value&)>& write) {
  auto* editor = new TypedValueEditor(field, this);
  editor->set_check([this, write](const core::Value& value) {
    problem::Equations trial = problem();
    write(trial, value);
  });
  connect(editor, &ValueEditor::edited, this, [this, write](const ValueEdit& typed) {
    const auto change = [&](project::Project& project) {
      change_problem(project, [&](problem::Equations& edited) { write(edited, typed.value); });
    };
    try {
      document_.edit(typed.text, change, typed.merge_key);
    } catch (const core::InputError&) {
      // The editor has fallen back on what a faulty draft had before, and shows why.
    }
  });
  on_refresh([editor, path, read] { editor->show_value(path, read()); });
  editors_.emplace_back(path, editor);
  add(editor);
}

void ProblemPanel::add_name_editor(
    const core::Property& property,
    const std::function<std::vector<std::string>(const problem::Equations&)>& all,
    const std::function<void(problem::Equations&, const std::string&)>& rename) {
  const std::string path = core::child(row_, property.key);
  const auto write = [all, rename](problem::Equations& edited, const core::Value& value) {
    const auto& name = value.as<std::string>();
    rename(edited, name);
    if (std::ranges::count(all(edited), name) > 1) {
      throw core::InputError(core::tr("\"%1\" is in the list already").with(name));
    }
  };
  add_editor(
      EditedField::of(property), path, [this, path] { return document_.value().at(path); }, write);
}

void ProblemPanel::add_browse_button(const std::string& path, std::function<void()> browse) {
  auto* button = new QPushButton(icon("open"), tr("Choose a file…"), this);
  button->setObjectName(to_qt(core::child(path, "browse")));
  add(button);
  connect(button, &QPushButton::clicked, this, std::move(browse));
}

void ProblemPanel::add_table_button(const std::string& path) {
  add_browse_button(path, [this, path] {
    const FileQuestion question{tr("Choose a table"),
                                {tr("Tables (*.csv *.tsv *.txt *.dat)"), tr("All files (*)")},
                                document_.has_file() ? document_.folder() : ""};
    ask_file_to_open(this, question, [this, path](const std::filesystem::path& file, int) {
      document_.set(tr("Choose a table"), path, document_.name_for(file));
    });
  });
}

void ProblemPanel::add_column_mapping(std::optional<std::size_t> domain) {
  auto* mapping = new ColumnMapping(document_, domain, this);
  add(mapping);
  on_refresh([mapping] { mapping->refresh(); });
}

void ProblemPanel::add_tick_list(const std::string& object_name, const QString& accessible_name,
                                 const std::function<core::Named<bool>()>& read,
                                 const std::function<void(const std::string&)>& toggle) {
  auto* list = new QListWidget(this);
  list->setObjectName(to_qt(object_name));
  list->setAccessibleName(accessible_name);
  list->setUniformItemSizes(true);
  // On the dark theme's base colour, an empty check box cannot be seen.
  list->viewport()->setAutoFillBackground(false);
  list->setFrameShape(QFrame::NoFrame);
  list->setSelectionMode(QAbstractItemView::NoSelection);
  list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  add(list);
  on_refresh([list, read] {
    constexpr int most_rows = 10;
    const core::Named<bool> ticks = read();
    const QSignalBlocker quiet(list);
    // A spare item may be the one whose click asked for this, so it is not deleted.
    for (int row = 0; row < list->count(); ++row) {
      list->setRowHidden(row, row >= std::ssize(ticks));
    }
    for (int row = 0; row < std::ssize(ticks); ++row) {
      QListWidgetItem* item = row < list->count() ? list->item(row) : new QListWidgetItem(list);
      item->setText(to_qt(ticks[row].first));
      item->setCheckState(ticks[row].second ? Qt::Checked : Qt::Unchecked);
    }
    list->setVisible(!ticks.empty());
    list->setFixedHeight(std::min(static_cast<int>(ticks.size()), most_rows) *
                         list->sizeHintForRow(0));
  });
  connect(list, &QListWidget::itemChanged, this, [this, toggle](const QListWidgetItem* item) {
    toggle(to_std(item->text()));
    refresh();
  });
}

void ProblemPanel::refresh() {
  for (const std::function<void()>& action : refreshers_) {
    action();
  }
}

void ProblemPanel::show_faults() {
  const core::Diagnostics& diagnostics = document_.checked().diagnostics;
  for (const auto& [path, editor] : editors_) {
    editor->show_faults(diagnostics);
  }
  core::Diagnostics rest;
  QStringList lines;
  for (const core::Diagnostic& diagnostic : diagnostics) {
    const auto shows = [&](const auto& entry) {
      return core::is_within(diagnostic.place.path, entry.first);
    };
    if (problem_row_of(document_, diagnostic.place.path) == row_ &&
        std::ranges::none_of(forms_, shows) && std::ranges::none_of(editors_, shows)) {
      rest.push_back(diagnostic);
      lines.append(translated(diagnostic.message));
    }
  }
  faults_->setText(lines.join('\n'));
  faults_->set_tone(core::has_errors(rest) ? Tone::error : Tone::warning);
  faults_->setVisible(!rest.empty());
  underline_faults(*this, diagnostics);

  static const QRegularExpression formula(R"(^problem\.(constants|definitions|exact)\.[^.]+$)");
  for (QLineEdit* line : findChildren<QLineEdit*>(formula)) {
    FormulaAssist::of(*line).set_scope(editing_scope(problem()));
  }
}

void ProblemPanel::focus_on(const std::string& path) {
  for (const auto& [within, form] : forms_) {
    if (core::is_within(path, within)) {
      form->focus_on(path);
    }
  }
  for (const auto& [within, editor] : editors_) {
    if (core::is_within(path, within)) {
      editor->setFocus();
    }
  }
}

}  // namespace ansatz::gui
