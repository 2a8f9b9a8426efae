#include "gui/training/curve_series.h"

#include <QCoreApplication>

#include "gui/common/text.h"
#include "gui/runs/run_text.h"

namespace ansatz::gui {
namespace {

struct SeriesText {
  Q_DECLARE_TR_FUNCTIONS(ansatz::gui::SeriesText)
};

}  // namespace

const Track& CurveSeries::track(const Curves& curves) const {
  return kind == Kind::validation || kind == Kind::validation_metric ? curves.validation
                                                                     : curves.training;
}

const Pyramid* CurveSeries::values(const Curves& curves) const {
  const Track& records = track(curves);
  if (records.steps.empty()) {
    return nullptr;
  }
  if (kind == Kind::total || kind == Kind::validation) {
    return &records.loss;
  }
  const auto& columns = is_metric()               ? records.metrics
                        : kind == Kind::condition ? records.conditions
                                                  : records.unknowns;
  return index < columns.size() ? &columns[index] : nullptr;
}

std::vector<CurveSeries> loss_series(const train::Legend& legend, bool on_data) {
  using Kind = CurveSeries::Kind;
  std::vector<CurveSeries> series{
      {.kind = Kind::total, .name = on_data ? SeriesText::tr("training") : SeriesText::tr("total")},
      {.kind = Kind::validation, .name = SeriesText::tr("validation")}};
  // An only target's curve would hide the training curve.
  if (on_data && legend.conditions.size() == 1) {
    return series;
  }
  const QString meaning =
      on_data ? SeriesText::tr("The loss of %1, before its weight")
              : SeriesText::tr("The mean squared residual of %1, before its weight");
  for (std::size_t index = 0; index < legend.conditions.size(); ++index) {
    const QString name = to_qt(legend.conditions[index]);
    series.push_back(
        {.kind = Kind::condition, .index = index, .name = name, .help = meaning.arg(name)});
  }
  for (std::size_t index = 0; index < legend.unknowns.size(); ++index) {
    series.push_back({Kind::unknown, index, to_qt(legend.unknowns[index])});
  }
  return series;
}

std::vector<CurveSeries> metric_series(const train::Legend& legend) {
  using Kind = CurveSeries::Kind;
  std::vector<CurveSeries> series;
  for (std::size_t index = 0; index < legend.metrics.size(); ++index) {
    const QString name = metric_label(legend.metrics[index]);
    series.push_back({.kind = Kind::metric,
                      .index = index,
                      .name = name,
                      .help = metric_label("train_" + legend.metrics[index])});
    series.push_back({.kind = Kind::validation_metric,
                      .index = index,
                      .name = SeriesText::tr("val. %1").arg(name),
                      .help = metric_label("validation_" + legend.metrics[index])});
  }
  return series;
}

}  // namespace ansatz::gui
