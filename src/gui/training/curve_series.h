// The curves that a problem's history offers, as the plot and its legend both name them.
#pragma once

#include <QString>

#include "gui/training/curves.h"
#include "problem/equations.h"

namespace ansatz::gui {

struct CurveSeries {
  enum class Kind { total, validation, condition, unknown };

  Kind kind = Kind::total;
  std::size_t index = 0;  // of the condition or unknown
  QString name;
  bool shown = true;

  [[nodiscard]] const Track& track(const Curves& curves) const;
  // Null until the first record arrives.
  [[nodiscard]] const Pyramid* values(const Curves& curves) const;
};

// The total, the validation loss, each condition and each unknown. Position picks the colour.
std::vector<CurveSeries> series_of(const problem::Equations& equations);

}  // namespace ansatz::gui
