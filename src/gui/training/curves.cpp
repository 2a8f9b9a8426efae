#include "gui/training/curves.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ansatz::gui {
namespace {

std::size_t steps_before(const std::vector<double>& steps, double step) {
  return std::ranges::lower_bound(steps, step) - steps.begin();
}

std::size_t steps_up_to(const std::vector<double>& steps, double step) {
  return std::ranges::upper_bound(steps, step) - steps.begin();
}

void truncate_track(Track& track, std::size_t size) {
  track.steps.resize(size);
  track.loss.truncate(size);
  for (auto* const columns : {&track.conditions, &track.unknowns, &track.metrics}) {
    for (Pyramid& column : *columns) {
      column.truncate(size);
    }
  }
}

// A track's first record fixes how many columns it has.
void append_to_columns(std::vector<Pyramid>& columns, const std::vector<double>& values,
                       bool first) {
  if (first) {
    columns.assign(values.size(), {});
  }
  for (std::size_t index = 0; index < columns.size(); ++index) {
    columns[index].append(index < values.size() ? values[index] : NAN);
  }
}

void add_outline_point(Outline& outline, double step, double value) {
  outline.steps.push_back(step);
  outline.values.push_back(std::isfinite(value) ? value : NAN);
}

void add_outline_column(Outline& outline, const std::vector<double>& steps, const Pyramid& values,
                        std::size_t first, std::size_t last) {
  const ValueExtent extent = values.extent(first, last);
  if (extent.has_gap) {
    outline.gaps.push_back(std::midpoint(steps[first], steps[last - 1]));
  }
  if (last - first <= 2) {
    for (std::size_t index = first; index < last; ++index) {
      add_outline_point(outline, steps[index], values[index]);
    }
    return;
  }
  // Taking the nearer extreme first keeps a smooth curve smooth, and the pen's way short in noise.
  const double before = outline.values.empty() ? values[first] : outline.values.back();
  const bool falling = before > std::midpoint(extent.min, extent.max);
  add_outline_point(outline, steps[first], falling ? extent.max : extent.min);
  add_outline_point(outline, steps[last - 1], falling ? extent.min : extent.max);
}

}  // namespace

std::size_t Track::nearest(double step) const {
  const std::size_t after = std::min(steps_before(steps, step), steps.size() - 1);
  return after > 0 && step - steps[after - 1] < steps[after] - step ? after - 1 : after;
}

void Curves::append(const train::Record& record) {
  const auto step = static_cast<double>(record.step);
  Track& track = record.validation ? validation : training;
  if (!track.steps.empty() && step < track.steps.back()) {
    truncate_track(training, record.validation ? steps_up_to(training.steps, step)
                                               : steps_before(training.steps, step));
    truncate_track(validation, steps_before(validation.steps, step));
    stage_starts.resize(steps_before(stage_starts, step));
    stage = record.stage;
  }
  if (!record.validation) {
    if (record.stage != stage && !training.steps.empty()) {
      stage_starts.push_back(training.steps.back());
    }
    stage = record.stage;
  }
  append_to_columns(track.conditions, record.conditions, track.steps.empty());
  append_to_columns(track.unknowns, record.unknowns, track.steps.empty());
  append_to_columns(track.metrics, record.metrics, track.steps.empty());
  track.loss.append(record.loss);
  track.steps.push_back(step);
  ++revision;
}

Outline outline_of(const std::vector<double>& steps, const Pyramid& values,
                   std::span<const double> edges) {
  Outline outline;
  std::size_t first = steps_before(steps, edges.front());
  if (first > 0) {
    add_outline_point(outline, steps[first - 1], values[first - 1]);
  }
  for (const double edge : edges.subspan(1)) {
    const std::size_t last = steps_up_to(steps, edge);
    if (last > first) {
      add_outline_column(outline, steps, values, first, last);
      first = last;
    }
  }
  if (first < steps.size()) {
    add_outline_point(outline, steps[first], values[first]);
  }
  return outline;
}

ValueExtent extent_between(const std::vector<double>& steps, const Pyramid& values, double from,
                           double to) {
  return values.extent(steps_before(steps, from), steps_up_to(steps, to));
}

}  // namespace ansatz::gui
