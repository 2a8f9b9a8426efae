#include "gui/shell/assistant.h"

#include <QLineEdit>
#include <QPushButton>

#include "gui/common/text.h"
#include "gui/common/typed_value.h"
#include "gui/formulas/formula_assist.h"
#include "gui/formulas/typeset_label.h"
#include "gui/problem/families.h"
#include "ui_assistant.h"

namespace ansatz::gui {
namespace {

struct FamilyEntry {
  const char* picture;
  QString title;
  QString help;
  const char* data_type = nullptr;
};

std::vector<FamilyEntry> family_entries() {
  return {
      {"family_heat", Assistant::tr("Heat"),
       Assistant::tr("Conduction in a solid. Its boundary starts insulated.")},
      {"family_wave", Assistant::tr("Waves"),
       Assistant::tr(
           "A string, a membrane or sound, from a bump at rest. Its boundary starts fixed.")},
      {"family_poisson", Assistant::tr("Poisson"),
       Assistant::tr("The potential of a source: electrostatics, seepage, torsion. It starts at 0 "
                     "on the boundary.")},
      {"family_flow", Assistant::tr("Flow"),
       Assistant::tr("Incompressible Navier–Stokes flow. Its boundary starts as a wall.")},
      {"family_elasticity", Assistant::tr("Elasticity"),
       Assistant::tr("Small displacements of a solid, in plane stress if it is flat. Its boundary "
                     "starts free.")},
      {"family_ode", Assistant::tr("ODE"),
       Assistant::tr("Equations in time alone. It starts as a damped oscillator.")},
      {"new", Assistant::tr("Blank"), Assistant::tr("Equations of your own, from nothing.")},
      {"data", Assistant::tr("Table"),
       Assistant::tr("Predicts some columns of a CSV table from the others: numbers or classes."),
       "table"},
      {"family_images", Assistant::tr("Images"),
       Assistant::tr("Sorts pictures into classes. It needs a folder that holds a folder of "
                     "pictures for each class."),
       "images"},
      {"family_arrays", Assistant::tr("Arrays"),
       Assistant::tr("Learns from NumPy or IDX arrays of any shape."), "arrays"},
      {"family_labels", Assistant::tr("Multi-label"),
       Assistant::tr("Gives each row any number of labels, out of thousands. It needs sparse text "
                     "in the format of LIBSVM or the Extreme Classification Repository."),
       "multilabel"}};
}

void empty_layout(QLayout& layout) {
  while (const QLayoutItem* item = layout.takeAt(0)) {
    delete item->widget();
    delete item;
  }
}

}  // namespace

Assistant::Assistant(QWidget* parent) : QDialog(parent), ui_(std::make_unique<Ui::Assistant>()) {
  ui_->setupUi(this);
  setAttribute(Qt::WA_DeleteOnClose);
  ui_->assistant_heading->set_tone(Tone::text);
  ui_->assistant_heading->make_heading();
  ui_->assistant_buttons->button(QDialogButtonBox::Ok)->setObjectName("assistant_create");
  for (const FamilyEntry& entry : family_entries()) {
    ui_->assistant_families->addItem(new QListWidgetItem(icon(entry.picture), entry.title));
  }
  connect(ui_->assistant_families, &QListWidget::currentRowChanged, this, &Assistant::show_family);
  connect(ui_->assistant_shape, &QComboBox::currentIndexChanged, this, &Assistant::show_problem);
  connect(ui_->assistant_time, &QCheckBox::clicked, this, &Assistant::show_problem);
  connect(ui_->assistant_buttons, &QDialogButtonBox::accepted, this, &Assistant::finish);
  connect(ui_->assistant_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  ui_->assistant_families->setCurrentRow(heat);
}

Assistant::~Assistant() = default;

Assistant::Family Assistant::family() const {
  return static_cast<Family>(ui_->assistant_families->currentRow());
}

problem::Equations Assistant::usual_problem() const {
  if (family() >= ode) {
    return family() == ode ? ode_problem() : problem::Equations();
  }
  const auto physics = static_cast<problem::Physics>(family());
  return family_problem(physics,
                        start_shapes(physics).at(ui_->assistant_shape->currentIndex()).shape,
                        ui_->assistant_time->isChecked());
}

void Assistant::show_family() {
  const FamilyEntry entry = family_entries().at(family());
  ui_->assistant_heading->setText(entry.title);
  ui_->assistant_help->setText(entry.help);
  ui_->assistant_buttons->button(QDialogButtonBox::Ok)
      ->setText(entry.data_type == nullptr ? tr("Create")
                : family() == images       ? tr("Choose a Folder…")
                                           : tr("Choose a File…"));
  ui_->assistant_next->set_tone(Tone::muted);
  ui_->assistant_next->setText(
      family() < ode    ? tr("Next, click an edge of the shape to choose what holds there.")
      : family() == ode ? tr("Next, edit the equations. To find an unknown, drop a table of "
                             "measurements on the window.")
                        : QString());
  const QSignalBlocker quiet(ui_->assistant_shape);
  ui_->assistant_shape->clear();
  if (family() < ode) {
    for (const StartChoice& choice : start_shapes(static_cast<problem::Physics>(family()))) {
      ui_->assistant_shape->add_choice(choice.label,
                                       QString::number(static_cast<int>(choice.shape)));
    }
  }
  ui_->shape_label->setVisible(family() < ode);
  ui_->assistant_shape->setVisible(family() < ode);
  ui_->assistant_time->setVisible(family() == heat || family() == flow);
  constants_.clear();
  show_problem();
}

void Assistant::show_problem() {
  const problem::Equations problem = usual_problem();
  const std::shared_ptr<const expr::Scope> scope = editing_scope(problem);
  empty_layout(*ui_->equations);
  for (const problem::Condition& condition : problem.conditions) {
    if (condition.domain == problem.domains[0].name) {
      auto* label = new TypesetLabel(this);
      label->set_formula(condition.equation, scope);
      ui_->equations->addWidget(label);
    }
  }
  // What has been typed outlives a change of the shape.
  QMap<std::string, std::pair<QString, bool>> typed;
  for (const ConstantRow& row : std::exchange(constants_, {})) {
    typed[row.name] = {row.value->text(), row.unknown->isChecked()};
  }
  empty_layout(*ui_->constants);
  for (const auto& [name, formula] : problem.constants) {
    if (const QString meaning = constant_meaning(problem.physics, name); !meaning.isEmpty()) {
      const auto [value, unknown] = typed.value(name, {to_qt(formula.text), false});
      add_constant(name, meaning, value);
      constants_.back().unknown->setChecked(unknown);
      // Lamé's constants are computed from these two.
      constants_.back().unknown->setVisible(family() != elasticity);
    }
  }
}

void Assistant::add_constant(const std::string& name, const QString& meaning,
                             const QString& value) {
  const int line = static_cast<int>(constants_.size());
  QWidget* previous = constants_.empty() ? ui_->assistant_time : constants_.back().unknown;
  const ConstantRow& row = constants_.emplace_back(
      ConstantRow{name, new QLineEdit(value, this), new QCheckBox(tr("Unknown"), this)});
  row.value->setObjectName(to_qt("assistant_value_" + name));
  row.value->setAccessibleName(meaning);
  row.value->setToolTip(tr("A number. Of an unknown, it is the first guess."));
  row.unknown->setObjectName(to_qt("assistant_unknown_" + name));
  row.unknown->setToolTip(tr("Has training find it. Tick it if you have measurements instead."));
  auto* label = new Note(meaning + "  " + to_qt(name), Tone::text, this);
  label->setWordWrap(false);
  ui_->constants->addWidget(label, line, 0);
  ui_->constants->addWidget(row.value, line, 1);
  ui_->constants->addWidget(row.unknown, line, 2);
  setTabOrder(previous, row.value);
  setTabOrder(row.value, row.unknown);
}

// Throws InputError for a first guess that is no number.
project::Project Assistant::chosen_project() const {
  problem::Equations problem = usual_problem();
  for (const ConstantRow& row : constants_) {
    const auto constant = std::ranges::find(problem.constants, row.name,
                                            &core::Named<core::Formula>::value_type::first);
    const std::optional<double> number = typed_number(row.value->text());
    if (!row.unknown->isChecked()) {
      constant->second.text = number ? core::number_text(*number) : to_std(row.value->text());
      continue;
    }
    if (!number) {
      throw core::InputError(core::tr("the first guess of %1 must be a number").with(row.name));
    }
    problem.unknowns.push_back({row.name, *number});
    problem.constants.erase(constant);
  }
  return {.title = family() == blank ? "" : to_std(family_entries().at(family()).title),
          .problem = std::move(problem)};
}

void Assistant::finish() {
  project::Project project;
  if (const QString fault = fault_of([&] { project = chosen_project(); }); !fault.isEmpty()) {
    ui_->assistant_next->set_tone(Tone::error);
    ui_->assistant_next->setText(fault);
    return;
  }
  accept();
  if (const char* type = family_entries().at(family()).data_type) {
    emit data_chosen(type);
  } else {
    emit project_chosen(project);
  }
}

}  // namespace ansatz::gui
