#include "gui/training/curves.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ansatz::gui {
namespace {

std::size_t steps_before(const GrowingNumbers& steps, double step) {
  return std::ranges::lower_bound(steps, step) - steps.begin();
}

std::size_t steps_up_to(const GrowingNumbers& steps, double step) {
  return std::ranges::upper_bound(steps, step) - steps.begin();
}

void truncate_track(Track& track, std::size_t size) {
  track.steps.resize(size);
  track.seconds.resize(size);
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

void add_outline_column(Outline& outline, const GrowingNumbers& steps, const Pyramid& values,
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
  track.seconds.push_back(record.seconds);
  ++revision;
}

Outline outline_of(const GrowingNumbers& steps, const Pyramid& values,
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

Outline smoothed_outline(const GrowingNumbers& steps, const Pyramid& values,
                         std::span<const double> edges, int reach, bool logarithmic) {
  // A sample of each column is enough for a mean, and keeps the cost by the pixel.
  constexpr std::size_t most_in_column = 16;
  Outline outline;
  std::vector<int> columns;
  std::vector<double> sums{0};  // of the columns' means before each
  std::size_t first = steps_before(steps, edges.front());
  for (int column = 1; column < std::ssize(edges); ++column) {
    const std::size_t last = steps_up_to(steps, edges[column]);
    double sum = 0;
    int count = 0;
    for (std::size_t index = first; index < last; index += (last - first) / most_in_column + 1) {
      const double value = logarithmic ? std::log(values[index]) : values[index];
      sum += std::isfinite(value) ? value : 0;
      count += std::isfinite(value) ? 1 : 0;
    }
    if (count > 0) {
      outline.steps.push_back(std::midpoint(steps[first], steps[last - 1]));
      columns.push_back(column);
      sums.push_back(sums.back() + sum / count);
    }
    first = std::max(first, last);
  }
  for (const int column : columns) {
    const int near = std::min({reach, column - columns.front(), columns.back() - column});
    const auto from = std::ranges::lower_bound(columns, column - near) - columns.begin();
    const auto to = std::ranges::upper_bound(columns, column + near) - columns.begin();
    const double mean = (sums[to] - sums[from]) / static_cast<double>(to - from);
    outline.values.push_back(logarithmic ? std::exp(mean) : mean);
  }
  return outline;
}

ValueExtent extent_between(const GrowingNumbers& steps, const Pyramid& values, double from,
                           double to) {
  return values.extent(steps_before(steps, from), steps_up_to(steps, to));
}

}  // namespace ansatz::gui
