// An edge on the canvas.
#pragma once

#include <QGraphicsItem>

#include <optional>
#include <span>

#include "model/graph.h"

namespace ansatz::gui {

class GraphNodeItem;

class GraphEdgeItem final : public QGraphicsItem {
 public:
  enum { Type = UserType + 2 };

  struct Ends {
    const GraphNodeItem* from = nullptr;
    const GraphNodeItem* to = nullptr;
    std::size_t slot = 0;  // its place among the edges that end at `to`
    bool delayed = false;  // it ends at a delay node, and so leads into the next round
  };

  GraphEdgeItem(model::Edge edge, std::size_t index, Ends ends, const core::Diagnostics& faults);

  [[nodiscard]] const model::Edge& edge() const { return edge_; }
  [[nodiscard]] std::size_t index() const { return index_; }
  [[nodiscard]] const QPainterPath& path() const { return path_; }

  [[nodiscard]] const Ends& ends() const { return ends_; }
  [[nodiscard]] QLineF span() const;

  // Finds a way around the cards, if one of its ends or its track has changed.
  void follow_ends(std::span<const QRectF> cards, int track);

  [[nodiscard]] int type() const override { return Type; }
  [[nodiscard]] QRectF boundingRect() const override { return bounds_; }
  [[nodiscard]] QPainterPath shape() const override;
  void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

 private:
  model::Edge edge_;
  std::size_t index_;
  Ends ends_;
  std::optional<core::Severity> severity_;
  QPainterPath path_;
  int track_ = 0;
  QPolygonF arrow_;  // on an edge that leads to the left
  QRectF bounds_;
};

}  // namespace ansatz::gui
