// A run's history, held column by column for plotting.
#pragma once

#include <span>
#include <vector>

#include "gui/plots/pyramid.h"
#include "train/observer.h"

namespace ansatz::gui {

// The training records, or the validation records.
struct Track {
  GrowingNumbers steps;  // ascending
  GrowingNumbers seconds;
  Pyramid loss;
  std::vector<Pyramid> conditions;
  std::vector<Pyramid> unknowns;
  std::vector<Pyramid> metrics;

  // The record closest to `step`. There must be one.
  [[nodiscard]] std::size_t nearest(double step) const;
};

struct Curves {
  Track training;
  Track validation;
  GrowingNumbers stage_starts;  // the step at which each stage after the first takes over
  int stage = 0;                // of the latest training record
  std::size_t revision = 0;     // grows with every record

  // A record from before the latest replaces all that came after it: the run has gone back to a
  // checkpoint.
  void append(const train::Record& record);
};

struct Outline {
  std::vector<double> steps;
  std::vector<double> values;  // NaN breaks the line
  std::vector<double> gaps;    // steps at which a value is not finite, at most one for each column
};

// At most two points for each column between successive `edges`, which at that resolution draw as
// the whole curve does: the column's least and greatest. The nearest record beyond
// each end is included, so that the line runs to the frame.
Outline outline_of(const GrowingNumbers& steps, const Pyramid& values,
                   std::span<const double> edges);

// One point for each column that has a record: the mean over `reach` columns to either side, or
// fewer near the ends, so that a trend is not bent there. With `logarithmic`, the geometric mean.
Outline smoothed_outline(const GrowingNumbers& steps, const Pyramid& values,
                         std::span<const double> edges, int reach, bool logarithmic);

// Of the values at steps in [from, to].
ValueExtent extent_between(const GrowingNumbers& steps, const Pyramid& values, double from,
                           double to);

}  // namespace ansatz::gui
