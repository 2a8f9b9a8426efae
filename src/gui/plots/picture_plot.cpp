#include "gui/plots/picture_plot.h"

#include "gui/common/text.h"
#include "gui/plots/map_overlay.h"
#include "gui/plots/themed_plot.h"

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

QString picture_reading(const QString& name, double value, int digits) {
  return name + " = " + QString::number(value, 'g', digits);
}

// `spreads` times the spread is added to each value.
void load_picture_line(QCPGraph& graph, const post::Line& line, double spreads = 0) {
  QList<double> values(line.values.begin(), line.values.end());
  for (std::size_t node = 0; spreads != 0 && node < line.spread.size(); ++node) {
    values[static_cast<qsizetype>(node)] += spreads * line.spread[node];
  }
  graph.setData({line.positions.begin(), line.positions.end()}, values, true);
}

}  // namespace

QString LabelledPicture::value_name() const {
  return request.showing == post::Showing::error    ? PicturePlot::tr("error of %1").arg(name)
         : request.showing == post::Showing::spread ? PicturePlot::tr("spread of %1").arg(name)
                                                    : name;
}

QString LabelledPicture::input_name(std::size_t input) const {
  return to_qt(job->system.equations.inputs()[input]);
}

QString LabelledPicture::slice_text() const {
  QStringList held;
  for (std::size_t input = 0; input < picture.at.size(); ++input) {
    if (input != request.across && input != request.up) {
      held.append(picture_reading(input_name(input), picture.at[input], 4));
    }
  }
  return held.join(",  ");
}

class PicturePlot::Canvas final : public ThemedPlot {
 public:
  explicit Canvas(PicturePlot* owner)
      : ThemedPlot(owner),
        owner_(owner),
        band_{addGraph(), addGraph()},
        line_(addGraph()),
        truth_(addGraph()),
        map_(new QCPColorMap(xAxis, yAxis)),
        bar_(new QCPColorScale(this)) {
    add_painting([this](QPainter& painter) { paint_over(painter); });
    plotLayout()->addElement(0, 1, bar_);
    plotLayout()->setColumnSpacing(0);
    auto* const margins = new QCPMarginGroup(this);
    axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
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
    band_[0]->setChannelFillGraph(band_[1]);
    set_logarithmic(*yAxis, false);
    connect(this, &QCustomPlot::beforeReplot, this, [this] { arrange(); });
    apply_theme();
    show_picture(nullptr, {});
  }

  void show_picture(std::shared_ptr<const LabelledPicture> picture, const PictureStyle& style) {
    shown_ = std::move(picture);
    style_ = style;
    const bool line = shown_ && !is_map();
    axisRect()->setVisible(shown_ != nullptr);
    const bool sliced = shown_ && !shown_->slice_text().isEmpty();
    axisRect()->setMinimumMargins({36, sliced ? fontMetrics().height() + 8 : 8, 12, 4});
    for (QCPGraph* graph : band_) {
      graph->setVisible(line && !shown_->picture.line.spread.empty());
    }
    line_->setVisible(line);
    truth_->setVisible(line);
    legend->setVisible(line && (band_[0]->visible() || !shown_->picture.truth.values.empty()));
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
    if (isVisible()) {
      replot(rpQueuedReplot);
    }
  }

  [[nodiscard]] QString read_out() const {
    if (!shown_ || !pointer_ || !axisRect()->rect().contains(pointer_->toPoint())) {
      return {};
    }
    const double x = xAxis->pixelToCoord(pointer_->x());
    return is_map() ? map_read_out(x, yAxis->pixelToCoord(pointer_->y())) : line_read_out(x);
  }

  bool of_cuts = false;
  bool cutting = false;

 private:
  [[nodiscard]] bool is_map() const { return shown_ && shown_->picture.is_map() && !of_cuts; }

  [[nodiscard]] QCPRange span_of(std::size_t input) const {
    return drawable_range(shown_->job->system.bounds[input]);
  }

  [[nodiscard]] QCPRange styled_range(geometry::Interval values) const {
    values = {style_.min.value_or(values.min), style_.max.value_or(values.max)};
    return drawable_range({std::min(values.min, values.max), std::max(values.min, values.max)});
  }

  void recolour() override {
    line_->setPen(QPen(line_colour(0), 2));
    truth_->setPen(QPen(line_colour(1), 1.5, Qt::DashLine));
    QColor pale = line_colour(0);
    pale.setAlphaF(0.25F);
    band_[0]->setBrush(pale);
    for (QCPGraph* edge : band_) {
      edge->setPen(Qt::NoPen);
    }
    for (QCPAxis* axis : bar_->axis()->axisRect()->axes()) {
      style_axis(*axis);
      axis->setBasePen(Qt::NoPen);
      axis->setTickLength(0, axis == bar_->axis() ? 3 : 0);
    }
  }

  void load_line() {
    const post::Picture& picture = shown_->picture;
    load_picture_line(*line_, picture.line);
    load_picture_line(*truth_, picture.truth);
    load_picture_line(*band_[0], picture.line, 1);
    load_picture_line(*band_[1], picture.line, -1);
    const bool table = picture.known == post::Truth::table;
    truth_->setLineStyle(table ? QCPGraph::lsNone : QCPGraph::lsLine);
    truth_->setScatterStyle({table ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone, 3});
    truth_->setName(table ? PicturePlot::tr("reference") : PicturePlot::tr("exact"));
    line_->setName(band_[0]->visible() ? PicturePlot::tr("mean ± deviation")
                                       : PicturePlot::tr("network"));
    legend->clearItems();
    line_->addToLegend();
    if (!picture.truth.values.empty()) {
      truth_->addToLegend();
    }
    xAxis->setLabel(of_cuts ? PicturePlot::tr("distance along the cut")
                            : shown_->input_name(shown_->request.across));
    yAxis->setLabel(shown_->value_name());
    xAxis->setRange(of_cuts && !picture.line.positions.empty()
                        ? drawable_range({0, picture.line.positions.back()})
                        : span_of(shown_->request.across));

    yAxis->setRange(drawable_range(picture.range.value_or(geometry::Interval{0, 1})));
    if (of_cuts && !shown_->request.range_over_time) {
      line_->rescaleValueAxis();
    }
    for (const QCPGraph* graph : {truth_, band_[0], band_[1]}) {
      graph->rescaleValueAxis(true);
    }
    yAxis->scaleRange(1.1);
    const double headroom = legend->visible() ? 0.12 * yAxis->range().size() : 0;
    yAxis->setRange(styled_range({yAxis->range().lower, yAxis->range().upper + headroom}));
  }

  void load_map() {
    const post::Picture& picture = shown_->picture;
    // The rim is painted over exactly, so the colours may reach a little beyond it.
    const post::Grid grid = picture.outline.empty() ? picture.map : post::widened(picture.map);
    QCPColorMapData& cells = *map_->data();
    cells.setSize(grid.size, grid.size);
    cells.setRange(span_of(shown_->request.across), span_of(shown_->request.up));
    for (int row = 0; row < grid.size; ++row) {
      for (int column = 0; column < grid.size; ++column) {
        cells.setCell(column, row, grid.at(column, row));
      }
    }
    const bool distance = shown_->request.showing != post::Showing::value;
    scale_ = style_.scale.value_or(distance ? ColourScale::warm : ColourScale::cool);
    geometry::Interval values = picture.range.value_or(geometry::Interval{0, 1});
    if (scale_ == ColourScale::diverging) {
      values = {std::min(values.min, -values.max), std::max(-values.min, values.max)};
    } else if (distance) {
      values.min = 0;
    }
    map_->setGradient(gradient_of_scale(scale_));
    map_->setDataRange(styled_range(values));
    bar_->axis()->setNumberPrecision(6);
    bar_->setLabel(shown_->value_name());
    xAxis->setLabel(shown_->input_name(shown_->request.across));
    yAxis->setLabel(shown_->input_name(shown_->request.up));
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

  void paint_over(QPainter& painter) const {
    if (!shown_) {
      return;
    }
    const QRect frame = axisRect()->rect();
    painter.setFont(xAxis->labelFont());
    painter.setPen(xAxis->labelColor());
    painter.drawText(QRect(frame.left(), 0, frame.width(), frame.top() - 3),
                     Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip, shown_->slice_text());
    if (!is_map()) {
      return;
    }
    const QRectF exact(QPointF(xAxis->coordToPixel(xAxis->range().lower),
                               yAxis->coordToPixel(yAxis->range().upper)),
                       QPointF(xAxis->coordToPixel(xAxis->range().upper),
                               yAxis->coordToPixel(yAxis->range().lower)));
    const double across = exact.width() / xAxis->range().size();
    const double up = -exact.height() / yAxis->range().size();
    painter.setClipRect(exact.adjusted(-1, -1, 1, 1));
    const MapOverlay overlay{
        painter,
        {across, 0, 0, up, exact.left() - across * xAxis->range().lower,
         exact.bottom() - up * yAxis->range().lower},
        exact,
        palette().color(QPalette::Base),
        ink(palette(), 0.5),
        [this, range = map_->dataRange()](double value) {
          return scale_colour(scale_, std::clamp((value - range.lower) / range.size(), 0.0, 1.0));
        }};
    overlay.draw(shown_->picture, shown_->request.cut);
  }

  [[nodiscard]] QString line_read_out(double x) const {
    const post::Line& line = shown_->picture.line;
    const auto nearest = std::ranges::min_element(
        line.positions, {}, [x](double position) { return std::abs(position - x); });
    if (nearest == line.positions.end()) {
      return {};
    }
    const double value = line.values[nearest - line.positions.begin()];
    return with_value(picture_reading(xAxis->label(), *nearest, 4), value);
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
        shown_->picture.map.at(column, row));
  }

  [[nodiscard]] QString with_value(const QString& place, double value) const {
    return std::isnan(value) ? place
                             : place + "   " + picture_reading(shown_->value_name(), value, 6);
  }

  // Within the bounds, and on a round number.
  [[nodiscard]] post::Point point_at(const QPointF& pixel) const {
    const auto on = [this](const QCPAxis& axis, std::size_t input, double place) {
      const QCPRange span = span_of(input);
      const double unit = std::pow(10.0, std::floor(std::log10(span.size() / 50)));
      return std::clamp(std::round(axis.pixelToCoord(place) / unit) * unit, span.lower, span.upper);
    };
    return {on(*xAxis, shown_->request.across, pixel.x()),
            on(*yAxis, shown_->request.up, pixel.y())};
  }

  void mousePressEvent(QMouseEvent* event) override { pressed_ = event->position(); }

  void mouseReleaseEvent(QMouseEvent* event) override {
    if (event->button() == Qt::LeftButton && cutting && is_map() &&
        QLineF(pressed_, event->position()).length() > 8) {
      emit owner_->cut_drawn({point_at(pressed_), point_at(event->position())});
    }
    dragging_ = false;
    update();
  }

  void mouseMoveEvent(QMouseEvent* event) override {
    pointer_ = event->position();
    dragging_ = cutting && is_map() && event->buttons().testFlag(Qt::LeftButton);
    if (dragging_) {
      update();
    }
    emit owner_->pointer_moved();
  }

  void paintEvent(QPaintEvent* event) override {
    ThemedPlot::paintEvent(event);
    if (dragging_ && pointer_) {
      QPainter painter(this);
      painter.setRenderHint(QPainter::Antialiasing);
      for (const QPen& pen : {QPen(Qt::white, 3.5), QPen(Qt::black, 1.5)}) {
        painter.setPen(pen);
        painter.drawLine(pressed_, *pointer_);
      }
    }
  }

  void leaveEvent(QEvent* /*event*/) override {
    pointer_.reset();
    emit owner_->pointer_moved();
  }

  PicturePlot* owner_;
  std::array<QCPGraph*, 2> band_;
  QCPGraph* line_;
  QCPGraph* truth_;
  QCPColorMap* map_;
  QCPColorScale* bar_;
  std::shared_ptr<const LabelledPicture> shown_;
  PictureStyle style_;
  ColourScale scale_ = ColourScale::cool;
  std::optional<QPointF> pointer_;
  QPointF pressed_;
  bool dragging_ = false;
};

PicturePlot::PicturePlot(QWidget* parent) : QWidget(parent), canvas_(new Canvas(this)) {
  canvas_->setObjectName("picture_canvas");
  canvas_->setCursor(Qt::CrossCursor);
  canvas_->fill(*this);
}

void PicturePlot::show_cuts() {
  canvas_->of_cuts = true;
  canvas_->setObjectName("cut_canvas");
}

void PicturePlot::allow_cutting() {
  canvas_->cutting = true;
}

void PicturePlot::show_picture(std::shared_ptr<const LabelledPicture> picture,
                               const PictureStyle& style) {
  canvas_->show_picture(std::move(picture), style);
}

QString PicturePlot::read_out() const {
  return canvas_->read_out();
}

}  // namespace ansatz::gui
