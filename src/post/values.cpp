#include "post/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "post/sites.h"

namespace ansatz::post {
namespace {

std::vector<double> held_inputs(const problem::System& system, const PictureRequest& request) {
  std::vector<double> at = request.at;
  for (std::size_t input = at.size(); input < system.bounds.size(); ++input) {
    at.push_back(std::midpoint(system.bounds[input].min, system.bounds[input].max));
  }
  return at;
}

core::Named<std::vector<double>> point_columns(const run::Solution& solution,
                                               const PictureRequest& request,
                                               const geometry::Points& points, int threads) {
  if (points.size() == 0) {
    throw core::InputError(core::tr("nothing of the shape lies in this slice"));
  }
  const problem::System& system = solution.job->system;
  core::Named<std::vector<double>> columns;
  auto fields = run::field_values(solution, points.coordinates, threads);
  for (std::size_t field = 0; field < fields.size(); ++field) {
    columns.emplace_back(system.equations.fields[field], std::move(fields[field]));
  }
  const Quantity quantity(system, request.quantity);
  std::vector<double> values = quantity.values(solution, points, threads);
  if (!quantity.field()) {
    columns.emplace_back(request.quantity, values);
  }
  if (quantity.truth() == Truth::formula) {
    std::ranges::transform(values, quantity.exact_values(solution, points), values.begin(),
                           std::minus());
    columns.emplace_back("error of " + request.quantity, values);
  }
  return columns;
}

// The nodes of a line, a rectangle or a box, with the first axis running fastest.
struct Lattice {
  std::vector<std::size_t> axes;  // inputs
  int size = 0;
  Sites sites;
};

Lattice lattice_of(const problem::System& system, const PictureRequest& request) {
  constexpr int most_nodes_of_solid = 81;
  std::vector<double> at = held_inputs(system, request);
  if (system.equations.space.size() < 3) {
    Lattice flat{{request.across, request.up}, request.resolution, grid_sites(system, request, at)};
    flat.axes.resize(is_line(system, request) ? 1 : 2);
    return flat;
  }
  Lattice solid{{0, 1, 2}, std::min(request.resolution, most_nodes_of_solid)};
  for (int node = 0; node < solid.size * solid.size * solid.size; ++node) {
    for (int axis = 0, rest = node; axis < 3; ++axis, rest /= solid.size) {
      at[axis] = node_position(system.bounds[axis], rest % solid.size, solid.size);
    }
    solid.sites.add_node(system, at);
  }
  return solid;
}

// The points of each cell, in VTK's order for a line, a quad and a hexahedron.
std::vector<std::int64_t> cell_corners(const Lattice& lattice) {
  const int size = lattice.size;
  const std::array offsets{0, 1, size + 1, size};
  const std::size_t corners = std::size_t{1} << lattice.axes.size();
  std::vector<std::int64_t> all;
  for (int node = 0; node < std::ssize(lattice.sites.sources); ++node) {
    if (node % size == size - 1 || node / size % size == size - 1 ||
        node / size / size == size - 1) {
      continue;
    }
    const std::size_t before = all.size();
    for (std::size_t corner = 0; corner < corners; ++corner) {
      const std::size_t source =
          lattice.sites.sources[node + offsets.at(corner % 4) + corner / 4 * size * size];
      if (source == no_source) {
        all.resize(before);
        break;
      }
      all.push_back(static_cast<std::int64_t>(source));
    }
  }
  return all;
}

// [point][component], with zeros up to three components.
std::vector<double> triples(const std::vector<std::vector<double>>& components) {
  std::vector<double> all(3 * components[0].size());
  for (std::size_t component = 0; component < components.size(); ++component) {
    for (std::size_t point = 0; point < components[0].size(); ++point) {
      all[3 * point + component] = components[component][point];
    }
  }
  return all;
}

// The arrays of a VTK XML file, as raw bytes after its markup.
class AppendedArrays {
 public:
  template <class Number>
  std::string tag(std::string_view type, std::string_view name, const std::vector<Number>& values,
                  int components = 1) {
    std::string escaped;
    for (const char letter : name) {
      const bool special = std::string_view("<>&\"").find(letter) != std::string_view::npos;
      escaped += special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string{letter};
    }
    std::string text = fmt::format(
        R"(<DataArray type="{}" Name="{}" NumberOfComponents="{}" format="appended" offset="{}"/>)",
        type, escaped, components, bytes.size());
    const std::uint64_t size = values.size() * sizeof(Number);
    bytes.append(reinterpret_cast<const char*>(&size), sizeof size);
    bytes.append(reinterpret_cast<const char*>(values.data()), size);
    return text + "\n";
  }

  std::string bytes;
};

}  // namespace

io::Table picture_table(const run::Solution& solution, const PictureRequest& request, bool cut) {
  const problem::System& system = solution.job->system;
  const std::vector<double> at = held_inputs(system, request);
  const Sites sites = cut ? cut_sites(system, request, at, 2 * request.resolution - 1)
                          : grid_sites(system, request, at);
  io::Table table{.names = system.equations.inputs(), .columns = sites.points.coordinates};
  for (auto& [name, values] : point_columns(solution, request, sites.points, 1)) {
    table.names.push_back(name);
    table.columns.push_back(std::move(values));
  }
  return table;
}

std::string vtk_file(const run::Solution& solution, const PictureRequest& request, int threads) {
  const problem::System& system = solution.job->system;
  const Lattice lattice = lattice_of(system, request);
  const geometry::Points& points = lattice.sites.points;
  AppendedArrays arrays;

  std::string data;
  for (const auto& [name, values] : point_columns(solution, request, points, threads)) {
    data += arrays.tag("Float64", name, values);
  }
  if ((request.arrows || request.streamlines) && lattice.axes.size() == 2) {
    const auto component = [&](std::size_t axis) {
      return Quantity(system, request.vector.at(axis)).values(solution, points, threads);
    };
    data += arrays.tag("Float64", fmt::format("({})", fmt::join(request.vector, ", ")),
                       triples({component(0), component(1)}), 3);
  }

  std::vector<std::vector<double>> places(lattice.axes.size());
  std::ranges::transform(lattice.axes, places.begin(),
                         [&](std::size_t input) { return points.coordinates[input]; });
  const std::string positions = arrays.tag("Float64", "Points", triples(places), 3);

  constexpr std::array<std::uint8_t, 3> vtk_types{3, 9, 12};
  const std::vector<std::int64_t> corners = cell_corners(lattice);
  std::vector<std::int64_t> ends(corners.size() >> lattice.axes.size());
  for (std::size_t cell = 0; cell < ends.size(); ++cell) {
    ends[cell] = static_cast<std::int64_t>((cell + 1) << lattice.axes.size());
  }
  std::string cells = arrays.tag("Int64", "connectivity", corners);
  cells += arrays.tag("Int64", "offsets", ends);
  cells +=
      arrays.tag("UInt8", "types", std::vector(ends.size(), vtk_types.at(lattice.axes.size() - 1)));

  return fmt::format(R"(<?xml version="1.0"?>
<VTKFile type="UnstructuredGrid" version="1.0" byte_order="{}" header_type="UInt64">
<UnstructuredGrid>
<Piece NumberOfPoints="{}" NumberOfCells="{}">
<PointData>
{}</PointData>
<Points>
{}</Points>
<Cells>
{}</Cells>
</Piece>
</UnstructuredGrid>
<AppendedData encoding="raw">
_{}
</AppendedData>
</VTKFile>
)",
                     std::endian::native == std::endian::little ? "LittleEndian" : "BigEndian",
                     points.size(), ends.size(), data, positions, cells, arrays.bytes);
}

}  // namespace ansatz::post
