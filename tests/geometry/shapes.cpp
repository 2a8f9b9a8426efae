#include "geometry/shapes.h"

#include <numbers>

namespace ansatz::geometry::shapes {
namespace {

Shape random_primitive(int dimension, bool on_lattice, const core::Random& random) {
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

Shape random_tree(int dimension, bool on_lattice, const core::Random& random, int levels) {
  if (levels == 0 || (levels < 3 && random.uniform(0) < 0.6)) {
    return random_primitive(dimension, on_lattice, random.fork("primitive"));
  }
  constexpr std::array operations{"union", "difference", "union", "difference", "intersection"};
  std::vector<Shape> members;
  for (std::uint64_t index = 0; index < 2 + random.bits(1) % 2; ++index) {
    members.push_back(random_tree(dimension, on_lattice, random.fork(index), levels - 1));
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
  return random_tree(dimension, on_lattice, random, 3);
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
  const std::vector<Shape>& of = shape.as<Compound>()->of;
  const auto holds = [&](const Shape& member) { return truly_inside(member, point); };
  if (shape.type().name == "difference") {
    return holds(of[0]) && std::none_of(of.begin() + 1, of.end(), holds);
  }
  return shape.type().name == "union" ? std::ranges::any_of(of, holds)
                                      : std::ranges::all_of(of, holds);
}

}  // namespace ansatz::geometry::shapes
