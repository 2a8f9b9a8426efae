#include "post/sites.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ansatz::post {
namespace {

std::size_t add_table_row(Sites& sites, const problem::Reference& table, std::size_t field,
                          std::size_t row) {
  for (std::size_t input = 0; input < table.coordinates.size(); ++input) {
    sites.points.coordinates[input].push_back(table.coordinates[input][row]);
  }
  sites.truth.push_back(table.fields[field][row]);
  return sites.truth.size() - 1;
}

std::vector<std::size_t> all_table_rows(const problem::Reference& table) {
  std::vector<std::size_t> rows(table.coordinates[0].size());
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

// The rows of the table's layer nearest to the slice `at`, which is moved onto that layer.
std::vector<std::size_t> nearest_layer(const problem::System& system, const PictureRequest& request,
                                       std::vector<double>& at) {
  std::vector<std::size_t> rows = all_table_rows(*system.reference);
  for (std::size_t input = 0; input < at.size() && !rows.empty(); ++input) {
    if (input == request.across || (input == request.up && !is_line(system, request))) {
      continue;
    }
    const std::vector<double>& column = system.reference->coordinates[input];
    const auto distance = [&](std::size_t row) { return std::abs(column[row] - at[input]); };
    at[input] = column[std::ranges::min(rows, {}, distance)];
    // A table on a grid has layers of no thickness, which its neighbours would only blur.
    constexpr std::ptrdiff_t fewest_in_layer = 8;
    const auto in_layer =
        std::ranges::count_if(rows, [&](std::size_t row) { return distance(row) == 0; });
    const double reach = in_layer >= fewest_in_layer ? 0 : layer_reach(system.bounds[input]);
    std::erase_if(rows, [&](std::size_t row) { return distance(row) > reach; });
  }
  return rows;
}

// A layer's rows in ascending order of the line's input, thinned evenly to the resolution.
Sites table_line_sites(const problem::System& system, const PictureRequest& request,
                       std::size_t field, std::vector<double>& at) {
  const problem::Reference& table = *system.reference;
  std::vector<std::size_t> rows = nearest_layer(system, request, at);
  std::ranges::sort(rows, {},
                    [&](std::size_t row) { return table.coordinates[request.across][row]; });
  const std::size_t stride = (rows.size() + request.resolution - 1) / request.resolution;
  Sites sites{.points{.coordinates = std::vector<std::vector<double>>(at.size())}};
  for (std::size_t index = 0; index < rows.size(); index += stride) {
    sites.sources.push_back(add_table_row(sites, table, field, rows[index]));
  }
  return sites;
}

// Each node inside the shape shows the nearest of the table's points, if one is within about twice
// their mean spacing. So a grid of points fills the map, and a few probes stay dots.
Sites table_map_sites(const problem::System& system, const PictureRequest& request,
                      std::size_t field, std::vector<double>& at) {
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

  Sites sites{.points{.coordinates = std::vector<std::vector<double>>(at.size())},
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
      point_of_row[row] = add_table_row(sites, table, field, row);
    }
    sites.sources[node] = point_of_row[row];
  }
  return sites;
}

}  // namespace

void Sites::add_node(const problem::System& system, std::span<const double> point) {
  points.coordinates.resize(point.size());
  if (system.geometry && !system.geometry->contains(point.first(system.equations.space.size()))) {
    sources.push_back(no_source);
    return;
  }
  sources.push_back(points.size());
  for (std::size_t input = 0; input < point.size(); ++input) {
    points.coordinates[input].push_back(point[input]);
  }
}

std::vector<double> Sites::at_nodes(const std::vector<double>& values) const {
  std::vector<double> nodes;
  nodes.reserve(sources.size());
  for (const std::size_t source : sources) {
    nodes.push_back(source != no_source && std::isfinite(values[source]) ? values[source] : NAN);
  }
  return nodes;
}

bool is_line(const problem::System& system, const PictureRequest& request) {
  return system.bounds.size() == 1 || request.across == request.up;
}

double node_position(const geometry::Interval& span, int node, int resolution) {
  return std::lerp(span.min, span.max, static_cast<double>(node) / (resolution - 1));
}

double layer_reach(const geometry::Interval& span) {
  return 0.02 * (span.max - span.min);
}

Sites grid_sites(const problem::System& system, const PictureRequest& request,
                 std::vector<double> point) {
  const bool line = is_line(system, request);
  const int size = request.resolution;
  Sites sites;
  for (int row = 0; row < (line ? 1 : size); ++row) {
    if (!line) {
      point[request.up] = node_position(system.bounds[request.up], row, size);
    }
    for (int column = 0; column < size; ++column) {
      point[request.across] = node_position(system.bounds[request.across], column, size);
      sites.add_node(system, point);
    }
  }
  return sites;
}

Sites cut_sites(const problem::System& system, const PictureRequest& request,
                std::vector<double> point, int count) {
  const Cut& cut = request.cut.value();
  Sites sites;
  for (int node = 0; node < count; ++node) {
    point[request.across] = node_position({cut.from[0], cut.to[0]}, node, count);
    point[request.up] = node_position({cut.from[1], cut.to[1]}, node, count);
    sites.add_node(system, point);
  }
  return sites;
}

Sites table_sites(const problem::System& system, const PictureRequest& request, std::size_t field,
                  std::vector<double>& at) {
  return is_line(system, request) ? table_line_sites(system, request, field, at)
                                  : table_map_sites(system, request, field, at);
}

}  // namespace ansatz::post
