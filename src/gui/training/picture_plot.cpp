#include "gui/training/picture_plot.h"

#include "gui/common/theme.h"
#include "gui/training/plot_colours.h"
#include "gui/training/themed_plot.h"

namespace ansatz::gui {
namespace {

QCPColorGradient gradient_of_scale(ColourScale scale) {
  constexpr int stops = 32;
  QCPColorGradient gradient;
  for (int stop = 0; stop <= stops; ++stop) {
    const double position = static_cast<double>(stop) / stops;
    gradient.setColorStopAt(position, scale_colour(scale, position));
  }
  gradient.setNanHandling(QCPColorGradient::nhTransparent);
  return gradient;
}

// QCustomPlot refuses a range of no width, which a constant field has.
QCPRange drawable_range(const geometry::Interval& values) {
  const double size = std::max(std::abs(values.min), std::abs(values.max));
  const double air = values.max - values.min > 1e-12 * size ? 0 : size > 0 ? 0.05 * size : 1;
  return {values.min - air, values.max + air};
}

QString picture_input_name(const LabelledPicture& shown, std::size_t input) {
  return QString::fromStdString(shown.job->system.equations.inputs()[input]);
}

QString picture_value_name(const LabelledPicture& shown) {
  const QString field =
      QString::fromStdString(shown.job->system.equations.fields[shown.request.field]);
  return shown.request.error ? PicturePlot::tr("error of %1").arg(field) : field;
}

QString picture_reading(const QString& name, double value, int digits) {
  return name + " = " + QString::number(value, 'g', digits);
}

}  // namespace

class PicturePlot::Canvas final : public ThemedPlot {
 public:
  explicit Canvas(PicturePlot* owner)
      : ThemedPlot(owner),
        owner_(owner),
        truth_(addGraph()),
        line_(addGraph()),
        map_(new QCPColorMap(xAxis, yAxis)),
        bar_(new QCPColorScale(this)) {
    plotLayout()->addElement(0, 1, bar_);
    plotLayout()->setColumnSpacing(0);
    auto* const margins = new QCPMarginGroup(this);
    axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    axisRect()->setMinimumMargins({36, 8, 12, 4});
    bar_->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    bar_->setBarWidth(10);
    bar_->setRangeDrag(false);
    bar_->setRangeZoom(false);
    // Room for the usual labels, so that the map does not jump as they change.
    bar_->axis()->axisRect()->setMinimumMargins({0, 0, 62, 0});
    legend->setFillOrder(QCPLegend::foColumnsFirst);
    legend->setMargins({});
    legend->setIconSize(20, 12);
    axisRect()->insetLayout()->setMargins({4, 4, 4, 4});
    map_->setColorScale(bar_);
    map_->setTightBoundary(true);
    set_logarithmic(*yAxis, false);
    connect(this, &QCustomPlot::beforeReplot, this, [this] { arrange(); });
    apply_theme();
    show_picture(nullptr);
  }

  void show_picture(std::shared_ptr<const LabelledPicture> picture) {
    shown_ = std::move(picture);
    const bool line = shown_ && !is_map();
    axisRect()->setVisible(shown_ != nullptr);
    line_->setVisible(line);
    truth_->setVisible(line);
    legend->setVisible(line && !shown_->picture.truth.values.empty());
    xAxis->grid()->setVisible(line);
    yAxis->grid()->setVisible(line);
    map_->setVisible(is_map());
    bar_->setVisible(is_map());
    // A hidden element would keep its cell.
    if (is_map() && bar_->layout() == nullptr) {
      plotLayout()->addElement(0, 1, bar_);
    } else if (!is_map() && bar_->layout() != nullptr) {
      plotLayout()->take(bar_);
      plotLayout()->simplify();
    }
    if (is_map()) {
      load_map();
    } else if (line) {
      load_line();
    }
    replot(rpQueuedRefresh);
  }

  [[nodiscard]] QString read_out() const {
    if (!shown_ || !pointer_ || !axisRect()->rect().contains(pointer_->toPoint())) {
      return {};
    }
    const double x = xAxis->pixelToCoord(pointer_->x());
    return is_map() ? map_read_out(x, yAxis->pixelToCoord(pointer_->y())) : line_read_out(x);
  }

 private:
  [[nodiscard]] bool is_map() const { return shown_ && !shown_->picture.map.empty(); }

  [[nodiscard]] QCPRange span_of(std::size_t input) const {
    return drawable_range(shown_->job->system.bounds[input]);
  }

  void recolour() override {
    line_->setPen(QPen(series_color(0), 2));
    truth_->setPen(QPen(series_color(1), 1, Qt::DashLine));
    for (QCPAxis* axis : bar_->axis()->axisRect()->axes()) {
      style_axis(*axis);
      axis->setBasePen(Qt::NoPen);
      axis->setTickLength(0, axis == bar_->axis() ? 3 : 0);
    }
    legend->setBrush(palette().base());
    legend->setBorderPen(Qt::NoPen);
    legend->setTextColor(ink(palette(), 0.85));
    legend->setFont(xAxis->labelFont());
  }

  void load_line() {
    const run::Picture& picture = shown_->picture;
    const auto load = [](QCPGraph& graph, const run::Line& line) {
      graph.setData({line.positions.begin(), line.positions.end()},
                    {line.values.begin(), line.values.end()}, true);
    };
    load(*line_, picture.line);
    load(*truth_, picture.truth);
    const bool table =
        run::truth_of(shown_->job->system, shown_->request.field) == run::Truth::table;
    truth_->setLineStyle(table ? QCPGraph::lsNone : QCPGraph::lsLine);
    truth_->setScatterStyle({table ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone, 3});
    truth_->setName(table ? PicturePlot::tr("reference") : PicturePlot::tr("exact"));
    line_->setName(PicturePlot::tr("network"));
    line_->addToLegend();
    truth_->addToLegend();

    xAxis->setLabel(picture_input_name(*shown_, 0));
    yAxis->setLabel(picture_value_name(*shown_));
    xAxis->setRange(span_of(0));
    yAxis->setRange(drawable_range(picture.range.value_or(geometry::Interval{0, 1})));
    truth_->rescaleValueAxis(true);
    yAxis->scaleRange(1.1);
    if (legend->visible()) {
      yAxis->setRangeUpper(yAxis->range().upper + 0.12 * yAxis->range().size());
    }
  }

  void load_map() {
    const run::PictureRequest& request = shown_->request;
    const int size = request.resolution;
    QCPColorMapData& cells = *map_->data();
    cells.setSize(size, size);
    cells.setRange(span_of(request.across), span_of(request.up));
    for (int row = 0; row < size; ++row) {
      for (int column = 0; column < size; ++column) {
        cells.setCell(column, row, shown_->picture.map[row * size + column]);
      }
    }
    geometry::Interval values = shown_->picture.range.value_or(geometry::Interval{0, 1});
    values.min = request.error ? 0 : values.min;
    map_->setGradient(gradient_of_scale(request.error ? ColourScale::error : ColourScale::field));
    map_->setDataRange(drawable_range(values));
    bar_->axis()->setNumberPrecision(4);
    bar_->setLabel(picture_value_name(*shown_));
    xAxis->setLabel(picture_input_name(*shown_, request.across));
    yAxis->setLabel(picture_input_name(*shown_, request.up));
  }

  // Where both axes are lengths, a circle must be round: the frame shrinks to the shape's
  // proportions, and if that would leave it too thin to label, its range widens instead.
  void arrange() {
    plotLayout()->setMargins({});
    if (is_map()) {
      xAxis->setRange(span_of(shown_->request.across));
      yAxis->setRange(span_of(shown_->request.up));
    }
    updateLayout();
    const std::size_t lengths = is_map() ? shown_->job->system.equations.space.size() : 0;
    if (lengths > 0 && std::max(shown_->request.across, shown_->request.up) < lengths) {
      constexpr int thinnest = 80;
      const QSizeF shape(xAxis->range().size(), yAxis->range().size());
      const QSize room = axisRect()->size();
      const QSize wanted = shape.scaled(room, Qt::KeepAspectRatio).toSize();
      const QSize frame = wanted.expandedTo({thinnest, thinnest}).boundedTo(room);
      const QSize spare = (room - frame) / 2;
      plotLayout()->setMargins({spare.width(), spare.height(), spare.width(), spare.height()});
      updateLayout();
      if (shape.width() * axisRect()->height() > shape.height() * axisRect()->width()) {
        yAxis->setScaleRatio(xAxis);
      } else {
        xAxis->setScaleRatio(yAxis);
      }
    }
    space_ticks(*xAxis, axisRect()->width(), 60);
    space_ticks(*yAxis, axisRect()->height(), 45);
    space_ticks(*bar_->axis(), axisRect()->height(), 45);
  }

  [[nodiscard]] QString line_read_out(double x) const {
    const run::Line& line = shown_->picture.line;
    const auto nearest = std::ranges::min_element(
        line.positions, {}, [x](double position) { return std::abs(position - x); });
    if (nearest == line.positions.end()) {
      return {};
    }
    const double value = line.values[nearest - line.positions.begin()];
    return with_value(picture_reading(picture_input_name(*shown_, 0), *nearest, 4), value);
  }

  [[nodiscard]] QString map_read_out(double x, double y) const {
    QCPColorMapData& cells = *map_->data();
    if (!cells.keyRange().contains(x) || !cells.valueRange().contains(y)) {
      return {};
    }
    int column = 0;
    int row = 0;
    cells.coordToCell(x, y, &column, &row);
    cells.cellToCoord(column, row, &x, &y);
    return with_value(
        picture_reading(xAxis->label(), x, 4) + "   " + picture_reading(yAxis->label(), y, 4),
        cells.cell(column, row));
  }

  [[nodiscard]] QString with_value(const QString& place, double value) const {
    return std::isnan(value)
               ? place
               : place + "   " + picture_reading(picture_value_name(*shown_), value, 6);
  }

  void mouseMoveEvent(QMouseEvent* event) override {
    pointer_ = event->position();
    emit owner_->pointer_moved();
  }

  void leaveEvent(QEvent* /*event*/) override {
    pointer_.reset();
    emit owner_->pointer_moved();
  }

  PicturePlot* owner_;
  QCPGraph* truth_;
  QCPGraph* line_;
  QCPColorMap* map_;
  QCPColorScale* bar_;
  std::shared_ptr<const LabelledPicture> shown_;
  std::optional<QPointF> pointer_;
};

PicturePlot::PicturePlot(QWidget* parent) : QWidget(parent), canvas_(new Canvas(this)) {
  canvas_->setObjectName("picture_canvas");
  canvas_->setCursor(Qt::CrossCursor);
  auto* const layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(canvas_);
}

void PicturePlot::show_picture(std::shared_ptr<const LabelledPicture> picture) {
  canvas_->show_picture(std::move(picture));
}

QString PicturePlot::read_out() const {
  return canvas_->read_out();
}

}  // namespace ansatz::gui
