// The curves that a problem's history offers, as the plot and its legend both name them.
#pragma once

#include <QString>

#include "gui/training/curves.h"

namespace ansatz::gui {

struct CurveSeries {
  enum class Kind { total, validation, condition, unknown, metric, validation_metric };

  Kind kind = Kind::total;
  std::size_t index = 0;  // of the condition, unknown or metric
  QString name;
  bool shown = true;
  QString help;

  [[nodiscard]] bool is_metric() const {
    return kind == Kind::metric || kind == Kind::validation_metric;
  }
  [[nodiscard]] const Track& track(const Curves& curves) const;
  // Null until the first record arrives.
  [[nodiscard]] const Pyramid* values(const Curves& curves) const;
};

// The total, the validation loss, each condition and each unknown. Position picks the colour.
std::vector<CurveSeries> loss_series(const train::Legend& legend, bool on_data);

// Each metric, in training and in validation.
std::vector<CurveSeries> metric_series(const train::Legend& legend);

}  // namespace ansatz::gui
