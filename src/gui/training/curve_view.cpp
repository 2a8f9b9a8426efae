#include "gui/training/curve_view.h"

#include <QPainter>
#include <QScrollBar>

#include "gui/common/text.h"
#include "gui/runs/run_text.h"
#include "train/progress_text.h"
#include "ui_curve_view.h"

namespace ansatz::gui {
namespace {

constexpr int legend_name_width = 110;
constexpr QSize legend_swatch_size(12, 4);

}  // namespace

CurveView::CurveView(const Curves& curves, Subject subject, QWidget* parent)
    : QWidget(parent),
      curves_(curves),
      ui_(std::make_unique<::Ui::CurveView>()),
      plot_(new CurvePlot(curves, this)) {
  ui_->setupUi(this);
  ui_->curve_pages->setBackgroundRole(QPalette::Base);
  plot_->setObjectName("curve_plot");
  plot_->setAccessibleName(tr("Losses and unknowns by step"));
  ui_->curve_column->insertWidget(0, plot_, 1);
  ui_->curve_legend->setIconSize(legend_swatch_size);
  ui_->curve_legend->installEventFilter(this);

  const auto bind = [this](QCheckBox* box, CurvePlot::Axis axis) {
    connect(box, &QCheckBox::toggled, this,
            [this, axis](bool on) { plot_->set_logarithmic(axis, on); });
  };
  bind(ui_->curve_log_loss, CurvePlot::Axis::loss);
  bind(ui_->curve_log_steps, CurvePlot::Axis::steps);
  bind(ui_->curve_log_unknowns, CurvePlot::Axis::unknowns);
  connect(ui_->curve_fit, &QToolButton::clicked, plot_, &CurvePlot::reset_view);
  // The text of a label of any other size would lay out the whole window at each redraw.
  ui_->curve_step->setFixedSize(fontMetrics().size(0, tr("step %1").arg(10'000'000)) + QSize(2, 2));
  connect(plot_, &CurvePlot::pointer_moved, this, &CurveView::read_out);
  connect(ui_->curve_legend->model(), &QAbstractItemModel::dataChanged, this,
          [this](const QModelIndex&, const QModelIndex&, const QList<int>& roles) {
            if (roles.contains(Qt::CheckStateRole)) {
              take_legend();
            }
          });
  if (subject == Subject::metrics) {
    plot_->setAccessibleName(tr("Metrics by step"));
    ui_->curve_hint->setText(tr("Accuracy, F1 or R² appear here."));
    ui_->curve_log_loss->setChecked(false);
    ui_->curve_log_loss->hide();
  }
  set_series({});
}

CurveView::~CurveView() = default;

void CurveView::set_series(std::vector<CurveSeries> offered) {
  const std::vector<CurveSeries> before = std::exchange(series_, std::move(offered));
  ui_->curve_legend->clear();
  for (CurveSeries& series : series_) {
    series.shown = std::ranges::none_of(before, [&](const CurveSeries& old) {
      return !old.shown && old.kind == series.kind && old.name == series.name;
    });
    auto* const item = new QListWidgetItem;
    item->setCheckState(series.shown ? Qt::Checked : Qt::Unchecked);
    item->setToolTip(plain_tooltip(series.help.isEmpty() ? series.name : series.help));
    ui_->curve_legend->addItem(item);
  }
  ui_->curve_controls->setEnabled(!series_.empty());
  ui_->curve_log_unknowns->setVisible(
      std::ranges::count(series_, CurveSeries::Kind::unknown, &CurveSeries::kind) > 0);
  ui_->curve_pages->setCurrentIndex(series_.empty() ? 0 : 1);
  plot_->set_series(series_);
  plot_->reset_view();
  style_legend();
  read_out();
}

void CurveView::redraw() {
  plot_->redraw();
  read_out();
}

void CurveView::take_legend() {
  for (int row = 0; row < ui_->curve_legend->count(); ++row) {
    series_[row].shown = ui_->curve_legend->item(row)->checkState() == Qt::Checked;
  }
  plot_->set_series(series_);
}

// Cells of one width keep the entries in place as their digits change.
void CurveView::style_legend() {
  constexpr int most_rows = 4;
  constexpr int box_and_gaps = 40;
  QListWidget& legend = *ui_->curve_legend;
  int widest = 0;
  for (int row = 0; row < legend.count(); ++row) {
    QPixmap swatch(legend_swatch_size);
    swatch.fill(series_color(row));
    legend.item(row)->setIcon(swatch);
    const char* digits = series_[row].is_metric()                          ? "  -0.0000"
                         : series_[row].kind == CurveSeries::Kind::unknown ? "  +0.00000e+00"
                                                                           : "  0.000e+00";
    widest = std::max(
        widest, std::min(fontMetrics().horizontalAdvance(series_[row].name), legend_name_width) +
                    fontMetrics().horizontalAdvance(digits));
  }
  const QSize cell(widest + legend_swatch_size.width() + box_and_gaps, fontMetrics().height() + 4);
  for (int row = 0; row < legend.count(); ++row) {
    legend.item(row)->setSizeHint(cell);
  }
  const int room = legend.width() - legend.verticalScrollBar()->sizeHint().width() - 2;
  const int columns = std::max(room / cell.width(), 1);
  const int rows = std::clamp((legend.count() + columns - 1) / columns, 1, most_rows);
  legend.setFixedHeight(rows * cell.height() + 4);
}

void CurveView::read_out() {
  const double step = plot_->pointed_step().value_or(std::numeric_limits<double>::max());
  for (int row = 0; row < ui_->curve_legend->count(); ++row) {
    const CurveSeries& series = series_[row];
    QString digits = "–";
    if (const Pyramid* const values = series.values(curves_)) {
      const train::Metric metric{.value = (*values)[series.track(curves_).nearest(step)],
                                 .kind = series.kind == CurveSeries::Kind::unknown
                                             ? train::Metric::Kind::unknown
                                             : train::Metric::Kind::loss};
      digits = series.is_metric() ? score_digits(metric.value)
                                  : to_qt(train::metric_text(metric)).trimmed();
    }
    ui_->curve_legend->item(row)->setText(
        fontMetrics().elidedText(series.name, Qt::ElideRight, legend_name_width) + "  " + digits);
  }
  const Track& track = curves_.training;
  ui_->curve_step->setText(track.steps.empty()
                               ? QString()
                               : tr("step %1").arg(track.steps[track.nearest(step)], 0, 'f', 0));
}

void CurveView::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange && !series_.empty()) {
    style_legend();
  }
  QWidget::changeEvent(event);
}

bool CurveView::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::Resize) {
    style_legend();
  }
  return QWidget::eventFilter(watched, event);
}

}  // namespace ansatz::gui
