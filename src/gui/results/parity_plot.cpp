#include "gui/results/parity_plot.h"

#include "gui/common/text.h"
#include "gui/plots/plot_colours.h"
#include "gui/plots/pyramid.h"
#include "gui/plots/themed_plot.h"

namespace ansatz::gui {

class ParityPlot::Canvas final : public ThemedPlot {
 public:
  explicit Canvas(QWidget* parent) : ThemedPlot(parent), diagonal_(new QCPItemStraightLine(this)) {
    addGraph()->setLineStyle(QCPGraph::lsNone);
    graph()->setAdaptiveSampling(false);
    diagonal_->point1->setCoords(0, 0);
    diagonal_->point2->setCoords(1, 1);
    axisRect()->setMinimumMargins({44, 10, 20, 4});
    setMinimumSize(160, 120);
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    connect(this, &QCustomPlot::mouseDoubleClick, this, [this] { fit(); });
    connect(this, &QCustomPlot::beforeReplot, this, [this] {
      space_ticks(*xAxis, width(), 100);
      space_ticks(*yAxis, height(), 60);
    });
    apply_theme();
  }

  void show_target(const run::TargetEvaluation& target) {
    QVector<QCPGraphData> pairs;
    extent_ = {};
    for (std::size_t index = 0; index < target.actual.size(); ++index) {
      if (std::isfinite(target.predicted[index])) {
        pairs.append({target.actual[index], target.predicted[index]});
        extent_.add(target.actual[index]);
        extent_.add(target.predicted[index]);
      }
    }
    graph()->data()->set(pairs);
    xAxis->setLabel(ParityPlot::tr("actual %1").arg(to_qt(target.name)));
    yAxis->setLabel(ParityPlot::tr("predicted"));
    recolour();
    fit();
  }

 private:
  void fit() {
    if (!extent_.empty()) {
      const double span = extent_.max - extent_.min;
      const double air = span > 0 ? 0.05 * span : std::max(std::abs(extent_.max), 1.0);
      xAxis->setRange(extent_.min - air, extent_.max + air);
      yAxis->setRange(xAxis->range());
      diagonal_->point1->setCoords(extent_.min - air, extent_.min - air);
      diagonal_->point2->setCoords(extent_.max + air, extent_.max + air);
    }
    replot(rpQueuedReplot);
  }

  void recolour() override {
    // A crowd is paler, so that its density shows.
    QColor dot = line_colour(0);
    dot.setAlphaF(graph()->dataCount() > 500 ? 0.3F : 0.65F);
    graph()->setScatterStyle({QCPScatterStyle::ssCircle, QPen(dot, 0), QBrush(dot), 4});
    diagonal_->setPen(QPen(ink(palette(), 0.5), 1, Qt::DashLine));
  }

  QCPItemStraightLine* diagonal_;
  ValueExtent extent_;
};

ParityPlot::ParityPlot(QWidget* parent) : QWidget(parent), canvas_(new Canvas(this)) {
  setAccessibleName(tr("Predicted against actual"));
  canvas_->fill(*this);
}

void ParityPlot::show_target(const run::TargetEvaluation& target) {
  canvas_->show_target(target);
}

std::size_t ParityPlot::drawn_pairs() const {
  return canvas_->graph()->dataCount();
}

}  // namespace ansatz::gui
