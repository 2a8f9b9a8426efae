#include "gui/sweeps/sweep_plot.h"

#include "gui/common/text.h"
#include "gui/plots/themed_plot.h"
#include "gui/runs/run_text.h"
#include "project/settings.h"

namespace ansatz::gui {
namespace {

// Where the members lie along one setting.
struct SettingAxis {
  QString label;
  std::map<double, std::vector<std::size_t>> members;
  QMap<double, QString> ticks;
  bool numeric = true;

  [[nodiscard]] bool logarithmic() const {
    return numeric && members.begin()->first > 0 &&
           members.rbegin()->first >= 16 * members.begin()->first;
  }
};

// Past the last key, it is the seed.
SettingAxis setting_axis(const run::SweepPlan& plan, std::size_t key) {
  const auto value_of = [&](const run::Member& member) {
    return key < plan.keys.size() ? member.values[key] : core::Value(member.seed);
  };
  SettingAxis axis{key < plan.keys.size() ? brief_key(plan.keys[key]) : SweepPlot::tr("seed")};
  axis.numeric = std::ranges::all_of(
      plan.members, [&](const run::Member& member) { return value_of(member).is<double>(); });
  QHash<QString, double> places;
  for (std::size_t member = 0; member < plan.members.size(); ++member) {
    const core::Value value = value_of(plan.members[member]);
    const QString text =
        axis.numeric ? QString::number(value.as<double>()) : to_qt(project::setting_text(value));
    const double place =
        axis.numeric ? value.as<double>() : places.value(text, static_cast<double>(places.size()));
    places[text] = place;
    axis.members[place].push_back(member);
    axis.ticks[place] = text.left(16);
  }
  return axis;
}

}  // namespace

class SweepPlot::Canvas final : public ThemedPlot {
 public:
  explicit Canvas(QWidget* parent) : ThemedPlot(parent), first_(axisRect()) { apply_theme(); }

  void show_figure(const run::SweepResults& results, const std::string& figure, bool logarithmic) {
    clearPlottables();
    panels_.clear();
    while (plotLayout()->elementCount() > 1) {
      plotLayout()->removeAt(1);
      plotLayout()->simplify();
    }
    ValueExtent extent;
    for (std::size_t member = 0; member < results.summaries.size(); ++member) {
      extent.add(results.figure(member, figure).value_or(NAN));
    }
    const std::size_t count = std::clamp<std::size_t>(results.plan.keys.size(), 1, most_settings);
    for (std::size_t key = 0; key < count && !results.plan.members.empty(); ++key) {
      QCPAxisRect* frame = key == 0 ? first_ : new QCPAxisRect(this);
      if (key > 0) {
        plotLayout()->addElement(0, static_cast<int>(key), frame);
      }
      QCPAxis& up = *frame->axis(QCPAxis::atLeft);
      set_logarithmic(up, logarithmic);
      fit_values(up, extent);
      up.setLabel(key == 0 ? figure_label(figure) : QString());
      add_panel(*frame, setting_axis(results.plan, key), results, figure);
    }
    apply_theme();
    replot(rpQueuedReplot);
  }

  [[nodiscard]] int dots() const { return panels_.empty() ? 0 : panels_[0].dots->dataCount(); }

 private:
  struct Panel {
    QCPGraph* dots;
    QCPGraph* means;
    QCPErrorBars* bars;
  };

  static void lay_axis(QCPAxis& across, const SettingAxis& setting) {
    constexpr qsizetype most_named_ticks = 8;
    set_logarithmic(across, setting.logarithmic());
    if (!setting.numeric || setting.ticks.size() <= most_named_ticks) {
      const auto named = QSharedPointer<QCPAxisTickerText>::create();
      named->setTicks(setting.ticks);
      across.setTicker(named);
    }
    across.setLabel(setting.label);
    const double first = setting.members.begin()->first;
    const double last = setting.members.rbegin()->first;
    const double air = setting.numeric && last > first ? 0.08 * (last - first) : 0.5;
    const double factor = setting.logarithmic() ? std::pow(last / first, 0.08) : 1;
    across.setRange(setting.logarithmic() ? QCPRange(first / factor, last * factor)
                                          : QCPRange(first - air, last + air));
  }

  void add_panel(QCPAxisRect& frame, const SettingAxis& setting, const run::SweepResults& results,
                 const std::string& figure) {
    QCPAxis* across = frame.axis(QCPAxis::atBottom);
    QCPAxis* up = frame.axis(QCPAxis::atLeft);
    frame.setMinimumMargins({44, 8, 12, 4});
    for (QCPAxis* axis : {across, up}) {
      axis->setLayer("axes");
      axis->grid()->setLayer("grid");
    }
    lay_axis(*across, setting);
    const Panel panel{addGraph(across, up), addGraph(across, up), new QCPErrorBars(across, up)};
    panel.dots->setLineStyle(QCPGraph::lsNone);
    panel.dots->setAdaptiveSampling(false);
    // A line through settings that were drawn at random would only join noise.
    const bool joined = setting.numeric && (results.plan.keys.size() == 1 ||
                                            2 * setting.members.size() <= results.groups().size());
    panel.means->setLineStyle(joined ? QCPGraph::lsLine : QCPGraph::lsNone);
    panel.bars->setDataPlottable(panel.means);
    for (const auto& [place, members] : setting.members) {
      for (const std::size_t member : members) {
        if (const std::optional<double> value = results.figure(member, figure)) {
          panel.dots->addData(place, *value);
        }
      }
      if (const run::Scatter scatter = results.scatter(members, figure); scatter.count > 0) {
        panel.means->addData(place, scatter.mean);
        panel.bars->addData(std::min(scatter.deviation, scatter.mean - up->range().lower),
                            scatter.deviation);
      }
    }
    panels_.push_back(panel);
  }

  void recolour() override {
    for (const Panel& panel : panels_) {
      const QColor dot = line_colour(0);
      panel.dots->setScatterStyle({QCPScatterStyle::ssCircle, dot, dot, 6});
      panel.means->setPen(QPen(line_colour(1), 1.5));
      panel.bars->setPen(QPen(line_colour(1), 1.5));
    }
  }

  QCPAxisRect* first_;
  std::vector<Panel> panels_;
};

SweepPlot::SweepPlot(QWidget* parent) : QWidget(parent), canvas_(new Canvas(this)) {
  canvas_->fill(*this);
}

void SweepPlot::show_figure(const run::SweepResults& results, const std::string& figure,
                            bool logarithmic) {
  canvas_->show_figure(results, figure, logarithmic);
}

int SweepPlot::dots() const {
  return canvas_->dots();
}

}  // namespace ansatz::gui
