#include "gui/problem/problem_inspector.h"

#include "core/descriptor.h"
#include "gui/common/document.h"
#include "gui/common/note.h"
#include "gui/common/simple_editors.h"
#include "gui/common/text.h"
#include "gui/problem/domain_edits.h"
#include "gui/problem/problem_panel.h"
#include "gui/problem/problem_preview.h"
#include "gui/problem/problem_tree.h"
#include "gui/problem/shape_edits.h"

namespace ansatz::gui {
namespace {

// The names, then any others that a faulty draft holds, so that they can be cleared.
std::vector<std::string> with_further(std::vector<std::string> names,
                                      const std::vector<std::string>& used) {
  for (const std::string& name : used) {
    if (std::ranges::count(names, name) == 0) {
      names.push_back(name);
    }
  }
  return names;
}

std::vector<std::string> holdable_names(const problem::Equations& problem, std::size_t domain) {
  std::vector<std::string> held;
  for (const auto& [name, value] : problem.domains[domain].at) {
    held.push_back(name);
  }
  return with_further(problem.inputs(), held);
}

std::vector<std::string> pickable_parts(const problem::Equations& problem, problem::On on,
                                        const geometry::Geometry& geometry) {
  if (on != problem::On::interior) {
    return geometry.part_names();
  }
  std::vector<std::string> names = shape_names(problem);
  if (names.size() > 1) {
    for (const std::string& name : shape_names(problem)) {
      names.push_back("-" + name);
    }
  }
  return names;
}

void show_choice(QComboBox& box, const std::string& name) {
  const QSignalBlocker quiet(box);
  box.setCurrentIndex(box.findData(to_qt(name)));
}

}  // namespace

ProblemInspector::ProblemInspector(Document& document, const ProblemPreview& preview,
                                   QWidget* parent)
    : QScrollArea(parent), document_(document), preview_(preview) {
  setObjectName("problem_inspector");
  setAccessibleName(tr("Settings of the selection"));
  setFrameShape(QFrame::NoFrame);
  setWidgetResizable(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  connect(&document, &Document::replaced, this, [this] { built_for_.clear(); });
  connect(&document, &Document::changed, this, &ProblemInspector::refresh);
  connect(&document, &Document::check_finished, this, [this] { panel_->show_faults(); });
  connect(&preview, &ProblemPreview::shape_ready, this, &ProblemInspector::refresh);
  connect(&preview, &ProblemPreview::domains_ready, this, &ProblemInspector::refresh);
  show_row("problem.space");
}

void ProblemInspector::show_row(const std::string& row) {
  row_ = row;
  refresh();
}

void ProblemInspector::focus_on(const std::string& path) {
  panel_->focus_on(path);
}

// All that decides which editors there are.
std::string ProblemInspector::layout_key() const {
  const problem::Equations& problem = document_.project().equations();
  if (const geometry::Shape* shape = shape_at(problem, row_)) {
    return row_ + shape->type().name + std::to_string(problem.space.size());
  }
  if (const std::optional<std::size_t> domain = domain_at(problem, row_)) {
    return row_ + core::to_value(problem.domains[*domain].on).as<std::string>() +
           core::join(holdable_names(problem, *domain));
  }
  return row_;
}

void ProblemInspector::refresh() {
  row_ = problem_row_of(document_, row_);
  if (std::exchange(built_for_, layout_key()) == layout_key()) {
    panel_->refresh();
    return;
  }
  const QWidget* focused = panel_ != nullptr ? window()->focusWidget() : nullptr;
  const QString focus_name = focused && panel_->isAncestorOf(focused) ? focused->objectName() : "";
  if (panel_ != nullptr) {
    // One of its own controls may be what asked for this.
    takeWidget()->deleteLater();
  }
  build_panel();
  setWidget(panel_);
  panel_->refresh();
  panel_->show();
  if (document_.check_is_current()) {
    panel_->show_faults();
  }
  if (auto* same = focus_name.isEmpty() ? nullptr : panel_->findChild<QWidget*>(focus_name)) {
    same->setFocus();
  }
}

void ProblemInspector::start_panel(const QString& heading) {
  panel_ = new ProblemPanel(document_, row_, heading, this);
}

void ProblemInspector::build_panel() {
  if (const std::optional<std::size_t> domain = domain_at(document_.project().equations(), row_)) {
    build_domain(*domain);
  } else if (core::is_within(row_, root_shape_path)) {
    build_shape();
  } else if (row_ == "title") {
    start_panel(tr("Title"));
    panel_->add_form("title");
    panel_->add_form("description");
  } else if (row_ == "problem.constants") {
    start_panel(tr("Constants"));
    panel_->add_hint(tr("Named numbers. Each may be a formula of those before it, as 0.01/pi."));
    panel_->add_form(row_);
  } else if (row_ == "problem.parameters") {
    start_panel(tr("Parameters"));
    panel_->add_hint(
        tr("Coefficients that are further inputs of the network, so that one model covers a range "
           "of each."));
    panel_->add_form(row_);
  } else if (row_ == "problem.definitions") {
    start_panel(tr("Definitions"));
    panel_->add_hint(
        tr("Named expressions for use in conditions, as flux = -k*u_x or k = if(x < 0.5, 1, 10). "
           "Each may use those before it."));
    panel_->add_form(row_);
  } else if (row_ == "problem.unknowns") {
    start_panel(tr("Unknowns"));
    panel_->add_hint(
        tr("Coefficients that are trained along with the network. They need data, "
           "such as a table of measurements."));
    panel_->add_form(row_);
  } else if (row_ == "problem.domains") {
    start_panel(tr("Domains"));
    panel_->add_hint(
        tr("A domain is a named set of points on which conditions hold. Press Add "
           "domain, or pick edges or place points on the canvas."));
  } else if (row_ == "problem.exact") {
    start_panel(tr("Exact solution"));
    panel_->add_hint(
        tr("The error is measured against a formula for each field, or against a "
           "table of coordinates and fields. Training sees neither."));
    panel_->add_form(row_);
    panel_->add_form("problem.reference");
    panel_->add_table_button("problem.reference");
    panel_->add_column_mapping(std::nullopt);
  } else {
    build_variables();
  }
}

void ProblemInspector::build_variables() {
  start_panel(tr("Variables"));
  FormComboBox* box = panel_->add_box(tr("Space"), "problem.dimension");
  box->setPlaceholderText(tr("Choose…"));
  box->addItems({tr("None (an ODE)"), tr("1D"), tr("2D"), tr("3D")});
  connect(box, &QComboBox::currentIndexChanged, panel_, [this](int dimension) {
    panel_->edit(tr("Change the dimension"),
                 [&](problem::Equations& edited) { set_dimension(edited, dimension); });
  });
  panel_->on_refresh([this, box] {
    const QSignalBlocker quiet(box);
    const problem::Equations& problem = panel_->problem();
    box->setCurrentIndex(problem.inputs().empty() ? -1 : static_cast<int>(problem.space.size()));
  });
  panel_->add_form("problem", {"space", "fields"});
  panel_->add_form("problem.time");
  add_periodic_list();
  panel_->add_form("problem", {"depends_on", "physics"});
}

void ProblemInspector::build_shape() {
  start_panel(tr("Shape"));
  const geometry::Shape* shape = shape_at(panel_->problem(), row_);
  if (shape == nullptr) {
    panel_->add_hint(
        tr("Choose the dimension under Variables, then add a box, a ball or a polygon "
           "with the tools above the canvas. An ODE has no shape."));
    return;
  }
  const core::Type& own = shape->type();
  const bool compound = shape->as<geometry::Compound>() != nullptr;
  panel_->add_name_editor(*core::find_property(own.properties, "name"), shape_names,
                          [row = row_](problem::Equations& edited, const std::string& name) {
                            rename_shape(edited, row, name);
                          });
  FormComboBox* box = panel_->add_box(tr("Type"), core::child(row_, "type"));
  const int dimension = std::min<int>(panel_->problem().space.size(), geometry::max_dimension);
  for (const core::Type& type : geometry::ShapeKind::family()) {
    geometry::Shape trial(type.name);
    auto* primitive = trial.as<geometry::Primitive>();
    if (&type == &own || (compound ? !primitive : primitive && primitive->adapt({}, dimension))) {
      box->add_choice(translated(type.label), to_qt(type.name), translated(type.help));
    }
  }
  show_choice(*box, own.name);
  connect(box, &QComboBox::currentIndexChanged, panel_, [this, box] {
    panel_->edit(tr("Change the type of a shape"), [&](problem::Equations& edited) {
      retype_shape(edited, row_, to_std(box->currentData().toString()));
    });
  });
  if (compound) {
    panel_->add_hint(translated(own.help));
    panel_->add_hint(tr("While it is selected, new shapes are combined with it."));
    return;
  }
  std::vector<std::string> keys;
  std::ranges::transform(own.properties, std::back_inserter(keys), &core::Property::key);
  std::erase(keys, "name");
  // The button goes right below the file's name.
  auto rest = std::ranges::find(keys, "file");
  if (rest == keys.end()) {
    panel_->add_form(row_, keys);
    return;
  }
  ++rest;
  panel_->add_form(row_, {keys.begin(), rest});
  panel_->add_browse_button(core::child(row_, "file"), [this] { emit shape_file_wanted(); });
  if (rest != keys.end()) {
    panel_->add_form(row_, {rest, keys.end()});
  }
}

void ProblemInspector::build_domain(std::size_t domain) {
  start_panel(tr("Domain"));
  const problem::Domain& shown = panel_->problem().domains[domain];
  panel_->add_name_editor(*core::find_property(problem::Domain::properties(), "name"), domain_names,
                          [domain](problem::Equations& edited, const std::string& name) {
                            rename_domain(edited, domain, name);
                          });
  FormComboBox* box = panel_->add_box(tr("On"), core::child(row_, "on"));
  for (const core::Choice& choice : choices_of(shown.on)) {
    box->add_choice(translated(choice.label), to_qt(choice.name));
  }
  box->setCurrentIndex(static_cast<int>(shown.on));
  connect(box, &QComboBox::currentIndexChanged, panel_, [this, domain](int on) {
    panel_->edit(tr("Change the kind of a domain"), [&](problem::Equations& edited) {
      set_domain_kind(edited.domains[domain], static_cast<problem::On>(on));
    });
  });
  // A key that a file gives without need is shown too, so that it can be cleared.
  if (shown.generated() || shown.sampling) {
    panel_->add_form(row_, {"sampling"});
  }
  if (shown.on == problem::On::points || !shown.points.empty()) {
    panel_->add_form(row_, {"points"});
  }
  if (shown.on == problem::On::table || !shown.file.empty()) {
    panel_->add_form(row_, {"file"});
    panel_->add_table_button(core::child(row_, "file"));
  }
  if (shown.on == problem::On::table) {
    panel_->add_column_mapping(domain);
    panel_->add_hint(
        tr("A new name in a condition on this domain, as in u = measured, stands for a column."));
  } else if (!shown.columns.empty()) {
    panel_->add_form(row_, {"columns"});
  }
  Note* thinned = panel_->add_hint({});
  panel_->on_refresh([this, thinned, domain] {
    const std::size_t count =
        domain < preview_.domains().size() ? preview_.domains()[domain].count : 0;
    thinned->setText(
        tr("The canvas shows %1 of its %2 points.").arg(most_previewed_points).arg(count));
    thinned->setVisible(count > most_previewed_points);
  });
  add_slice_editors(domain);
  if ((shown.generated() && !panel_->problem().space.empty()) || !shown.parts.empty()) {
    panel_->add_form(row_, {"parts"});
    add_part_list(domain);
  }
}

void ProblemInspector::add_slice_editors(std::size_t domain) {
  const core::Property& at = *core::find_property(problem::Domain::properties(), "at");
  for (const std::string& name : holdable_names(panel_->problem(), domain)) {
    const auto read = [this, domain, name] {
      const core::Value held = core::to_value(panel_->problem().domains[domain].at);
      return held.find(name) != nullptr ? *held.find(name) : core::Value();
    };
    panel_->add_editor({.schema = &core::schema_of<std::optional<double>>(),
                        .label = tr("At %1 =").arg(to_qt(name)),
                        .help = translated(at.help),
                        .unset = tr("any")},
                       core::child(row_ + ".at", name), read,
                       [domain, name](problem::Equations& edited, const core::Value& value) {
                         hold_coordinate(edited, domain, name,
                                         core::from_value<std::optional<double>>(value));
                       });
  }
}

void ProblemInspector::add_part_list(std::size_t domain) {
  const auto read = [this, domain] {
    core::Named<bool> ticks;
    const problem::Domain& shown = panel_->problem().domains[domain];
    if (const auto& geometry = preview_.shape().geometry) {
      const std::vector<std::string> names = pickable_parts(panel_->problem(), shown.on, *geometry);
      const std::vector<bool> picked = parts_picked(shown, *geometry, names);
      for (std::size_t index = 0; index < names.size(); ++index) {
        ticks.emplace_back(names[index], picked[index]);
      }
    }
    return ticks;
  };
  panel_->add_tick_list(core::child(row_, "part_list"), tr("Parts to pick from"), read,
                        [this, domain](const std::string& part) {
                          panel_->edit(tr("Pick a part"), [&](problem::Equations& edited) {
                            toggle_part(edited.domains[domain], *preview_.shape().geometry, part);
                          });
                        });
  const problem::On on = panel_->problem().domains[domain].on;
  panel_->add_hint(
      on == problem::On::interface ? tr("An interface is where the surfaces of these parts run "
                                        "inside the shape. Its normals point out of them.")
      : on == problem::On::interior
          ? tr("With no part picked, it covers them all. A minus sign leaves a part out.")
          : tr("With no part picked, it covers them all."));
}

void ProblemInspector::add_periodic_list() {
  const core::Property& periodic =
      *core::find_property(problem::Equations::properties(), "periodic");
  Note* heading = panel_->add_hint(translated(periodic.label));
  heading->set_tone(Tone::text);
  heading->setToolTip(plain_tooltip(translated(periodic.help)));
  const auto read = [this, heading] {
    const problem::Equations& problem = panel_->problem();
    std::vector<std::string> names = problem.inputs();
    names.resize(names.size() - problem.parameters.size());
    core::Named<bool> ticks;
    for (const std::string& name : with_further(names, problem.periodic)) {
      ticks.emplace_back(name, std::ranges::count(problem.periodic, name) > 0);
    }
    heading->setVisible(!ticks.empty());
    return ticks;
  };
  panel_->add_tick_list("problem.periodic", heading->text(), read, [this](const std::string& name) {
    panel_->edit(tr("Change the periodic coordinates"), [&](problem::Equations& edited) {
      if (std::erase(edited.periodic, name) == 0) {
        edited.periodic.push_back(name);
      }
    });
  });
}

}  // namespace ansatz::gui
