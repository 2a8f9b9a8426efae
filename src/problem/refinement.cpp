#include "problem/refinement.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace ansatz::problem {
namespace {

constexpr std::size_t candidates_per_point = 8;

void pick_least(const PointSet& from, const std::vector<double>& keys, std::size_t count,
                PointSet& to) {
  std::vector<std::uint32_t> rows(keys.size());
  std::iota(rows.begin(), rows.end(), 0);
  const auto end = rows.begin() + static_cast<std::ptrdiff_t>(std::min(count, rows.size()));
  std::ranges::nth_element(rows, end, {}, [&](auto row) { return std::pair(keys[row], row); });
  std::sort(rows.begin(), end);
  append_rows(from, {rows.begin(), end}, to);
}

}  // namespace

double Scored::mean() const {
  return std::accumulate(squares.begin(), squares.end(), 0.0) / static_cast<double>(squares.size());
}

Scored score(Loss& loss, std::size_t domain, PointSet set) {
  const Residuals& residuals = loss.evaluator().residuals(domain);
  Sample sample = make_sample(residuals, std::move(set));
  const auto values = loss.evaluator().values({domain, &sample, {0, sample.size()}});
  std::vector<double> squares(sample.size());
  for (std::size_t residual = 0; residual < values.size(); ++residual) {
    const double weight = loss.weights()[residuals.conditions[residual]];
    for (std::size_t point = 0; point < squares.size(); ++point) {
      // A point at which the equation has no value would end the run, so it is never sought out.
      const double square = weight * values[residual][point] * values[residual][point];
      squares[point] += std::isfinite(square) ? square : 0;
    }
  }
  return {std::move(sample.set), std::move(squares)};
}

Scored candidates(Loss& loss, std::size_t domain, std::size_t count, double horizon) {
  const Samples& samples = loss.samples();
  return score(loss, domain,
               samples.draw(domain, count * candidates_per_point, horizon,
                            samples.next_random(domain).fork("candidates")));
}

// The candidates whose exponential clocks ring first are a sample without replacement, with chances
// in proportion to the clocks' rates (Efraimidis and Spirakis).
void pick_by_residual(const Scored& from, std::size_t count, const core::Random& random,
                      PointSet& to) {
  std::vector<double> times(from.squares.size());
  for (std::size_t point = 0; point < times.size(); ++point) {
    const double rate = std::sqrt(from.squares[point]);
    times[point] = rate > 0 ? -std::log1p(-random.uniform(point)) / rate : HUGE_VAL;
  }
  pick_least(from.set, times, count, to);
}

PointSet focused_points(Loss& loss, std::size_t domain, std::size_t count, double focus,
                        double horizon) {
  const core::Random random = loss.samples().next_random(domain);
  const auto focused = static_cast<std::size_t>(std::llround(focus * static_cast<double>(count)));
  PointSet set = loss.samples().draw(domain, count - focused, horizon, random);
  if (focused > 0) {
    pick_by_residual(candidates(loss, domain, focused, horizon), focused, random.fork("clocks"),
                     set);
  }
  return set;
}

PointSet refined_points(Loss& loss, std::size_t domain, std::size_t count) {
  PointSet set = loss.samples().training(domain).set;
  Scored fresh =
      candidates(loss, domain, std::max(count, set.points.size() / 4), loss.samples().horizon());
  std::ranges::transform(fresh.squares, fresh.squares.begin(), std::negate());
  pick_least(fresh.set, fresh.squares, count, set);
  return set;
}

PointSet retained_points(Loss& loss, std::size_t domain) {
  Samples& samples = loss.samples();
  Scored old = score(loss, domain, samples.training(domain).set);
  std::ranges::transform(old.squares, old.squares.begin(), [](double x) { return std::sqrt(x); });
  const double mean = old.mean();
  std::vector<std::uint32_t> kept;
  for (std::uint32_t row = 0; row < old.squares.size(); ++row) {
    if (old.squares[row] > mean) {
      kept.push_back(row);
    }
  }
  PointSet set = samples.draw(domain, old.squares.size() - kept.size(), samples.horizon(),
                              samples.next_random(domain));
  append_rows(old.set, kept, set);
  return set;
}

void crowd_edges(const System& system, std::size_t domain, double horizon, PointSet& set) {
  const geometry::Region& region = system.domains[domain].region;
  const bool whole = system.equations.domains[domain].on == On::interior && region.parts.empty();
  const std::size_t space = system.equations.space.size();
  std::vector<geometry::Interval> spans = system.bounds;
  if (const auto time = system.equations.time_input()) {
    spans[*time].max = std::lerp(spans[*time].min, spans[*time].max, horizon);
  }
  std::vector<std::vector<double>>& coordinates = set.points.coordinates;
  std::vector<double> moved(spans.size());
  for (std::size_t point = 0; point < set.points.size(); ++point) {
    for (std::size_t input = 0; input < spans.size(); ++input) {
      const auto [min, max] = spans[input];
      const double share = (coordinates[input][point] - min) / (max - min);
      moved[input] = region.fixed[input]
                         ? coordinates[input][point]
                         : std::lerp(min, max, (1 - std::cos(std::numbers::pi * share)) / 2);
    }
    const bool inside =
        space == 0 || (whole && system.geometry->contains(std::span(moved).first(space)));
    for (std::size_t input = inside ? 0 : space; input < spans.size(); ++input) {
      coordinates[input][point] = moved[input];
    }
  }
}

}  // namespace ansatz::problem
