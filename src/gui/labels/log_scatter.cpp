#include "gui/labels/log_scatter.h"

#include <unordered_set>

#include "gui/plots/themed_plot.h"

namespace ansatz::gui {

class LogScatter::Canvas final : public ThemedPlot {
 public:
  explicit Canvas(QWidget* parent) : ThemedPlot(parent) {
    addGraph()->setLineStyle(QCPGraph::lsNone);
    graph()->setAdaptiveSampling(false);
    set_logarithmic(*xAxis, true);
    set_logarithmic(*yAxis, true);
    axisRect()->setMinimumMargins({44, 10, 20, 4});
    setMinimumSize(160, 130);
    connect(this, &QCustomPlot::beforeReplot, this, [this] {
      space_ticks(*xAxis, width(), 70);
      space_ticks(*yAxis, height(), 35);
    });
    apply_theme();
  }

  void clear() {
    taken_.clear();
    fresh_.clear();
    graph()->data()->clear();
  }

  void add(double across, double up) {
    constexpr double spots_a_decade = 32;
    if (across <= 0 || up <= 0 || !std::isfinite(across + up)) {
      return;
    }
    const auto spot = [](double value) { return std::llround(spots_a_decade * std::log10(value)); };
    if (taken_.insert(spot(across) * 100'000 + spot(up)).second) {
      fresh_.append({across, up});
    }
  }

  void redraw() {
    graph()->data()->add(std::exchange(fresh_, {}));
    bool found = false;
    const QCPRange across = graph()->getKeyRange(found);
    const QCPRange up = graph()->getValueRange(found);
    // Whole decades keep the axes still while dots arrive.
    const auto decades = [found](const QCPRange& range) {
      return found ? QCPRange(0.8 * std::pow(10, std::floor(std::log10(range.lower))),
                              1.25 * std::pow(10, std::ceil(std::log10(range.upper))))
                   : QCPRange(1, 1000);
    };
    xAxis->setRange(decades(across));
    yAxis->setRange(decades(up));
    replot(rpQueuedReplot);
  }

 private:
  void recolour() override {
    QColor dot = line_colour(0);
    dot.setAlphaF(0.6F);
    graph()->setScatterStyle({QCPScatterStyle::ssCircle, QPen(dot, 0), QBrush(dot), 4});
  }

  std::unordered_set<std::int64_t> taken_;
  QVector<QCPGraphData> fresh_;
};

LogScatter::LogScatter(const QString& across, const QString& up, QWidget* parent)
    : QWidget(parent), canvas_(new Canvas(this)) {
  setAccessibleName(tr("%1 against %2").arg(up, across));
  canvas_->xAxis->setLabel(across);
  canvas_->yAxis->setLabel(up);
  canvas_->redraw();
  canvas_->fill(*this);
}

void LogScatter::clear() {
  canvas_->clear();
}

void LogScatter::add(double across, double up) {
  canvas_->add(across, up);
}

void LogScatter::redraw() {
  canvas_->redraw();
}

std::size_t LogScatter::dots() const {
  return canvas_->graph()->dataCount();
}

}  // namespace ansatz::gui
