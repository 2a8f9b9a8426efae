#include "gui/training/curve_series.h"

#include <QCoreApplication>

namespace ansatz::gui {

const Track& CurveSeries::track(const Curves& curves) const {
  return kind == Kind::validation ? curves.validation : curves.training;
}

const Pyramid* CurveSeries::values(const Curves& curves) const {
  const Track& records = track(curves);
  if (records.steps.empty()) {
    return nullptr;
  }
  if (kind == Kind::total || kind == Kind::validation) {
    return &records.loss;
  }
  const auto& columns = kind == Kind::condition ? records.conditions : records.unknowns;
  return index < columns.size() ? &columns[index] : nullptr;
}

std::vector<CurveSeries> series_of(const problem::Equations& equations) {
  using Kind = CurveSeries::Kind;
  std::vector<CurveSeries> series{
      {.kind = Kind::total, .name = QCoreApplication::translate("CurveSeries", "total")},
      {.kind = Kind::validation, .name = QCoreApplication::translate("CurveSeries", "validation")}};
  for (std::size_t index = 0; index < equations.conditions.size(); ++index) {
    series.push_back(
        {Kind::condition, index, QString::fromStdString(equations.conditions[index].name)});
  }
  for (std::size_t index = 0; index < equations.unknowns.size(); ++index) {
    series.push_back(
        {Kind::unknown, index, QString::fromStdString(equations.unknowns[index].name)});
  }
  return series;
}

}  // namespace ansatz::gui
