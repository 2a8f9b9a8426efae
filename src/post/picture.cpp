#include "post/picture.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "geometry/outline.h"
#include "post/sites.h"

namespace ansatz::post {
namespace {

void widen_range(std::optional<geometry::Interval>& range, std::span<const double> values) {
  for (const double value : values) {
    if (std::isfinite(value)) {
      const geometry::Interval before = range.value_or(geometry::Interval{value, value});
      range = {std::min(before.min, value), std::max(before.max, value)};
    }
  }
}

class PictureMaker {
 public:
  PictureMaker(std::span<const run::Solution> solutions, const PictureRequest& request, int threads)
      : solutions_(solutions),
        system_(solutions.front().job->system),
        request_(request),
        threads_(threads),
        quantity_(system_, request.quantity),
        picture_{.at = request.at, .known = quantity_.truth()} {
    for (std::size_t input = picture_.at.size(); input < system_.bounds.size(); ++input) {
      picture_.at.push_back(std::midpoint(system_.bounds[input].min, system_.bounds[input].max));
    }
    if (request.showing == Showing::error && picture_.known == Truth::none) {
      throw core::InputError(
          core::tr(
              "the error of \"%1\" is not known; give it an exact formula or a reference table")
              .with(request.quantity));
    }
  }

  Picture make() {
    const Sites sites = sites_at(request_, picture_.at);
    const Sampled sampled = shown_values(sites);
    widen_range(picture_.range, sampled.values);
    picture_.non_finite =
        std::ranges::count_if(sampled.values, [](double value) { return !std::isfinite(value); });
    if (is_line(system_, request_)) {
      draw_line(sites, sampled);
    } else {
      picture_.map = grid_of(sites.at_nodes(sampled.values));
    }
    if (request_.range_over_time) {
      take_in_all_times();
    }
    if (picture_.is_map()) {
      draw_over_map();
    }
    return std::move(picture_);
  }

 private:
  struct Sampled {
    std::vector<double> values;
    std::vector<double> spread;  // empty for one solution
  };

  [[nodiscard]] bool on_table() const {
    return request_.showing == Showing::error && picture_.known == Truth::table;
  }

  [[nodiscard]] Sites sites_at(const PictureRequest& request, std::vector<double>& at) const {
    return on_table() ? table_sites(system_, request, *quantity_.field(), at)
                      : grid_sites(system_, request, at);
  }

  [[nodiscard]] Grid grid_of(std::vector<double> values) const {
    return {{system_.bounds[request_.across], system_.bounds[request_.up]},
            request_.resolution,
            std::move(values)};
  }

  [[nodiscard]] Sampled mean_of(const Quantity& quantity, const Sites& sites) const {
    Sampled sampled{quantity.values(solutions_[0], sites.points, threads_)};
    sampled.spread.resize(solutions_.size() > 1 ? sampled.values.size() : 0);
    for (std::size_t count = 2; count <= solutions_.size(); ++count) {
      const auto next = quantity.values(solutions_[count - 1], sites.points, threads_);
      for (std::size_t point = 0; point < next.size(); ++point) {
        const double away = next[point] - sampled.values[point];
        sampled.values[point] += away / static_cast<double>(count);
        sampled.spread[point] += away * (next[point] - sampled.values[point]);
      }
    }
    for (double& squares : sampled.spread) {
      squares = std::sqrt(squares / static_cast<double>(solutions_.size() - 1));
    }
    return sampled;
  }

  [[nodiscard]] Sampled shown_values(const Sites& sites) const {
    Sampled sampled = mean_of(quantity_, sites);
    if (request_.showing == Showing::spread) {
      sampled.spread.resize(sampled.values.size());
      return {sampled.spread};
    }
    if (request_.showing == Showing::error) {
      const std::vector<double> truth =
          on_table() ? sites.truth : quantity_.exact_values(solutions_[0], sites.points);
      std::ranges::transform(sampled.values, truth, sampled.values.begin(),
                             [](double value, double exact) { return std::abs(value - exact); });
      sampled.spread.clear();
    }
    return sampled;
  }

  // The line and the exact formula beside it, at evenly spaced positions.
  void fill_line(const Sites& sites, const Sampled& sampled, const geometry::Interval& span) {
    Line& line = picture_.line;
    line.values = sites.at_nodes(sampled.values);
    if (!sampled.spread.empty()) {
      line.spread = sites.at_nodes(sampled.spread);
    }
    const auto count = static_cast<int>(line.values.size());
    for (int node = 0; node < count; ++node) {
      line.positions.push_back(node_position(span, node, count));
    }
    if (request_.showing == Showing::value && picture_.known == Truth::formula) {
      picture_.truth = {line.positions,
                        sites.at_nodes(quantity_.exact_values(solutions_[0], sites.points))};
    }
  }

  void draw_line(const Sites& sites, const Sampled& sampled) {
    if (on_table()) {
      picture_.line = {sites.points.coordinates[request_.across], sites.at_nodes(sampled.values)};
      return;
    }
    fill_line(sites, sampled, system_.bounds[request_.across]);
    if (request_.showing != Showing::value || picture_.known != Truth::table) {
      return;
    }
    std::vector<double> layer = picture_.at;
    const Sites rows = table_sites(system_, request_, *quantity_.field(), layer);
    // The rows of another slice would look like an error.
    for (std::size_t input = 0; input < layer.size(); ++input) {
      if (std::abs(layer[input] - picture_.at[input]) > layer_reach(system_.bounds[input]) / 4) {
        return;
      }
    }
    picture_.truth = {rows.points.coordinates[request_.across], rows.truth};
  }

  void take_in_all_times() {
    constexpr int moments = 17;
    const std::optional<std::size_t> time = system_.equations.time_input();
    if (!time || *time == request_.across || (picture_.is_map() && *time == request_.up)) {
      return;
    }
    PictureRequest coarse = request_;
    coarse.resolution = picture_.is_map() ? 33 : 201;
    std::optional<geometry::Interval> range;
    for (int moment = 0; moment < moments; ++moment) {
      std::vector<double> at = picture_.at;
      at[*time] = node_position(system_.bounds[*time], moment, moments);
      widen_range(range, shown_values(sites_at(coarse, at)).values);
    }
    picture_.range = range ? range : picture_.range;
  }

  void draw_over_map() {
    const std::size_t space = system_.equations.space.size();
    if (space == 2 && request_.across == 0 && request_.up == 1) {
      for (const auto& loop : geometry::closed_loops(geometry::outlines(*system_.geometry))) {
        Polyline& rim = picture_.outline.emplace_back();
        for (const geometry::Vector& point : loop) {
          rim.push_back({point[0], point[1]});
        }
      }
    }
    for (const double level :
         round_levels(picture_.range.value_or(geometry::Interval()), request_.contours)) {
      picture_.contours.push_back(contour_of(picture_.map, level));
    }
    if (request_.arrows || request_.streamlines) {
      draw_vector(std::max(request_.across, request_.up) < space);
    }
    if (request_.cut && !on_table()) {
      const Cut& cut = *request_.cut;
      const Sites sites = cut_sites(system_, request_, picture_.at, 2 * request_.resolution - 1);
      fill_line(sites, shown_values(sites),
                {0, std::hypot(cut.to[0] - cut.from[0], cut.to[1] - cut.from[1])});
    }
  }

  void draw_vector(bool true_aspect) {
    constexpr int arrows_abreast = 22;
    constexpr int streamlines_abreast = 26;
    const Sites sites = grid_sites(system_, request_, picture_.at);
    std::array<Grid, 2> parts;
    Point shape{1, 1};
    for (std::size_t axis = 0; axis < 2; ++axis) {
      try {
        const Quantity component(system_, request_.vector.at(axis));
        parts.at(axis) = grid_of(sites.at_nodes(mean_of(component, sites).values));
      } catch (const core::InputError& error) {
        throw core::InputError({"vector", core::tr("vector, component %1").with(axis + 1)},
                               error.diagnostics().front().message);
      }
      const geometry::Interval& span = picture_.map.spans.at(axis);
      shape.at(axis) = true_aspect ? span.max - span.min : 1;
    }
    if (request_.arrows) {
      picture_.arrows = arrows_of(parts[0], parts[1], shape, arrows_abreast);
    }
    if (request_.streamlines) {
      picture_.streamlines = streamlines_of(parts[0], parts[1], shape, streamlines_abreast);
    }
  }

  std::span<const run::Solution> solutions_;
  const problem::System& system_;
  const PictureRequest& request_;
  int threads_;
  Quantity quantity_;
  Picture picture_;
};

}  // namespace

Picture picture_of(std::span<const run::Solution> solutions, const PictureRequest& request,
                   int threads) {
  return PictureMaker(solutions, request, threads).make();
}

}  // namespace ansatz::post
