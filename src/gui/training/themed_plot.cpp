#include "gui/training/themed_plot.h"

#include "gui/training/plot_colours.h"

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

}  // namespace

ThemedPlot::ThemedPlot(QWidget* parent) : QCustomPlot(parent) {
  setLocale(QLocale::c());  // QCustomPlot takes the desktop's, with its decimal comma
  setAutoAddPlottableToLegend(false);
  setMouseTracking(true);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ThemedPlot::apply_theme() {
  setBackground(palette().base());
  for (const QCPAxisRect* rect : axisRects()) {
    for (QCPAxis* axis : rect->axes()) {
      style_axis(*axis);
    }
  }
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

void ThemedPlot::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
    apply_theme();
    replot(rpQueuedReplot);
  }
  QCustomPlot::changeEvent(event);
}

}  // namespace ansatz::gui
