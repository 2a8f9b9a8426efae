#include "gui/problem/problem_page.h"

#include <QButtonGroup>
#include <QKeyEvent>
#include <QMenu>

#include <set>

#include "geometry/assembly.h"
#include "gui/common/consequences.h"
#include "gui/common/dialogs.h"
#include "gui/common/document.h"
#include "gui/common/kind_button.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/problem/boundary_menu.h"
#include "gui/problem/condition_edits.h"
#include "gui/problem/condition_list.h"
#include "gui/problem/domain_edits.h"
#include "gui/problem/problem_inspector.h"
#include "gui/problem/problem_preview.h"
#include "gui/problem/problem_tree.h"
#include "gui/problem/shape_edits.h"
#include "ui_problem_page.h"

namespace ansatz::gui {
namespace {

// Of the path's last step, which is a position in a list.
std::ptrdiff_t list_position(const std::string& path) {
  return std::stol(path.substr(path.rfind('.') + 1));
}

std::string neighbour_path(const std::string& path, int step) {
  return path.substr(0, path.rfind('.') + 1) + std::to_string(list_position(path) + step);
}

bool reads_file(const geometry::Shape* shape) {
  return shape != nullptr && core::find_property(shape->type().properties, "file") != nullptr;
}

}  // namespace

ProblemPage::ProblemPage(Document& document, QWidget* parent)
    : Page(parent),
      document_(document),
      ui_(std::make_unique<Ui::ProblemPage>()),
      preview_(new ProblemPreview(document, this)),
      tree_(new ProblemTree(document, *preview_, this)),
      canvas_(new ProblemCanvas(document, *preview_, this)),
      conditions_(new ConditionList(document, this)),
      inspector_(new ProblemInspector(document, *preview_, this)),
      tools_(new QButtonGroup(this)) {
  ui_->setupUi(this);
  inspector_->hide();
  ui_->contents_column->insertWidget(0, new KindButton(document, this));
  ui_->contents_column->insertWidget(1, tree_);
  ui_->canvas_column->insertWidget(1, canvas_, 1);
  ui_->conditions_column->addWidget(conditions_, 1);
  ui_->problem_columns->setStretchFactor(1, 1);
  ui_->problem_columns->setSizes({230, 670});
  ui_->problem_rows->setStretchFactor(0, 3);
  ui_->problem_rows->setStretchFactor(1, 1);
  ui_->problem_rows->setSizes({320, 190});
  set_up_tools();
  set_up_shape_menu();
  set_up_buttons();

  connect(tree_, &ProblemTree::selection_changed, this, &ProblemPage::follow_selection);
  connect(inspector_, &ProblemInspector::shape_file_wanted, this, &ProblemPage::replace_shape_file);
  connect(canvas_, &ProblemCanvas::selected, tree_, &ProblemTree::select);
  connect(canvas_, &ProblemCanvas::drawn, this, &ProblemPage::add_shape);
  connect(canvas_, &ProblemCanvas::pointed, ui_->pointer_label, &QLabel::setText);
  connect(canvas_, &ProblemCanvas::conditions_wanted, this, &ProblemPage::offer_conditions);
  connect(&document, &Document::changed, this, &ProblemPage::update_buttons);
  // Queued, since the tree and the buttons start afresh too.
  connect(
      &document, &Document::replaced, this,
      [this] {
        if (problem().physics && ui_->tool_conditions->isEnabled()) {
          take_tool(Tool::conditions);
        }
      },
      Qt::QueuedConnection);
  follow_selection();
}

ProblemPage::~ProblemPage() = default;

QWidget* ProblemPage::inspector() {
  return inspector_;
}

const problem::Equations& ProblemPage::problem() const {
  return document_.project().equations();
}

void ProblemPage::reveal(const std::string& path) {
  if (const std::string row = problem_row_of(document_, path); !row.empty()) {
    tree_->select(row);
    inspector_->focus_on(path);
  } else if (path == "problem.conditions") {
    ui_->add_condition->setFocus();
  } else {
    conditions_->focus_on(path);
  }
}

void ProblemPage::edit(const QString& text,
                       const std::function<std::string(problem::Equations&)>& change) {
  std::string path;
  document_.edit(text, [&](project::Project& project) {
    change_problem(project, [&](problem::Equations& edited) { path = change(edited); });
  });
  reveal(path);
}

void ProblemPage::set_up_tools() {
  const std::array<std::pair<QToolButton*, const char*>, 8> tools{
      {{ui_->tool_select, "shape_select"},
       {ui_->tool_box, "shape_box"},
       {ui_->tool_ball, "shape_ball"},
       {ui_->tool_ellipse, "shape_ellipse"},
       {ui_->tool_polygon, "shape_polygon"},
       {ui_->tool_edges, "shape_edges"},
       {ui_->tool_points, "shape_points"},
       {ui_->tool_conditions, "shape_conditions"}}};
  for (const auto& [button, picture] : tools) {
    button->setIcon(icon(picture));
    tools_->addButton(button, static_cast<int>(tools_->buttons().size()));
  }
  ui_->operation->addItem(icon("shape_union"), tr("Add"), "union");
  ui_->operation->addItem(icon("shape_difference"), tr("Subtract"), "difference");
  ui_->operation->addItem(icon("shape_intersection"), tr("Intersect"), "intersection");
  connect(tools_, &QButtonGroup::idClicked, this, [this](int id) {
    const auto tool = static_cast<Tool>(id);
    // Only a plane can be drawn in. Elsewhere a shape is added at once, and its numbers typed.
    const std::string type = ProblemCanvas::dragged_type(tool);
    if (!type.empty() && problem().space.size() != 2) {
      add_suggested_shape(type);
    } else {
      take_tool(tool);
      canvas_->setFocus();
    }
  });
}

void ProblemPage::set_up_shape_menu() {
  auto* menu = new QMenu(this);
  const auto offer = [&](const std::string& type, const QString& text, bool from_file) {
    QAction* action = menu->addAction(icon(to_qt("shape_" + type)), text);
    action->setObjectName(to_qt("add_" + type));
    connect(action, &QAction::triggered, this, [this, type, from_file] {
      if (!from_file) {
        add_suggested_shape(type);
        return;
      }
      ask_shape_file(type, [this, type](const std::string& file) {
        geometry::Shape shape(type);
        set_shape_file(shape, file);
        add_shape(shape);
      });
    });
    connect(menu, &QMenu::aboutToShow, this, [this, type, action] {
      const auto dimension = static_cast<int>(problem().space.size());
      action->setEnabled(geometry::Shape(type).as<geometry::Primitive>()->adapt({}, dimension));
    });
  };
  offer("simplex", tr("Simplex"), false);
  offer("cylinder", tr("Cylinder"), false);
  offer("polygon", tr("Polygon from a table…"), true);
  offer("stl", tr("Solid from an STL file…"), true);
  ui_->more_shapes->setIcon(icon("shape_more"));
  ui_->more_shapes->setMenu(menu);
}

void ProblemPage::set_up_buttons() {
  const auto set_up = [this](QToolButton* button, const char* picture, const auto& action) {
    button->setIcon(icon(picture));
    connect(button, &QToolButton::clicked, this, action);
  };
  set_up(ui_->fit_view, "shape_fit", [this] { canvas_->fit(); });
  set_up(ui_->remove_item, "remove", [this] { remove_selection(); });
  set_up(ui_->move_up, "up", [this] { move_selection(-1); });
  set_up(ui_->move_down, "down", [this] { move_selection(1); });
  set_up(ui_->group_shape, "shape_group", [this] {
    edit(tr("Group a shape"), [path = tree_->selection()](problem::Equations& edited) {
      group_shape(edited, path);
      return path;
    });
  });
  set_up(ui_->add_domain, "add", [this] {
    edit(tr("Add a domain"), [](problem::Equations& edited) {
      add_usual_domain(edited);
      return domain_path(edited.domains.size() - 1);
    });
  });
  set_up(ui_->add_condition, "add", [this] {
    edit(tr("Add a condition"), [this](problem::Equations& edited) {
      add_condition(edited, domain_at(edited, tree_->selection()));
      return core::child("problem.conditions", edited.conditions.size() - 1);
    });
  });
}

void ProblemPage::follow_selection() {
  const std::string& row = tree_->selection();
  inspector_->show_row(row);
  canvas_->set_selection(row);
  selection_tool_.reset();
  update_buttons();
}

void ProblemPage::update_buttons() {
  const std::size_t dimension = problem().space.size();
  const bool shaped = dimension >= 1 && dimension <= geometry::max_dimension;
  const int axes = canvas_->view().axes();
  const bool is_shape = shape_at(problem(), tree_->selection()) != nullptr;
  ui_->tool_box->setEnabled(shaped);
  ui_->tool_ball->setEnabled(shaped);
  ui_->tool_ellipse->setEnabled(shaped);
  ui_->more_shapes->setEnabled(shaped);
  ui_->tool_polygon->setEnabled(dimension == 2);
  ui_->tool_edges->setEnabled(shaped);
  ui_->tool_conditions->setEnabled(shaped);
  ui_->tool_points->setEnabled(axes == 1 || axes == 2);
  ui_->operation->setEnabled(shaped && problem().shape);
  ui_->group_shape->setEnabled(is_shape);
  ui_->remove_item->setEnabled(is_shape || domain_at(problem(), tree_->selection()));
  ui_->move_up->setEnabled(can_move(-1));
  ui_->move_down->setEnabled(can_move(1));
  const std::optional<std::size_t> domain = domain_at(problem(), tree_->selection());
  const problem::On on = domain ? problem().domains[*domain].on : problem::On::interior;
  const Tool fitting = on == problem::On::boundary ? Tool::edges
                       : on == problem::On::points ? Tool::points
                                                   : Tool::select;
  const Tool tool = std::exchange(selection_tool_, fitting) == fitting ? canvas_->tool() : fitting;
  const bool draws = !ProblemCanvas::dragged_type(tool).empty();
  const bool usable = draws ? dimension == 2 : tools_->button(static_cast<int>(tool))->isEnabled();
  take_tool(usable ? tool : Tool::select);
}

void ProblemPage::take_tool(Tool tool) {
  canvas_->set_tool(tool);
  tools_->button(static_cast<int>(tool))->setChecked(true);
  ui_->hint_label->setText(tool_hint());
  ui_->hint_label->setToolTip(plain_tooltip(tool_hint()));
}

QString ProblemPage::tool_hint() const {
  const bool solid = canvas_->view().kind() == ProblemView::Kind::solid;
  switch (canvas_->tool()) {
    case Tool::box:
      return tr("Drag from one corner to the other.");
    case Tool::ball:
      return tr("Drag from the centre to the rim.");
    case Tool::ellipse:
      return tr("Drag across the box around it.");
    case Tool::polygon:
      return tr("Click each corner, then the first one again.");
    case Tool::edges:
      return solid ? tr("Click a face to add it to the domain, or to take it out. Shift reaches "
                        "the one behind.")
                   : tr("Click an edge to add it to the domain, or to take it out.");
    case Tool::conditions:
      return solid ? tr("Click a face to choose what holds there. Shift reaches the one behind.")
                   : tr("Click an edge to choose what holds there.");
    case Tool::points:
      return tr("Click to place a point, or to remove one.");
    case Tool::select:
      break;
  }
  switch (canvas_->view().kind()) {
    case ProblemView::Kind::nothing:
      return {};
    case ProblemView::Kind::plane:
      return tr("Drag a shape or its handles. Shift gives finer steps.");
    case ProblemView::Kind::solid:
      return tr("Drag to turn the view, scroll to zoom.");
    default:
      return tr("Drag to move the view, scroll to zoom.");
  }
}

// Without a face, the menu has one below it for each.
void ProblemPage::offer_conditions(std::optional<std::size_t> face, const QPoint& place) {
  const ShapePreview& shape = preview_->shape();
  if (!shape.geometry || !preview_->shape_is_current()) {
    return;
  }
  const auto menu_for = [this, geometry = shape.geometry](std::size_t chosen, QWidget* parent) {
    const auto take = [this, geometry, chosen](const BoundaryOffer& offer) {
      edit(tr("Set a boundary condition"), [&](problem::Equations& edited) {
        return core::child("problem.conditions",
                           set_face_condition(edited, *geometry, chosen, offer));
      });
    };
    return boundary_menu(problem(), to_qt(geometry->assembly().faces()[chosen].part), take, parent);
  };
  QMenu* menu = face ? menu_for(*face, this) : new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  std::set<std::size_t> listed;
  for (const geometry::Outline& edge : shape.edges) {
    constexpr std::size_t most_listed = 100;
    if (!face && listed.size() < most_listed && listed.insert(edge.face).second) {
      menu->addMenu(menu_for(edge.face, menu));
    }
  }
  menu->popup(place);
}

void ProblemPage::add_shape(const geometry::Shape& primitive) {
  edit(tr("Add a shape"), [&](problem::Equations& edited) {
    return add_primitive(edited, primitive, to_std(ui_->operation->currentData().toString()),
                         tree_->selection());
  });
  take_tool(Tool::select);
}

void ProblemPage::add_suggested_shape(const std::string& type) {
  add_shape(suggested_primitive(problem(), type, to_std(ui_->operation->currentData().toString()),
                                document_.folder()));
}

void ProblemPage::ask_shape_file(const std::string& type,
                                 const std::function<void(const std::string&)>& then) {
  const bool mesh = type == "stl";
  const FileQuestion question{
      mesh ? tr("Choose a solid") : tr("Choose a table of vertices"),
      {mesh ? tr("STL files (*.stl)") : tr("Tables (*.csv *.tsv *.txt *.dat)"),
       tr("All files (*)")},
      document_.has_file() ? document_.folder() : ""};
  ask_file_to_open(this, question, [this, then](const std::filesystem::path& file, int) {
    then(document_.name_for(file));
  });
}

void ProblemPage::replace_shape_file() {
  const std::string path = tree_->selection();
  if (const geometry::Shape* shape = shape_at(problem(), path); reads_file(shape)) {
    ask_shape_file(shape->type().name, [this, path](const std::string& file) {
      edit(tr("Choose a shape's file"), [&](problem::Equations& edited) {
        if (geometry::Shape* chosen = shape_at(edited, path); reads_file(chosen)) {
          set_shape_file(*chosen, file);
        }
        return std::string(path);
      });
    });
  }
}

void ProblemPage::remove_selection() {
  std::string path = tree_->selection();
  const std::optional<std::size_t> domain = domain_at(problem(), path);
  edit(domain ? tr("Remove a domain") : tr("Remove a shape"), [&](problem::Equations& edited) {
    if (domain) {
      edited.domains.erase(edited.domains.begin() + list_position(path));
    } else {
      remove_shape(edited, path);
    }
    return path;
  });
}

bool ProblemPage::can_move(int step) const {
  const std::string& path = tree_->selection();
  if (path == root_shape_path || !ui_->remove_item->isEnabled()) {
    return false;
  }
  return tree_->item_of(neighbour_path(path, step)) != nullptr;
}

void ProblemPage::move_selection(int step) {
  edit(tr("Reorder"), [step, path = tree_->selection()](problem::Equations& edited) {
    std::string other = neighbour_path(path, step);
    if (domain_at(edited, path)) {
      std::swap(edited.domains[list_position(path)], edited.domains[list_position(other)]);
    } else {
      std::swap(*shape_at(edited, path), *shape_at(edited, other));
    }
    return other;
  });
}

void ProblemPage::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Delete) && ui_->remove_item->isEnabled() &&
      (focusWidget() == tree_ || focusWidget() == canvas_)) {
    remove_selection();
  } else if (event->key() == Qt::Key_Escape) {
    take_tool(Tool::select);
  } else {
    Page::keyPressEvent(event);
  }
}

}  // namespace ansatz::gui
