#include "gui/problem/problem_canvas.h"

#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QUuid>

#include "geometry/assembly.h"
#include "gui/common/consequences.h"
#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/problem/domain_edits.h"
#include "gui/problem/problem_painter.h"

namespace ansatz::gui {
namespace {

// In pixels: how near the pointer must come to hit something, and the least step of snapping.
constexpr double canvas_reach = 7;
constexpr double canvas_snap = 6;

}  // namespace

ProblemCanvas::ProblemCanvas(Document& document, const ProblemPreview& preview, QWidget* parent)
    : QWidget(parent), document_(document), preview_(preview) {
  setObjectName("problem_canvas");
  setAccessibleName(tr("Shape and points"));
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setMinimumSize(200, 120);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  connect(&document, &Document::changed, this, &ProblemCanvas::follow_document);
  connect(&document, &Document::replaced, this, &ProblemCanvas::fit);
  connect(&preview, &ProblemPreview::shape_ready, this, &ProblemCanvas::fit_if_free);
  connect(&preview, &ProblemPreview::domains_ready, this, qOverload<>(&QWidget::update));
  follow_document();
}

std::string ProblemCanvas::dragged_type(Tool tool) {
  switch (tool) {
    case Tool::box:
      return "box";
    case Tool::ball:
      return "ball";
    case Tool::ellipse:
      return "ellipse";
    default:
      return {};
  }
}

const problem::Equations& ProblemCanvas::problem() const {
  return document_.project().equations();
}

void ProblemCanvas::set_tool(Tool tool) {
  tool_ = tool;
  corners_.clear();
  hovered_face_.reset();
  setCursor(tool == Tool::select || tool == Tool::edges || tool == Tool::conditions
                ? Qt::ArrowCursor
                : Qt::CrossCursor);
  update();
}

void ProblemCanvas::set_selection(const std::string& path) {
  if (std::exchange(selection_, path) != path) {
    drag_.reset();
  }
  update();
}

void ProblemCanvas::follow_document() {
  if (!reshaping_) {
    drag_.reset();
  }
  view_.set_lanes(problem().domains.size());
  if (ProblemView::kind_of(problem()) != view_.kind()) {
    fit();
  }
  update();
}

void ProblemCanvas::fit() {
  view_moved_ = false;
  own_shape_.reset();
  fit_if_free();
}

void ProblemCanvas::fit_if_free() {
  if (!view_moved_ && !(own_shape_ && own_shape_ == problem().shape)) {
    view_.fit(ProblemView::kind_of(problem()), preview_.shape().bounds);
  }
  hovered_face_.reset();
  resizeEvent(nullptr);
  update();
}

void ProblemCanvas::resizeEvent(QResizeEvent* /*event*/) {
  const double left = view_.axes() == 2 ? fontMetrics().horizontalAdvance("-0.0000") : 0;
  const double bottom = view_.axes() == 3 ? 0 : fontMetrics().height() + 4;
  view_.set_frame(QRectF(rect()).adjusted(left, 0, 0, -bottom));
}

void ProblemCanvas::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), palette().base());
  painter.setPen(palette().color(QPalette::Mid));
  painter.drawRect(rect().adjusted(0, 0, -1, -1));
  painter.setRenderHint(QPainter::Antialiasing);
  if (view_.kind() == ProblemView::Kind::nothing) {
    painter.setPen(color(Tone::muted));
    painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("Start with Variables: choose the dimension of space, or time alone for an "
                        "ODE.\nThen draw the shape, add domains, and type a condition on each."));
    return;
  }
  const ProblemPainter scene{painter, palette(), view_, problem(), preview_, selection_};
  scene.draw_axes();
  painter.setClipRect(view_.frame().adjusted(1, 1, -1, 0));
  scene.draw_shape();
  scene.draw_domains();
  for (const geometry::Outline& edge : preview_.shape().edges) {
    if (edge.face == hovered_face_) {
      scene.draw_edge(edge, color(Tone::accent), 4);
    }
  }
  if (tool_ == Tool::select) {
    scene.draw_handles();
  } else if (!corners_.empty()) {
    std::vector<geometry::Vector> rim = plane_contour(sketched());
    if (tool_ == Tool::polygon) {
      rim.push_back(pointer_);
    }
    scene.draw_sketch(rim, tool_ != Tool::polygon);
  }
}

std::optional<std::size_t> ProblemCanvas::handle_near(const QPointF& pixel) const {
  const std::vector<geometry::Handle> handles = handles_at(problem(), selection_);
  std::optional<std::size_t> nearest;
  double least = canvas_reach;
  for (std::size_t handle = 0; handle < handles.size(); ++handle) {
    const double distance = QLineF(pixel, view_.to_screen(handles[handle].point)).length();
    if (distance < least) {
      least = distance;
      nearest = handle;
    }
  }
  return nearest;
}

// In a solid it is the nearest face under the pointer, or with Shift the one behind that.
std::optional<std::size_t> ProblemCanvas::face_at(const QMouseEvent& event) const {
  const QPointF pixel = event.position();
  if (!preview_.shape_is_current() || !preview_.shape().geometry) {
    return std::nullopt;
  }
  if (view_.kind() == ProblemView::Kind::solid) {
    const auto [origin, direction] = view_.sight(pixel);
    const std::vector<std::size_t> faces =
        geometry::faces_along(*preview_.shape().geometry, origin, direction);
    const std::size_t depth = event.modifiers().testFlag(Qt::ShiftModifier) ? 1 : 0;
    return depth < faces.size() ? std::optional(faces[depth]) : std::nullopt;
  }
  std::vector<geometry::Outline> edges = preview_.shape().edges;
  for (geometry::Outline& edge : edges) {
    for (geometry::Vector& point : edge.points) {
      const QPointF shown = view_.to_screen(point);
      point = {shown.x(), shown.y()};
    }
  }
  const auto nearest = geometry::nearest_outline(edges, {pixel.x(), pixel.y()}, canvas_reach);
  return nearest ? std::optional(edges[*nearest].face) : std::nullopt;
}

// The smallest, so that a hole can be had as well as the plate around it.
std::string ProblemCanvas::primitive_under(const QPointF& pixel) const {
  std::string path;
  double least = std::numeric_limits<double>::infinity();
  for (const PlacedShape& placed : shapes_of(problem())) {
    const QPolygonF rim = screen_polygon(view_, plane_contour(*placed.shape));
    const double size = rim.boundingRect().width() * rim.boundingRect().height();
    if (size <= least && rim.containsPoint(pixel, Qt::OddEvenFill)) {
      least = size;
      path = placed.path;
    }
  }
  return view_.kind() == ProblemView::Kind::plane ? path : "";
}

geometry::Shape ProblemCanvas::sketched() const {
  geometry::Shape shape(tool_ == Tool::polygon ? "polygon" : dragged_type(tool_));
  const geometry::Vector& first = corners_.front();
  if (auto* ball = shape.as<geometry::Ball>()) {
    ball->center = {first[0], first[1]};
    ball->radius = view_.snapped({length(pointer_ - first)}, snap_pixels_)[0];
  } else if (auto* polygon = shape.as<geometry::Polygon>()) {
    for (const geometry::Vector& corner : corners_) {
      polygon->vertices.push_back({corner[0], corner[1]});
    }
  } else {
    shape.as<geometry::Primitive>()->fill(hull(first, pointer_), 2);
  }
  return shape;
}

void ProblemCanvas::point_at(const QMouseEvent& event) {
  snap_pixels_ = event.modifiers().testFlag(Qt::ShiftModifier) ? 0.5 : canvas_snap;
  pointer_ = view_.snapped(view_.to_world(event.position()), snap_pixels_);
  const bool picking =
      (tool_ == Tool::edges || tool_ == Tool::conditions) && !(drag_ && drag_->moved);
  const std::optional<std::size_t> face = picking ? face_at(event) : std::nullopt;
  const bool moved_on = std::exchange(hovered_face_, face) != face;
  QStringList words;
  for (int axis = 0; axis < view_.axes() && view_.axes() < 3; ++axis) {
    words.append(to_qt(problem().inputs()[axis] + " = " + core::number_text(pointer_[axis])));
  }
  emit pointed(face ? to_qt(preview_.shape().geometry->assembly().faces()[*face].part)
                    : words.join(",  "));
  if (moved_on || drag_ || !corners_.empty()) {
    update();
  }
}

void ProblemCanvas::mousePressEvent(QMouseEvent* event) {
  point_at(*event);
  const QPointF pixel = event->position();
  if (event->button() != Qt::LeftButton || tool_ == Tool::edges || tool_ == Tool::conditions) {
    drag_ = {.from = pixel};
  } else if (tool_ == Tool::select) {
    press_to_select(pixel);
  } else if (tool_ == Tool::polygon) {
    add_corner(pixel);
  } else if (tool_ == Tool::points) {
    const std::array reach{canvas_snap / view_.scale(0), canvas_snap / view_.scale(1)};
    pick(problem::On::points, [&](problem::Equations& edited, std::size_t domain) {
      toggle_point(edited, domain, std::span(pointer_.values).first(view_.axes()), reach);
    });
  } else {
    corners_ = {pointer_};
    drag_ = {.kind = Drag::Kind::sketch, .from = pixel};
  }
  update();
}

void ProblemCanvas::press_to_select(const QPointF& pixel) {
  if (const std::optional<std::size_t> handle = handle_near(pixel)) {
    drag_ = {Drag::Kind::handle, pixel, *handle, problem()};
  } else if (const std::string path = primitive_under(pixel); !path.empty()) {
    emit selected(path);
    drag_ = {Drag::Kind::shape, pixel, 0, problem()};
  } else {
    drag_ = {.from = pixel};
  }
}

void ProblemCanvas::add_corner(const QPointF& pixel) {
  if (corners_.size() >= 3 && QLineF(pixel, view_.to_screen(corners_[0])).length() < canvas_reach) {
    finish_sketch();
  } else if (corners_.empty() || corners_.back() != pointer_) {
    corners_.push_back(pointer_);
  }
}

void ProblemCanvas::finish_sketch() {
  const geometry::Shape primitive = sketched();
  corners_.clear();
  const QRectF shown = screen_polygon(view_, plane_contour(primitive)).boundingRect();
  if (shown.width() >= 1 && shown.height() >= 1) {
    emit drawn(primitive);
    own_shape_ = problem().shape;
  }
  update();
}

// Edits the selected domain if it is of the right kind, and else a new one.
void ProblemCanvas::pick(problem::On on,
                         const std::function<void(problem::Equations&, std::size_t)>& change) {
  std::size_t domain = domain_at(problem(), selection_).value_or(problem().domains.size());
  document_.edit(on == problem::On::points ? tr("Place a point") : tr("Pick an edge"),
                 [&](project::Project& project) {
                   change_problem(project, [&](problem::Equations& edited) {
                     if (domain == edited.domains.size() || edited.domains[domain].on != on) {
                       domain = edited.domains.size();
                       add_domain(edited, on);
                     }
                     change(edited, domain);
                   });
                 });
  emit selected(domain_path(domain));
}

void ProblemCanvas::reshape(const QString& text,
                            const std::function<void(problem::Equations&)>& change,
                            const QString& merge_key) {
  const QScopedValueRollback own(reshaping_, true);
  document_.edit(
      text, [&](project::Project& project) { change_problem(project, change); }, merge_key);
  own_shape_ = problem().shape;
}

void ProblemCanvas::drag_shape(const QPointF& pixel) {
  if (drag_->merge_key.isEmpty()) {
    if (QLineF(pixel, drag_->from).length() < 3) {
      return;
    }
    drag_->merge_key = QUuid::createUuid().toString();
  }
  const bool whole = drag_->kind == Drag::Kind::shape;
  const geometry::Vector step =
      view_.snapped(view_.to_world(pixel) - view_.to_world(drag_->from), snap_pixels_);
  const auto change = [&](problem::Equations& edited) {
    edited = drag_->before;
    if (whole) {
      shape_at(edited, selection_)->as<geometry::Primitive>()->translate(step);
    } else {
      move_shape_handle(edited, selection_, drag_->handle, pointer_);
    }
  };
  reshape(whole ? tr("Move shape") : tr("Resize shape"), change, drag_->merge_key);
}

void ProblemCanvas::mouseMoveEvent(QMouseEvent* event) {
  point_at(*event);
  const QPointF pixel = event->position();
  if (!drag_ && tool_ == Tool::select) {
    setCursor(handle_near(pixel)               ? Qt::CrossCursor
              : primitive_under(pixel).empty() ? Qt::ArrowCursor
                                               : Qt::SizeAllCursor);
  } else if (drag_ && drag_->kind == Drag::Kind::view) {
    drag_->moved = drag_->moved || QLineF(pixel, drag_->from).length() >= 3;
    if (!drag_->moved) {
      return;
    }
    const QPointF moved = pixel - std::exchange(drag_->from, pixel);
    if (view_.kind() == ProblemView::Kind::solid && event->buttons().testFlag(Qt::LeftButton)) {
      view_.turn(moved);
    } else {
      view_.pan(moved);
      view_moved_ = true;
    }
  } else if (drag_ && drag_->kind != Drag::Kind::sketch) {
    drag_shape(pixel);
  }
}

void ProblemCanvas::mouseReleaseEvent(QMouseEvent* event) {
  point_at(*event);
  const std::optional<Drag> ended = std::exchange(drag_, std::nullopt);
  if (ended && ended->kind == Drag::Kind::sketch && !corners_.empty()) {
    finish_sketch();
  } else if (ended && ended->kind == Drag::Kind::view && !ended->moved) {
    if (const std::optional<std::size_t> face = face_at(*event)) {
      click_face(*face, *event);
    }
  }
}

void ProblemCanvas::click_face(std::size_t face, const QMouseEvent& event) {
  if (event.button() == Qt::RightButton || tool_ == Tool::conditions) {
    emit conditions_wanted(face, event.globalPosition().toPoint());
  } else if (tool_ == Tool::edges) {
    pick(problem::On::boundary, [&](problem::Equations& edited, std::size_t domain) {
      toggle_face(edited, domain, *preview_.shape().geometry, face);
    });
  }
}

void ProblemCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
  const std::optional<std::size_t> handle = handle_near(event->position());
  if (tool_ == Tool::polygon && corners_.size() >= 3) {
    finish_sketch();
  } else if (tool_ == Tool::select && handle) {
    reshape(tr("Remove a vertex"),
            [&](problem::Equations& edited) { remove_vertex(edited, selection_, *handle); });
  }
}

void ProblemCanvas::wheelEvent(QWheelEvent* event) {
  view_.zoom(event->position(), std::pow(1.0015, event->angleDelta().y()));
  view_moved_ = true;
  update();
}

void ProblemCanvas::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const geometry::Vector arrow{key == Qt::Key_Right  ? 1.0
                               : key == Qt::Key_Left ? -1.0
                                                     : 0.0,
                               key == Qt::Key_Up     ? 1.0
                               : key == Qt::Key_Down ? -1.0
                                                     : 0.0};
  if (key == Qt::Key_Escape && drag_ && !drag_->merge_key.isEmpty()) {
    reshape(
        {}, [&](problem::Equations& edited) { edited = drag_->before; }, drag_->merge_key);
    drag_.reset();
  } else if (key == Qt::Key_Escape && !corners_.empty()) {
    corners_.clear();
  } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && corners_.size() >= 3) {
    finish_sketch();
  } else if (key == Qt::Key_Menu || (key == Qt::Key_Return && tool_ == Tool::conditions)) {
    emit conditions_wanted(std::nullopt, mapToGlobal(rect().center()));
  } else if (arrow != geometry::Vector() && view_.kind() == ProblemView::Kind::solid) {
    view_.turn({15 * arrow[0], -15 * arrow[1]});
  } else if (arrow != geometry::Vector() && !drag_ && !handles_at(problem(), selection_).empty()) {
    const auto nudge = [&](problem::Equations& edited) {
      shape_at(edited, selection_)
          ->as<geometry::Primitive>()
          ->translate(view_.step(0, canvas_snap) * arrow);
    };
    reshape(tr("Move shape"), nudge, to_qt("nudge " + selection_));
  } else {
    QWidget::keyPressEvent(event);
  }
  update();
}

void ProblemCanvas::leaveEvent(QEvent* /*event*/) {
  hovered_face_.reset();
  emit pointed({});
  update();
}

}  // namespace ansatz::gui
