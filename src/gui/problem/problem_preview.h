// What there is to draw of the document's problem, worked out off the window's thread.
#pragma once

#include <QObject>

#include "geometry/outline.h"
#include "geometry/region.h"
#include "gui/common/latest.h"
#include "project/project.h"

namespace ansatz::gui {

class Document;

// Of one domain. More would only cover the canvas.
constexpr std::size_t most_previewed_points = 10'000;

// In one dimension the second coordinate is time, or without time the breadth of a bar about 0.
struct ShapePreview {
  std::shared_ptr<const geometry::Geometry> geometry;  // null for an ODE or a faulty shape
  std::vector<geometry::Outline> edges;
  std::vector<std::string> owners;  // by edge, the path of its primitive
  std::vector<std::vector<geometry::Vector>> loops;
  geometry::Cell bounds{{0, 0, 0}, {1, 1, 1}};
};

struct DomainPreview {
  geometry::Points points;  // none if it is faulty or not sampled
  std::size_t count = 0;    // that a run would have
};

class ProblemPreview final : public QObject {
  Q_OBJECT

 public:
  explicit ProblemPreview(Document& document, QObject* parent = nullptr);

  // The latest results, which may lag behind the document for a moment.
  [[nodiscard]] const ShapePreview& shape() const { return shape_.result(); }
  [[nodiscard]] const std::vector<DomainPreview>& domains() const { return domains_.result(); }
  [[nodiscard]] bool shape_is_current() const { return !shape_.pending(); }
  [[nodiscard]] bool is_current() const { return !shape_.pending() && !domains_.pending(); }

 signals:
  void shape_ready();
  void domains_ready();

 private:
  void follow_document();

  Document& document_;
  std::optional<problem::Equations> outlined_;
  Latest<ShapePreview> shape_{[this] { emit shape_ready(); }};
  Latest<std::vector<DomainPreview>> domains_{[this] { emit domains_ready(); }};
};

}  // namespace ansatz::gui
