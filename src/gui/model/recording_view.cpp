#include "gui/model/recording_view.h"

#include <QBoxLayout>
#include <QPainter>

#include <algorithm>
#include <cmath>

#include "gui/common/note.h"
#include "gui/common/text.h"
#include "gui/model/graph_node_item.h"
#include "run/recording.h"

namespace ansatz::gui {

class SpreadHistogram final : public QWidget {
 public:
  explicit SpreadHistogram(QWidget* parent) : QWidget(parent) { setFixedHeight(28); }

  void show_counts(std::vector<std::size_t> counts, Tone tone) {
    counts_ = std::move(counts);
    tone_ = tone;
    setVisible(!counts_.empty());
    update();
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const std::size_t most = counts_.empty() ? 0 : std::ranges::max(counts_);
    const auto left = [this](std::size_t bin) { return int(bin * width() / counts_.size()); };
    for (std::size_t bin = 0; bin < counts_.size(); ++bin) {
      // The root lets tails show beside a spike at 0, and a lone outlier keeps a pixel.
      if (counts_[bin] > 0) {
        const double share = static_cast<double>(counts_[bin]) / static_cast<double>(most);
        const int tall = std::max(1, static_cast<int>(std::sqrt(share) * (height() - 2)));
        painter.fillRect(left(bin), height() - tall, std::max(1, left(bin + 1) - left(bin) - 1),
                         tall, color(tone_));
      }
    }
  }

 private:
  std::vector<std::size_t> counts_;
  Tone tone_ = Tone::accent;
};

namespace {

struct TitledSpread {
  QString title;
  const run::Spread* spread = nullptr;  // null for a gradient that does not arrive
  Tone tone = Tone::accent;
};

std::vector<TitledSpread> titled_spreads(const run::NodeRecording& node) {
  const auto numbered = [](const QString& title, std::size_t index, std::size_t count) {
    return count == 1 ? title : title + ' ' + QString::number(index + 1);
  };
  std::vector<TitledSpread> all;
  all.reserve(node.inputs.size() + node.outputs.size() + node.gradients.size());
  for (std::size_t index = 0; index < node.inputs.size(); ++index) {
    all.push_back({numbered(RecordingView::tr("Input"), index, node.inputs.size()),
                   &node.inputs[index], Tone::muted});
  }
  for (std::size_t index = 0; index < node.outputs.size(); ++index) {
    all.push_back({numbered(RecordingView::tr("Output"), index, node.outputs.size()),
                   &node.outputs[index], Tone::accent});
  }
  for (std::size_t index = 0; index < node.gradients.size(); ++index) {
    const std::optional<run::Spread>& gradient = node.gradients[index];
    all.push_back({numbered(RecordingView::tr("Gradient"), index, node.gradients.size()),
                   gradient ? &*gradient : nullptr, Tone::success});
  }
  return all;
}

QString spread_range_text(const run::Spread& spread) {
  const auto digits = [](double value) { return QString::number(value, 'g', 3); };
  QStringList parts;
  if (std::ranges::any_of(spread.histogram, [](std::size_t count) { return count > 0; })) {
    parts << RecordingView::tr("%1 to %2, mean %3")
                 .arg(digits(spread.min), digits(spread.max), digits(spread.mean));
  }
  if (spread.not_finite > 0) {
    parts << RecordingView::tr("Not finite: %1").arg(spread.not_finite);
  }
  return parts.join('\n');
}

}  // namespace

RecordingView::RecordingView(QWidget* parent)
    : QWidget(parent),
      heading_(new Note({}, Tone::text, this)),
      absent_(new Note(tr("Nothing was recorded at this node."), Tone::muted, this)) {
  QFont bold = font();
  bold.setBold(true);
  heading_->setFont(bold);
  heading_->setObjectName("recording.heading");
  absent_->setObjectName("recording.absent");
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(1);
  column->addWidget(heading_);
  column->addWidget(absent_);
}

const RecordingView::Row& RecordingView::row(std::size_t index) {
  if (index == rows_.size()) {
    const Row& added = rows_.emplace_back(
        Row{new Note({}, Tone::text, this), new Note(this), new SpreadHistogram(this)});
    const QString name = QString("recording.%1.").arg(index);
    added.title->setObjectName(name + "title");
    added.title->setContentsMargins(0, 5, 0, 0);
    added.range->setObjectName(name + "range");
    added.histogram->setObjectName(name + "histogram");
    added.histogram->setAccessibleName(tr("Histogram"));
    added.histogram->setToolTip(tr("The height of a bar is the square root of its count."));
    layout()->addWidget(added.title);
    layout()->addWidget(added.histogram);
    layout()->addWidget(added.range);
  }
  return rows_[index];
}

void RecordingView::show_node(const QString& heading, const run::NodeRecording* node) {
  heading_->setText(heading);
  absent_->setVisible(node == nullptr);
  const auto spreads = node == nullptr ? std::vector<TitledSpread>() : titled_spreads(*node);
  for (std::size_t index = 0; index < std::max(spreads.size(), rows_.size()); ++index) {
    const auto [title, spread, tone] = index < spreads.size() ? spreads[index] : TitledSpread();
    const Row& parts = row(index);
    parts.title->setVisible(index < spreads.size());
    parts.range->setVisible(spread != nullptr);
    parts.title->setToolTip(
        spread != nullptr ? QString()
                          : plain_tooltip(tr("Either it is stopped on its way, or no weight before "
                                             "this node needs it.")));
    if (spread == nullptr) {
      parts.title->setText(tr("%1: none arrives here").arg(title));
      parts.histogram->hide();
      continue;
    }
    parts.title->setText(tr("%1: %2").arg(title, shape_text(spread->shape)));
    parts.range->setText(spread_range_text(*spread));
    parts.range->set_tone(spread->not_finite > 0 ? Tone::error : Tone::muted);
    parts.histogram->show_counts(spread->histogram, tone);
  }
}

}  // namespace ansatz::gui
