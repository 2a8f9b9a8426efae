#include "gui/data/split_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>
#include <numeric>

#include "gui/common/copying.h"
#include "gui/common/note.h"
#include "gui/common/text.h"
#include "gui/runs/run_text.h"

namespace ansatz::gui {
namespace {

constexpr std::array parts_as_listed{data::Part::train, data::Part::validation, data::Part::test,
                                     data::Part::predict};

// Training and validation have the colours of their curves.
QColor part_colour(data::Part part) {
  return series_color(std::ranges::find(parts_as_listed, part) - parts_as_listed.begin());
}

std::size_t rows_in_all(const data::ByPart<std::size_t>& counts) {
  return std::accumulate(counts.begin(), counts.end(), std::size_t{0});
}

class PartSwatch final : public QWidget {
 public:
  explicit PartSwatch(data::Part part) : part_(part) { setFixedSize(10, 10); }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter(this).fillRect(rect(), part_colour(part_));
  }

 private:
  data::Part part_;
};

}  // namespace

BalanceChart::BalanceChart(QWidget* parent) : QWidget(parent) {
  setObjectName("data_balance");
  setAccessibleName(tr("Rows by class or value"));
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BalanceChart::show_balance(Balance balance) {
  balance_ = std::move(balance);
  update();
}

double BalanceChart::pitch() const {
  constexpr double widest = 140;
  return std::min(widest, width() / static_cast<double>(balance_.counts.size()));
}

void BalanceChart::paintEvent(QPaintEvent* /*event*/) {
  if (balance_.counts.empty()) {
    return;
  }
  constexpr double narrowest_label = 44;
  QPainter painter(this);
  const QFontMetrics letters = fontMetrics();
  const int base = height() - letters.height() - 1;
  const std::size_t most = rows_in_all(std::ranges::max(balance_.counts, {}, rows_in_all));
  const double row_height = base / std::max(static_cast<double>(most), 1.0);
  const double gap = pitch() < 4 ? 0 : balance_.of_classes ? std::min(pitch() / 5, 10.0) : 1;
  // Numbers must not be cut short, so they get more room than names.
  const double room =
      balance_.of_classes ? narrowest_label : letters.horizontalAdvance("-0.000e+00");
  const auto labelled = static_cast<std::size_t>(std::ceil(room / pitch()));
  painter.setPen(color(Tone::muted));
  for (std::size_t bar = 0; bar < balance_.counts.size(); ++bar) {
    const double left = static_cast<double>(bar) * pitch();
    double top = base;
    for (const data::Part part : parts_as_listed) {
      const double rise = static_cast<double>(balance_.counts[bar][part]) * row_height;
      top -= rise;
      if (rise > 0) {
        painter.fillRect(QRectF(left, top, std::max(pitch() - gap, 1.0), std::max(rise, 1.0)),
                         part_colour(part));
      }
    }
    const double span = static_cast<double>(labelled) * pitch() - 2;
    const QRectF label(left + (pitch() - gap - span) / 2, base + 1, span, letters.height());
    if (bar % labelled == labelled / 2 && label.right() <= width()) {
      painter.drawText(label, Qt::AlignCenter | Qt::TextSingleLine,
                       letters.elidedText(balance_.labels[static_cast<qsizetype>(bar)],
                                          Qt::ElideRight, static_cast<int>(span)));
    }
  }
}

bool BalanceChart::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip || balance_.counts.empty()) {
    return QWidget::event(event);
  }
  const auto* help = static_cast<QHelpEvent*>(event);
  const auto bar = static_cast<qsizetype>(help->x() / pitch());
  QStringList lines;
  if (bar < balance_.labels.size()) {
    lines.append(balance_.of_classes ? balance_.labels[bar]
                                     : tr("About %1").arg(balance_.labels[bar]));
    for (const data::Part part : parts_as_listed) {
      lines.append(tr("%1: %2").arg(part_label(part)).arg(balance_.counts[bar][part]));
    }
  }
  QToolTip::showText(help->globalPos(), plain_tooltip(lines.join('\n')), this);
  return true;
}

SplitView::SplitView(QWidget* parent)
    : QWidget(parent), target_(new QComboBox), summary_(new Note), chart_(new BalanceChart) {
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  chart_->setAccessibleName(tr("Rows"));
  offer_picture_copy(*chart_);
  auto* counts = new QGridLayout;
  auto* heading = new Note(tr("Rows"), Tone::text);
  QFont bold = font();
  bold.setBold(true);
  heading->setFont(bold);
  counts->setVerticalSpacing(3);
  counts->setColumnMinimumWidth(2, 56);
  counts->addWidget(heading, 0, 0, 1, 3);
  int line = 1;
  for (const data::Part part : parts_as_listed) {
    auto* label = new Note(part_label(part), Tone::text);
    label->setWordWrap(false);
    counts_[part] = new Note({}, Tone::text);
    counts_[part]->setObjectName(QString("data_rows_") + data::part_name(part));
    counts_[part]->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    counts->addWidget(new PartSwatch(part), line, 0);
    counts->addWidget(label, line, 1);
    counts->addWidget(counts_[part], line++, 2);
  }

  target_->setObjectName("data_balance_target");
  target_->setAccessibleName(tr("Target"));
  target_->setMaximumWidth(180);
  summary_->setObjectName("data_balance_summary");
  summary_->setWordWrap(false);
  summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  auto* caption = new QHBoxLayout;
  caption->addWidget(target_);
  caption->addWidget(summary_, 1);
  auto* balance = new QVBoxLayout;
  balance->setSpacing(3);
  balance->addLayout(caption);
  balance->addWidget(chart_, 1);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->addLayout(counts);
  row->addSpacing(24);
  row->addLayout(balance, 1);
  connect(target_, &QComboBox::currentIndexChanged, this, &SplitView::show_target);
}

void SplitView::show_overview(std::shared_ptr<const DataOverview> overview) {
  overview_ = std::move(overview);
  const QSignalBlocker quiet(target_);
  const QString chosen = target_->currentText();
  target_->clear();
  if (overview_) {
    for (const data::Part part : data::all_parts) {
      counts_[part]->setText(QString::number(overview_->rows[part]));
    }
    for (const Balance& balance : overview_->balances) {
      target_->addItem(balance.target);
    }
  }
  target_->setCurrentIndex(std::max(target_->findText(chosen), 0));
  target_->setVisible(target_->count() > 1);
  show_target();
}

void SplitView::show_target() {
  if (target_->count() == 0) {
    chart_->show_balance({});
    summary_->clear();
    return;
  }
  const Balance& balance = overview_->balances.at(target_->currentIndex());
  const auto [fewest, most] = std::ranges::minmax(balance.counts, {}, rows_in_all);
  const QString rows = rows_in_all(fewest) == rows_in_all(most)
                           ? QString::number(rows_in_all(most))
                           : tr("%1 to %2").arg(rows_in_all(fewest)).arg(rows_in_all(most));
  summary_->setText(balance.of_classes
                        ? tr("%1 has %2 classes, with %3 rows each")
                              .arg(balance.target, QString::number(balance.counts.size()), rows)
                        : tr("Rows by the value of %1").arg(balance.target));
  chart_->show_balance(balance);
}

}  // namespace ansatz::gui
