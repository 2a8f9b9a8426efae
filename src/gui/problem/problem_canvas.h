// The picture of a problem, on which shapes are drawn and dragged and edges and points are picked.
#pragma once

#include <QWidget>

#include "gui/problem/problem_view.h"

namespace ansatz::gui {

class Document;
class ProblemPreview;

class ProblemCanvas final : public QWidget {
  Q_OBJECT

 public:
  enum class Tool { select, box, ball, ellipse, polygon, edges, points, conditions };

  ProblemCanvas(Document& document, const ProblemPreview& preview, QWidget* parent = nullptr);

  // The type of primitive that a tool draws in one drag; empty for the other tools.
  static std::string dragged_type(Tool tool);

  [[nodiscard]] const ProblemView& view() const { return view_; }
  [[nodiscard]] Tool tool() const { return tool_; }
  void set_tool(Tool tool);
  void set_selection(const std::string& path);
  // Shows the whole shape, and keeps doing so until the user moves the view or drags the shape.
  void fit();

 signals:
  void selected(const std::string& path);
  void drawn(const geometry::Shape& primitive);
  // The place or the edge under the pointer, in words.
  void pointed(const QString& text);
  // The user asks what can hold on that face of the geometry, or without one on any.
  void conditions_wanted(std::optional<std::size_t> face, const QPoint& place);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  struct Drag {
    enum class Kind { view, shape, handle, sketch };
    Kind kind = Kind::view;
    QPointF from;
    std::size_t handle = 0;
    problem::Equations before;
    bool moved = false;  // of the view: it is no click
    QString merge_key;   // empty until the pointer has really moved
  };

  [[nodiscard]] const problem::Equations& problem() const;
  [[nodiscard]] std::optional<std::size_t> handle_near(const QPointF& pixel) const;
  [[nodiscard]] std::optional<std::size_t> face_at(const QMouseEvent& event) const;
  [[nodiscard]] std::string primitive_under(const QPointF& pixel) const;
  [[nodiscard]] geometry::Shape sketched() const;

  void follow_document();
  void fit_if_free();
  void point_at(const QMouseEvent& event);
  void click_face(std::size_t face, const QMouseEvent& event);
  void press_to_select(const QPointF& pixel);
  void add_corner(const QPointF& pixel);
  void finish_sketch();
  void drag_shape(const QPointF& pixel);
  void pick(problem::On on, const std::function<void(problem::Equations&, std::size_t)>& change);
  void reshape(const QString& text, const std::function<void(problem::Equations&)>& change,
               const QString& merge_key = {});

  Document& document_;
  const ProblemPreview& preview_;
  ProblemView view_;
  Tool tool_ = Tool::select;
  std::string selection_;

  std::optional<Drag> drag_;
  std::vector<geometry::Vector> corners_;  // of the primitive that is being drawn
  geometry::Vector pointer_;               // snapped
  double snap_pixels_ = 1;
  std::optional<std::size_t> hovered_face_;

  bool view_moved_ = false;
  bool reshaping_ = false;
  // The shape as the canvas last left it. The view must not jump away from under the pointer.
  std::optional<geometry::Shape> own_shape_;
};

}  // namespace ansatz::gui
