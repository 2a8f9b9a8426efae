// The polygon: a plane shape whose straight edges do not cross.
#include "geometry/shape_files.h"
#include "geometry/solid.h"

namespace ansatz::geometry {
namespace {

// Positive if `point` lies to the left of the line from `from` to `to`.
double turn(const Vector& from, const Vector& to, const Vector& point) {
  return (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);
}

struct Edge {
  std::size_t number = 0;  // of the vertex at which it starts, from 1
  Vector from;
  Vector to;
  Cell bounds;
  Vector normal;  // outward
};

// A vertex given twice in a row, as when the first is repeated at the end, starts no edge.
std::vector<Edge> edges_of(const std::vector<Vector>& corners) {
  double area = 0;
  for (std::size_t index = 1; index + 1 < corners.size(); ++index) {
    area += turn(corners[0], corners[index], corners[index + 1]);
  }
  std::vector<Edge> edges;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Vector& from = corners[index];
    const Vector& to = corners[(index + 1) % corners.size()];
    const Vector along = to - from;
    const double size = std::copysign(length(along), area);
    if (std::abs(size) > 1e-15 * length(from)) {
      edges.push_back({index + 1, from, to, hull(from, to), {along[1] / size, -along[0] / size}});
    }
  }
  return edges;
}

bool straddles(const Edge& edge, const Edge& line) {
  const double start = turn(line.from, line.to, edge.from);
  const double end = turn(line.from, line.to, edge.to);
  return std::min(start, end) <= 0 && std::max(start, end) >= 0;
}

// Neighbours share a vertex, so they meet only by doubling back.
bool edges_meet(const Edge& a, const Edge& b, bool neighbours) {
  if (neighbours) {
    return dot(a.normal, b.normal) < 0 && std::abs(turn({}, a.normal, b.normal)) < 1e-12;
  }
  return touches(a.bounds, b.bounds, 0) && straddles(a, b) && straddles(b, a);
}

// Sweeps from left to right, so that only edges that share some x are compared.
std::optional<std::pair<std::size_t, std::size_t>> first_crossing(const std::vector<Edge>& edges) {
  std::vector<const Edge*> sorted;
  sorted.reserve(edges.size());
  for (const Edge& edge : edges) {
    sorted.push_back(&edge);
  }
  std::ranges::stable_sort(sorted, {}, [](const Edge* edge) { return edge->bounds.min[0]; });
  for (auto a = sorted.begin(); a != sorted.end(); ++a) {
    for (auto b = a + 1; b != sorted.end() && (*b)->bounds.min[0] <= (*a)->bounds.max[0]; ++b) {
      const auto apart = static_cast<std::size_t>(std::abs(*a - *b));
      if (edges_meet(**a, **b, apart == 1 || apart == edges.size() - 1)) {
        return std::minmax((*a)->number, (*b)->number);
      }
    }
  }
  return std::nullopt;
}

class PolygonSolid final : public Solid {
 public:
  explicit PolygonSolid(std::vector<Edge> edges)
      : edges_(std::move(edges)),
        bounds_(edges_[0].bounds),
        bands_(std::min<std::size_t>(edges_.size() / 2, 512)) {
    for (const Edge& edge : edges_) {
      bounds_ = hull(bounds_, edge.bounds);
    }
    for (const Edge& edge : edges_) {
      for (int band = band_at(edge.bounds.min[1]); band <= band_at(edge.bounds.max[1]); ++band) {
        bands_[band].push_back(&edge);
      }
    }
  }

  [[nodiscard]] Cell bounds() const override { return bounds_; }

  [[nodiscard]] double measure() const override {
    double area = 0;
    for (const Edge& edge : edges_) {
      area += turn(edges_[0].from, edge.from, edge.to);
    }
    return std::abs(area) / 2;
  }

  [[nodiscard]] Side relate(const Cell& cell, double tolerance) const override {
    if (!touches(cell, bounds_, tolerance)) {
      return Side::outside;
    }
    const Vector center = cell.center();
    const int last_band = band_at(cell.max[1] + tolerance);
    for (int band = band_at(cell.min[1] - tolerance); band <= last_band; ++band) {
      for (const Edge* edge : bands_[band]) {
        const double reach = std::abs(edge->normal[0]) * cell.extent(0) / 2 +
                             std::abs(edge->normal[1]) * cell.extent(1) / 2 + tolerance;
        if (std::abs(dot(edge->normal, center - edge->from)) <= reach &&
            touches(cell, edge->bounds, tolerance)) {
          return Side::border;
        }
      }
    }
    return encloses(center) ? Side::inside : Side::outside;
  }

  [[nodiscard]] std::vector<Face> faces(std::span<const std::string> /*space*/) const override {
    std::vector<Face> faces;
    for (const Edge& edge : edges_) {
      const Vector along{-edge.normal[1], edge.normal[0]};
      faces.push_back({"edge" + std::to_string(edge.number),
                       segment_patch(edge.from, edge.to, edge.normal),
                       {{edge.from, edge.normal}, {edge.from, along}, {edge.to, along}}});
    }
    return faces;
  }

 private:
  [[nodiscard]] int band_at(double height) const {
    const auto count = static_cast<double>(bands_.size());
    const double position = count * (height - bounds_.min[1]) / bounds_.extent(1);
    return static_cast<int>(std::clamp(position, 0.0, count - 1));
  }

  // Counts the edges to the right. A vertex at the point's height counts as below it, so the two
  // edges that meet there are never both counted unless the boundary turns back.
  [[nodiscard]] bool encloses(const Vector& point) const {
    bool inside = false;
    for (const Edge* edge : bands_[band_at(point[1])]) {
      const bool rises = edge->to[1] > point[1];
      if (rises != (edge->from[1] > point[1]) && rises == (turn(edge->from, edge->to, point) > 0)) {
        inside = !inside;
      }
    }
    return inside;
  }

  std::vector<Edge> edges_;
  Cell bounds_;
  // The edges that reach into each of some level bands of equal height.
  std::vector<std::vector<const Edge*>> bands_;
};

}  // namespace

core::Type Polygon::type() {
  return describe_shape<Polygon>()
      .add("vertices", &Polygon::vertices, core::tr("Vertices"),
           core::tr("The corners in order, either way round. Edge 1 starts at the first."))
      .add("file", &Polygon::file, core::tr("File"),
           core::tr("A table of the vertices, one in each row, instead of the list. Use it for an "
                    "outline with many corners, such as an aerofoil."))
      .type("polygon", core::tr("Polygon"), core::tr("A plane shape with straight edges."));
}

std::unique_ptr<Solid> Polygon::compile(const Site& site) const {
  if (site.dimension() != 2) {
    site.fault("", core::tr("a polygon needs two coordinates, but there are %1; use a box or ball")
                       .with(site.dimension()));
    return nullptr;
  }
  if (file.empty()) {
    const std::optional<std::vector<Vector>> corners = site.points("vertices", vertices);
    return corners ? polygon_solid(*corners, site, "vertices") : nullptr;
  }
  if (!vertices.empty()) {
    site.fault("file", core::tr("a polygon takes vertices or a file, not both; clear one of them"));
    return nullptr;
  }
  try {
    const auto corners = site.points("file", read_vertices(site.folder / file, site.space));
    return corners ? polygon_solid(*corners, site, "file") : nullptr;
  } catch (const core::InputError& error) {
    site.fault("file", error);
    return nullptr;
  }
}

std::unique_ptr<Solid> polygon_solid(const std::vector<Vector>& corners, const Site& site,
                                     std::string_view key) {
  if (corners.size() > max_faces) {
    site.fault(key, core::tr("a polygon may have %1 vertices, but this has %2; simplify it")
                        .with(max_faces, corners.size()));
    return nullptr;
  }
  std::vector<Edge> edges = edges_of(corners);
  if (edges.size() < 3) {
    site.fault(key, core::tr("a polygon needs at least three different vertices"));
    return nullptr;
  }
  if (const auto crossing = first_crossing(edges)) {
    site.fault(key,
               core::tr("edges %1 and %2 cross or touch; list the vertices in order around the "
                        "polygon, and make holes with a difference")
                   .with(crossing->first, crossing->second));
    return nullptr;
  }
  return std::make_unique<PolygonSolid>(std::move(edges));
}

bool Polygon::fill(const Cell& room, int dimension) {
  file.clear();
  vertices = {{room.min[0], room.min[1]},
              {room.max[0], room.min[1]},
              {decimal_sum(room.min[0], room.max[0]) / 2, room.max[1]}};
  return dimension == 2;
}

bool Polygon::adapt(const Cell& /*room*/, int dimension) {
  return dimension == 2;
}

// The vertices, then the middle of each edge.
std::vector<Handle> Polygon::handles() const {
  const std::size_t count = vertices.size();
  std::vector<Handle> handles(2 * count);
  for (std::size_t index = 0; index < count; ++index) {
    const Vector vertex = Vector::of(vertices[index]);
    handles[index] = {vertex};
    handles[count + index] = {0.5 * (vertex + Vector::of(vertices[(index + 1) % count])), true};
  }
  return handles;
}

void Polygon::move_handle(std::size_t handle, const Vector& to) {
  if (handle < vertices.size()) {
    vertices[handle] = {to[0], to[1]};
  } else {
    const auto next = static_cast<std::ptrdiff_t>(handle - vertices.size() + 1);
    vertices.insert(vertices.begin() + next, {to[0], to[1]});
  }
}

void Polygon::translate(const Vector& step) {
  for (std::vector<double>& vertex : vertices) {
    vertex = {decimal_sum(vertex[0], step[0]), decimal_sum(vertex[1], step[1])};
  }
}

}  // namespace ansatz::geometry
