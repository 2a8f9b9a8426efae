#include "gui/plots/themed_plot.h"

#include "gui/common/copying.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/plots/figures.h"
#include "gui/plots/plot_colours.h"

namespace ansatz::gui {
namespace {

// Powers of ten as such. Within a decade the ticks are evenly spaced, and need their digits.
class DecadeTicker final : public QCPAxisTickerLog {
  QVector<QString> createLabelVector(const QVector<double>& ticks, const QLocale& locale,
                                     QChar format, int precision) override {
    const bool decades = std::ranges::all_of(ticks, [](double tick) {
      return std::abs(std::remainder(std::log10(std::abs(tick)), 1.0)) < 1e-9;
    });
    return QCPAxisTickerLog::createLabelVector(ticks, locale, decades ? QChar('e') : format,
                                               decades ? 0 : precision);
  }
};

// The range that shows `extent` with a little air. Empty if nothing of it can be shown.
std::optional<QCPRange> padded_range(const ValueExtent& extent, bool logarithmic) {
  if (extent.empty() || (logarithmic && extent.max <= 0)) {
    return std::nullopt;
  }
  if (logarithmic) {
    const double low = std::max(extent.min_positive, 1e-140);
    const double high = std::clamp(extent.max, low, 1e140);
    const double air = high > low ? std::pow(high / low, 0.05) : 2;
    return QCPRange(low / air, high * air);
  }
  const double span = extent.max - extent.min;
  const double air = span > 0 ? 0.08 * span : std::max(0.1 * std::abs(extent.max), 1e-12);
  return QCPRange(extent.min - air, extent.max + air);
}

class PlotPainting final : public QCPLayerable {
 public:
  PlotPainting(QCustomPlot* plot, std::function<void(QPainter&)> paint)
      : QCPLayerable(plot), paint_(std::move(paint)) {}

 private:
  void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}
  void draw(QCPPainter* painter) override { paint_(*painter); }

  std::function<void(QPainter&)> paint_;
};

struct PlotMenu {
  Q_DECLARE_TR_FUNCTIONS(ansatz::gui::PlotMenu)
};

}  // namespace

ThemedPlot::ThemedPlot(QWidget* parent) : QCustomPlot(parent) {
  setLocale(QLocale::c());  // QCustomPlot takes the desktop's, with its decimal comma
  setAutoAddPlottableToLegend(false);
  setMouseTracking(true);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  offer_copy(*this, PlotMenu::tr("&Copy Figure"),
             [this] { QApplication::clipboard()->setImage(figure_image(*this)); });
  addAction(PlotMenu::tr("&Save Figure…"), this, [this] {
    ask_to_save_figure(*this, to_path(QDir::home().filePath(PlotMenu::tr("figure"))));
  });
}

void ThemedPlot::fill(QWidget& owner) {
  auto* const layout = new QVBoxLayout(&owner);
  layout->setContentsMargins({});
  layout->addWidget(this);
  setAccessibleName(PlotMenu::tr("Plot"));
}

void ThemedPlot::paint_for_paper(QCPPainter& painter, const QSize& size) {
  const QRect on_screen = viewport();
  setPalette(themed_palette(false));
  setViewport({{}, size});
  emit beforeReplot();
  toPainter(&painter, size.width(), size.height());
  setViewport(on_screen);
  setPalette({});
  replot(rpQueuedReplot);
}

QColor ThemedPlot::line_colour(std::size_t index) const {
  return series_color(index, palette().color(QPalette::Base).lightnessF() < 0.5);
}

void ThemedPlot::add_painting(std::function<void(QPainter&)> paint) {
  static_cast<void>(new PlotPainting(this, std::move(paint)));
}

void ThemedPlot::apply_theme() {
  setBackground(palette().base());
  for (const QCPAxisRect* rect : axisRects()) {
    for (QCPAxis* axis : rect->axes()) {
      style_axis(*axis);
    }
  }
  QColor ground = palette().color(QPalette::Base);
  ground.setAlphaF(0.85F);
  legend->setBrush(ground);
  legend->setBorderPen(Qt::NoPen);
  legend->setTextColor(ink(palette(), 0.85));
  legend->setFont(xAxis->labelFont());
  recolour();
}

void ThemedPlot::style_axis(QCPAxis& axis) const {
  QFont small = font();
  small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.88);
  const QPen frame(ink(palette(), 0.3));
  axis.setBasePen(frame);
  axis.setTickPen(frame);
  axis.setTickLength(0, 3);
  axis.setSubTicks(false);
  axis.setTickLabelFont(small);
  axis.setTickLabelColor(ink(palette(), 0.65));
  axis.setTickLabelPadding(3);
  axis.setLabelFont(small);
  axis.setLabelColor(ink(palette(), 0.85));
  axis.setLabelPadding(2);
  axis.setPadding(2);
  axis.grid()->setPen(QPen(ink(palette(), 0.08)));
  axis.grid()->setZeroLinePen(Qt::NoPen);
}

void ThemedPlot::space_ticks(QCPAxis& axis, int pixels, int spacing) {
  axis.ticker()->setTickCount(std::max(2, pixels / spacing));
}

void ThemedPlot::set_logarithmic(QCPAxis& axis, bool logarithmic) {
  axis.setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
  if (logarithmic) {
    axis.setTicker(QSharedPointer<DecadeTicker>::create());
  } else {
    axis.setTicker(QSharedPointer<QCPAxisTicker>::create());
  }
  axis.setNumberFormat("gb");
  axis.setNumberPrecision(6);
}

void ThemedPlot::fit_values(QCPAxis& axis, const ValueExtent& extent) {
  if (const auto fitting = padded_range(extent, is_logarithmic(axis))) {
    axis.setRange(*fitting);
  }
}

std::vector<double> ThemedPlot::column_edges(const QCPAxis& axis) const {
  const QCPRange range = axis.range();
  const int columns = std::max(viewport().width(), 1);
  std::vector<double> edges;
  for (int column = 0; column < columns; ++column) {
    const double share = static_cast<double>(column) / columns;
    edges.push_back(is_logarithmic(axis) ? range.lower * std::pow(range.upper / range.lower, share)
                                         : std::lerp(range.lower, range.upper, share));
  }
  edges.push_back(range.upper);
  return edges;
}

void ThemedPlot::choose_antialiasing(QCPGraph& graph) const {
  double travel = 0;  // of the pen, up and down, in pixels
  double before = NAN;
  for (const QCPGraphData& point : *graph.data()) {
    const double pixel = graph.valueAxis()->coordToPixel(point.value);
    const double move = std::abs(pixel - std::exchange(before, pixel));
    travel += std::isfinite(move) ? move : 0;
  }
  graph.setAntialiased(travel < 8 * viewport().width());
}

// QCustomPlot would draw at once, for each of the sizes that a page passes through as it opens.
void ThemedPlot::resizeEvent(QResizeEvent* /*event*/) {
  setViewport(rect());
  replot(rpQueuedReplot);
}

void ThemedPlot::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
    apply_theme();
    replot(rpQueuedReplot);
  }
  QCustomPlot::changeEvent(event);
}

}  // namespace ansatz::gui
