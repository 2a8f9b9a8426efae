#include "run/picture.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ansatz::run {
namespace {

using PictureColumns = std::vector<std::vector<double>>;  // [input][point]
constexpr std::size_t no_source = std::numeric_limits<std::size_t>::max();

// The points to evaluate, and which of them each node of the picture shows.
struct PictureSites {
  PictureColumns coordinates;
  std::vector<double> truth;         // by point, if they are a table's
  std::vector<std::size_t> sources;  // by node; no_source where it is masked
};

double node_position(const geometry::Interval& span, int node, int resolution) {
  return std::lerp(span.min, span.max, static_cast<double>(node) / (resolution - 1));
}

// The nodes inside the shape.
PictureSites grid_sites(const problem::System& system, const PictureRequest& request,
                        std::vector<double> point) {
  const bool line = is_line(system);
  const int rows = line ? 1 : request.resolution;
  const std::size_t across = line ? 0 : request.across;
  const std::span<const double> space(point.data(), system.equations.space.size());
  PictureSites sites{.coordinates = PictureColumns(point.size())};
  for (int row = 0; row < rows; ++row) {
    if (!line) {
      point[request.up] = node_position(system.bounds[request.up], row, request.resolution);
    }
    for (int column = 0; column < request.resolution; ++column) {
      point[across] = node_position(system.bounds[across], column, request.resolution);
      if (system.geometry && !system.geometry->contains(space)) {
        sites.sources.push_back(no_source);
        continue;
      }
      sites.sources.push_back(sites.coordinates[0].size());
      for (std::size_t input = 0; input < point.size(); ++input) {
        sites.coordinates[input].push_back(point[input]);
      }
    }
  }
  return sites;
}

std::size_t add_table_row(PictureSites& sites, const problem::Reference& table, std::size_t field,
                          std::size_t row) {
  for (std::size_t input = 0; input < table.coordinates.size(); ++input) {
    sites.coordinates[input].push_back(table.coordinates[input][row]);
  }
  sites.truth.push_back(table.fields[field][row]);
  return sites.truth.size() - 1;
}

std::vector<std::size_t> all_table_rows(const problem::Reference& table) {
  std::vector<std::size_t> rows(table.coordinates[0].size());
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

// A layer has some thickness, because scattered points have no two coordinates alike.
double layer_reach(const geometry::Interval& span) {
  return 0.02 * (span.max - span.min);
}

// The rows of the table's layer nearest to the slice `at`, which is moved onto that layer.
std::vector<std::size_t> nearest_layer(const problem::System& system, const PictureRequest& request,
                                       std::vector<double>& at) {
  std::vector<std::size_t> rows = all_table_rows(*system.reference);
  for (std::size_t input = 0; input < at.size() && !rows.empty(); ++input) {
    if (is_line(system) ? input == 0 : input == request.across || input == request.up) {
      continue;
    }
    const std::vector<double>& column = system.reference->coordinates[input];
    const auto distance = [&](std::size_t row) { return std::abs(column[row] - at[input]); };
    at[input] = column[std::ranges::min(rows, {}, distance)];
    const double reach = layer_reach(system.bounds[input]);
    std::erase_if(rows, [&](std::size_t row) { return distance(row) > reach; });
  }
  return rows;
}

// A layer's rows in ascending order of the one coordinate, thinned evenly to the resolution.
PictureSites table_line_sites(const problem::System& system, const PictureRequest& request,
                              std::vector<double>& at) {
  const problem::Reference& table = *system.reference;
  std::vector<std::size_t> rows = nearest_layer(system, request, at);
  std::ranges::sort(rows, {}, [&](std::size_t row) { return table.coordinates[0][row]; });
  const std::size_t stride = (rows.size() + request.resolution - 1) / request.resolution;
  PictureSites sites{.coordinates = PictureColumns(at.size())};
  for (std::size_t index = 0; index < rows.size(); index += stride) {
    sites.sources.push_back(add_table_row(sites, table, request.field, rows[index]));
  }
  return sites;
}

// Each node inside the shape shows the nearest of the table's points, if one is within about twice
// their mean spacing. So a grid of points fills the map, and a few probes stay dots.
PictureSites table_map_sites(const problem::System& system, const PictureRequest& request,
                             std::vector<double>& at) {
  const problem::Reference& table = *system.reference;
  const std::vector<std::size_t> rows = nearest_layer(system, request, at);
  const double last = request.resolution - 1;
  const double reach = std::max(last * std::min(2 / std::sqrt(rows.size() + 1.0), 0.08), 0.75);
  const auto in_nodes = [&](std::size_t input, std::size_t row) {
    const geometry::Interval& span = system.bounds[input];
    return last * (table.coordinates[input][row] - span.min) / (span.max - span.min);
  };
  const auto node_near = [&](double place) {
    return static_cast<int>(std::clamp(place, 0.0, last));
  };

  PictureSites sites{.coordinates = PictureColumns(at.size()),
                     .sources = grid_sites(system, request, at).sources};
  std::vector<std::size_t> nearest(sites.sources.size(), no_source);
  std::vector<double> least(sites.sources.size(), reach * reach);
  for (const std::size_t row : rows) {
    const double x = in_nodes(request.across, row);
    const double y = in_nodes(request.up, row);
    for (int j = node_near(y - reach); j <= node_near(y + reach); ++j) {
      for (int i = node_near(x - reach); i <= node_near(x + reach); ++i) {
        const double squared = (i - x) * (i - x) + (j - y) * (j - y);
        const std::size_t node = j * request.resolution + i;
        if (squared < least[node]) {
          least[node] = squared;
          nearest[node] = row;
        }
      }
    }
  }

  std::vector<std::size_t> point_of_row(table.coordinates[0].size(), no_source);
  for (std::size_t node = 0; node < nearest.size(); ++node) {
    const std::size_t row = nearest[node];
    if (row == no_source || sites.sources[node] == no_source) {
      sites.sources[node] = no_source;
      continue;
    }
    if (point_of_row[row] == no_source) {
      point_of_row[row] = add_table_row(sites, table, request.field, row);
    }
    sites.sources[node] = point_of_row[row];
  }
  return sites;
}

std::vector<double> values_at_sites(const Solution& solution, const PictureRequest& request,
                                    const PictureSites& sites) {
  if (sites.coordinates[0].empty()) {
    return {};
  }
  std::vector<double> values = field_values(solution, sites.coordinates)[request.field];
  if (request.error) {
    const std::vector<double> truth =
        sites.truth.empty()
            ? problem::exact_values(solution.job->system, request.field, sites.coordinates)
            : sites.truth;
    for (std::size_t point = 0; point < values.size(); ++point) {
      values[point] = std::abs(values[point] - truth[point]);
    }
  }
  return values;
}

std::vector<double> spread_over_nodes(const std::vector<double>& values,
                                      const PictureSites& sites) {
  std::vector<double> nodes;
  nodes.reserve(sites.sources.size());
  for (const std::size_t source : sites.sources) {
    nodes.push_back(source != no_source && std::isfinite(values[source]) ? values[source] : NAN);
  }
  return nodes;
}

void measure_picture(Picture& picture, const std::vector<double>& values) {
  for (const double value : values) {
    if (!std::isfinite(value)) {
      ++picture.non_finite;
      continue;
    }
    const geometry::Interval before = picture.range.value_or(geometry::Interval{value, value});
    picture.range = {std::min(before.min, value), std::max(before.max, value)};
  }
}

}  // namespace

bool is_line(const problem::System& system) {
  return system.bounds.size() == system.equations.parameters.size() + 1;
}

Truth truth_of(const problem::System& system, std::size_t field) {
  if (system.exact[field]) {
    return Truth::formula;
  }
  return system.reference && !system.reference->fields[field].empty() ? Truth::table : Truth::none;
}

Picture picture_of(const Solution& solution, const PictureRequest& request) {
  const problem::System& system = solution.job->system;
  const Truth truth = truth_of(system, request.field);
  if (request.error && truth == Truth::none) {
    throw core::InputError(
        core::tr("the error of \"%1\" is not known; give it an exact formula or a reference table")
            .with(system.equations.fields[request.field]));
  }
  Picture picture{.at = request.at};
  for (std::size_t input = picture.at.size(); input < system.bounds.size(); ++input) {
    picture.at.push_back(std::midpoint(system.bounds[input].min, system.bounds[input].max));
  }

  const bool line = is_line(system);
  const bool on_table = request.error && truth == Truth::table;
  const PictureSites sites = !on_table ? grid_sites(system, request, picture.at)
                             : line    ? table_line_sites(system, request, picture.at)
                                       : table_map_sites(system, request, picture.at);
  const std::vector<double> values = values_at_sites(solution, request, sites);
  measure_picture(picture, values);
  if (!line) {
    picture.map = spread_over_nodes(values, sites);
    return picture;
  }

  picture.line.values = spread_over_nodes(values, sites);
  if (on_table) {
    picture.line.positions = sites.coordinates[0];
    return picture;
  }
  for (int node = 0; node < request.resolution; ++node) {
    picture.line.positions.push_back(node_position(system.bounds[0], node, request.resolution));
  }
  if (!request.error && truth == Truth::formula) {
    const auto exact = problem::exact_values(system, request.field, sites.coordinates);
    picture.truth = {picture.line.positions, spread_over_nodes(exact, sites)};
  } else if (!request.error && truth == Truth::table) {
    std::vector<double> layer = picture.at;
    const PictureSites rows = table_line_sites(system, request, layer);
    // The rows of other parameters would look like an error.
    for (std::size_t input = 1; input < layer.size(); ++input) {
      if (std::abs(layer[input] - picture.at[input]) > layer_reach(system.bounds[input])) {
        return picture;
      }
    }
    picture.truth = {rows.coordinates[0], rows.truth};
  }
  return picture;
}

}  // namespace ansatz::run
