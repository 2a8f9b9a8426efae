#include "geometry/shapes.h"

#include <complex>
#include <numbers>

namespace ansatz::geometry::shapes {
namespace {

Shape random_primitive(int dimension, bool on_lattice, bool varied, const core::Random& random) {
  std::uint64_t position = 0;
  const auto between = [&](double low, double high) {
    const double value = std::lerp(low, high, random.uniform(position++));
    return on_lattice ? std::round(2 * value) / 2 : value;
  };
  Numbers low;
  Numbers high;
  for (int axis = 0; axis < dimension; ++axis) {
    low.push_back(between(-1, 0.5));
    high.push_back(low.back() + between(0.5, 2));
  }
  const double kind = random.uniform(position++);
  const double novelty = varied ? random.uniform(position++) : 1;
  if (novelty < 0.3) {
    Numbers semi_axes(dimension);
    std::ranges::generate(semi_axes, [&] { return between(0.4, 1.5); });
    return ellipse("", low, semi_axes, dimension == 2 ? 90 * between(-1, 1) : 0);
  }
  if (novelty < 0.55) {
    std::vector<Numbers> vertices(dimension + 1, low);
    for (int axis = 0; axis < dimension; ++axis) {
      vertices[axis][axis] = high[axis] + 0.5;
    }
    return simplex("", vertices);
  }
  if (novelty < 0.8 && dimension == 3) {
    return cylinder("", low, kind < 0.5 ? high : Numbers{low[0], high[1], low[2]}, between(0.4, 1));
  }
  if (kind < 0.3) {
    return ball("", low, between(0.5, 1.2));
  }
  if (kind < 0.6 && dimension == 2) {
    const double dent = low[0] + (high[0] - low[0]) / 2;
    return polygon(
        "", {low, {high[0], low[1]}, {dent, (low[1] + high[1]) / 2}, high, {low[0], high[1]}});
  }
  return box("", low, high);
}

Shape random_tree(int dimension, bool on_lattice, bool varied, const core::Random& random,
                  int levels) {
  if (levels == 0 || (levels < (varied ? 2 : 3) && random.uniform(0) < 0.6)) {
    return random_primitive(dimension, on_lattice, varied, random.fork("primitive"));
  }
  constexpr std::array operations{"union", "difference", "union", "difference", "intersection"};
  std::vector<Shape> members;
  for (std::uint64_t index = 0; index < 2 + random.bits(1) % 2; ++index) {
    members.push_back(random_tree(dimension, on_lattice, varied, random.fork(index), levels - 1));
  }
  return combined(operations.at(random.bits(2) % operations.size()), members);
}

// By the angle that the edges sweep.
bool winds_around(const Polygon& outline, const Vector& point) {
  double angle = 0;
  Vector from = Vector::of(outline.vertices.back()) - point;
  for (const Numbers& vertex : outline.vertices) {
    const Vector to = Vector::of(vertex) - point;
    angle += std::atan2(from[0] * to[1] - from[1] * to[0], dot(from, to));
    from = to;
  }
  return std::abs(angle) > std::numbers::pi;
}

bool within_ellipse(const Ellipse& oval, const Vector& point) {
  const Vector offset = point - Vector::of(oval.center);
  const std::complex<double> turned =
      std::complex(offset[0], offset[1]) * std::polar(1.0, -oval.angle * std::numbers::pi / 180);
  const Vector upright{turned.real(), turned.imag(), offset[2]};
  double sum = 0;
  for (int axis = 0; axis < std::ssize(oval.center); ++axis) {
    sum += std::pow(upright[axis] / oval.semi_axes[axis], 2);
  }
  return sum < 1;
}

// By the signs of the barycentric coordinates.
bool within_simplex(const Simplex& figure, const Vector& point) {
  const auto volume = [&](std::size_t replaced) {
    const auto vertex = [&](std::size_t index) {
      return index == replaced ? point : Vector::of(figure.vertices[index]);
    };
    std::array edges{Vector::unit(0), Vector::unit(1), Vector::unit(2)};
    for (std::size_t index = 1; index < figure.vertices.size(); ++index) {
      edges[index - 1] = vertex(index) - vertex(0);
    }
    return dot(cross(edges[0], edges[1]), edges[2]);
  };
  bool inside = true;
  for (std::size_t index = 0; index < figure.vertices.size(); ++index) {
    inside = inside && volume(index) * volume(figure.vertices.size()) > 0;
  }
  return inside;
}

bool within_cylinder(const Cylinder& rod, const Vector& point) {
  const Vector axis = Vector::of(rod.top) - Vector::of(rod.bottom);
  const Vector offset = point - Vector::of(rod.bottom);
  const double share = dot(offset, axis) / dot(axis, axis);
  return share > 0 && share < 1 && length(offset - share * axis) < rod.radius;
}

}  // namespace

Shape box(std::string name, Numbers min, Numbers max) {
  Shape shape("box");
  shape->name = std::move(name);
  shape.as<Box>()->min = std::move(min);
  shape.as<Box>()->max = std::move(max);
  return shape;
}

Shape ball(std::string name, Numbers center, double radius) {
  Shape shape("ball");
  shape->name = std::move(name);
  shape.as<Ball>()->center = std::move(center);
  shape.as<Ball>()->radius = radius;
  return shape;
}

Shape polygon(std::string name, std::vector<Numbers> vertices) {
  Shape shape("polygon");
  shape->name = std::move(name);
  shape.as<Polygon>()->vertices = std::move(vertices);
  return shape;
}

Shape ellipse(std::string name, Numbers center, Numbers semi_axes, double angle) {
  Shape shape("ellipse");
  shape->name = std::move(name);
  shape.as<Ellipse>()->center = std::move(center);
  shape.as<Ellipse>()->semi_axes = std::move(semi_axes);
  shape.as<Ellipse>()->angle = angle;
  return shape;
}

Shape simplex(std::string name, std::vector<Numbers> vertices) {
  Shape shape("simplex");
  shape->name = std::move(name);
  shape.as<Simplex>()->vertices = std::move(vertices);
  return shape;
}

Shape cylinder(std::string name, Numbers bottom, Numbers top, double radius) {
  Shape shape("cylinder");
  shape->name = std::move(name);
  shape.as<Cylinder>()->bottom = std::move(bottom);
  shape.as<Cylinder>()->top = std::move(top);
  shape.as<Cylinder>()->radius = radius;
  return shape;
}

Shape from_file(const char* type, const std::filesystem::path& file) {
  Shape shape(type);
  shape->name = type;
  *shape.as<Primitive>()->file_name() = file.string();
  return shape;
}

Shape combined(const char* operation, std::vector<Shape> of) {
  Shape shape(operation);
  shape.as<Compound>()->of = std::move(of);
  return shape;
}

Shape plate_with_holes() {
  return combined("difference",
                  {box("plate", {-0.5, -0.5}, {0.5, 0.5}), ball("hole1", {0.3, 0.3}, 0.1),
                   ball("hole2", {-0.3, 0.3}, 0.1), ball("hole3", {0.3, -0.3}, 0.1),
                   ball("hole4", {-0.3, -0.3}, 0.1)});
}

Shape random_shape(int dimension, bool on_lattice, const core::Random& random) {
  return random_tree(dimension, on_lattice, false, random, 3);
}

Shape varied_shape(int dimension, bool on_lattice, const core::Random& random) {
  return random_tree(dimension, on_lattice, true, random, 2);
}

std::shared_ptr<const Geometry> compiled(const Shape& shape, int dimension) {
  const Names space{"x", "y", "z", "w"};
  core::Diagnostics diagnostics;
  auto geometry = Geometry::compile(shape, std::span(space).first(dimension), "shape", diagnostics);
  if (geometry == nullptr) {
    throw core::InputError(diagnostics);
  }
  return geometry;
}

Region interior(const Shape& shape, int dimension, Names parts) {
  return {.geometry = compiled(shape, dimension), .parts = std::move(parts)};
}

Region boundary(const Shape& shape, int dimension, Names parts) {
  return {.geometry = compiled(shape, dimension), .boundary = true, .parts = std::move(parts)};
}

const Names& sampler_names() {
  static const Names names{"grid", "random", "latin_hypercube", "sobol", "halton", "chebyshev"};
  return names;
}

Points drawn(const Region& region, const std::string& sampler, int count, int seed) {
  Sampler chosen(sampler);
  chosen->points = count;
  return sample(region, chosen, core::Random(seed));
}

Region slice_of(Region region, std::vector<std::optional<double>> fixed) {
  region.fixed = std::move(fixed);
  return region;
}

Vector row_of(const std::vector<Numbers>& columns, std::size_t row, int dimension) {
  Vector vector;
  for (int axis = 0; axis < dimension; ++axis) {
    vector[axis] = columns.at(axis).at(row);
  }
  return vector;
}

int count_below(const Numbers& column, double level) {
  return static_cast<int>(std::ranges::count_if(column, [&](double x) { return x < level; }));
}

bool truly_inside(const Shape& shape, const Vector& point) {
  if (const auto* cuboid = shape.as<Box>()) {
    bool inside = true;
    for (int axis = 0; axis < std::ssize(cuboid->min); ++axis) {
      inside = inside && cuboid->min[axis] < point[axis] && point[axis] < cuboid->max[axis];
    }
    return inside;
  }
  if (const auto* sphere = shape.as<Ball>()) {
    return length(point - Vector::of(sphere->center)) < sphere->radius;
  }
  if (const auto* outline = shape.as<Polygon>()) {
    return winds_around(*outline, point);
  }
  if (const auto* oval = shape.as<Ellipse>()) {
    return within_ellipse(*oval, point);
  }
  if (const auto* figure = shape.as<Simplex>()) {
    return within_simplex(*figure, point);
  }
  if (const auto* rod = shape.as<Cylinder>()) {
    return within_cylinder(*rod, point);
  }
  const std::vector<Shape>& of = shape.as<Compound>()->of;
  const auto holds = [&](const Shape& member) { return truly_inside(member, point); };
  if (shape.type().name == "difference") {
    return holds(of[0]) && std::none_of(of.begin() + 1, of.end(), holds);
  }
  return shape.type().name == "union" ? std::ranges::any_of(of, holds)
                                      : std::ranges::all_of(of, holds);
}

}  // namespace ansatz::geometry::shapes
