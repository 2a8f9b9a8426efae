// The ellipse: an interval, an ellipse at any angle, or an ellipsoid.
#include "geometry/conic_patch.h"
#include "geometry/solid.h"

namespace ansatz::geometry {
namespace {

constexpr double degree = half_turn / 180;

// Of the first two axes, exactly along the coordinates at a multiple of a right angle.
std::array<Vector, 2> ellipse_directions(double angle) {
  Vector first{std::cos(std::fmod(angle, 360) * degree), std::sin(std::fmod(angle, 360) * degree)};
  if (std::fmod(angle, 90) == 0) {
    first = {std::round(first[0]), std::round(first[1])};
  }
  return {first, Vector{-first[1], first[0]}};
}

}  // namespace

core::Type Ellipse::type() {
  return describe_shape<Ellipse>()
      .add("center", &Ellipse::center, core::tr("Centre"), core::tr("One value per coordinate."))
      .required()
      .add("semi_axes", &Ellipse::semi_axes, core::tr("Semi-axes"),
           core::tr("Half its extent along each coordinate, before it is turned."))
      .required()
      .add("angle", &Ellipse::angle, core::tr("Angle"),
           core::tr("In a plane, the degrees by which it is turned anticlockwise. Use it to tilt "
                    "the shape, as for a vane at an angle to the flow."))
      .type("ellipse", core::tr("Ellipse"), core::tr("An ellipse or an ellipsoid."));
}

std::unique_ptr<Solid> Ellipse::compile(const Site& site) const {
  const std::optional<Vector> middle = site.point("center", center);
  const std::optional<Vector> axes = site.point("semi_axes", semi_axes);
  if (!middle || !axes ||
      !std::ranges::all_of(semi_axes, [&](double size) { return site.size("semi_axes", size); })) {
    return nullptr;
  }
  if (!std::isfinite(angle) || (angle != 0 && site.dimension() != 2)) {
    site.fault("angle", core::tr("only an ellipse in a plane can be turned, by a finite angle"));
    return nullptr;
  }
  if (site.dimension() == 1) {
    return box_solid({*middle - *axes, *middle + *axes});
  }
  const double area = half_turn * semi_axes[0] * semi_axes[1];
  if (site.dimension() == 3) {
    return convex_solid(
        {{.patch = ellipsoid_patch(*middle, *axes), .quadric = ellipsoid_surface(*middle, *axes)}},
        area * semi_axes[2] * 4 / 3);
  }
  const auto [first, second] = ellipse_directions(angle);
  const Surface surface{
      .point = *middle,
      .gauge = std::array{1 / semi_axes[0] * first, 1 / semi_axes[1] * second, Vector()}};
  const Conic rim{*middle, semi_axes[0] * first, semi_axes[1] * second};
  return convex_solid({{.patch = ellipse_patch(rim, surface), .quadric = surface}}, area);
}

bool Ellipse::fill(const Cell& room, int dimension) {
  center.clear();
  semi_axes.clear();
  angle = 0;
  return adapt(room, dimension);
}

bool Ellipse::adapt(const Cell& room, int dimension) {
  const auto kept = static_cast<int>(std::min(center.size(), semi_axes.size()));
  center.resize(dimension);
  semi_axes.resize(dimension);
  for (int axis = kept; axis < dimension; ++axis) {
    center[axis] = decimal_sum(room.min[axis], room.max[axis]) / 2;
    semi_axes[axis] = decimal_sum(room.max[axis], -room.min[axis]) / 2;
  }
  angle = dimension == 2 ? angle : 0;
  return true;
}

Vector Ellipse::rim_at(double phase) const {
  const auto [first, second] = ellipse_directions(angle);
  return Conic{Vector::of(center), semi_axes[0] * first, semi_axes[1] * second}.at(phase);
}

// The ends of the axes, then one beyond the first, which turns it.
std::vector<Handle> Ellipse::handles() const {
  const Vector middle = Vector::of(center);
  return {{rim_at(0)},
          {rim_at(half_turn / 2)},
          {rim_at(half_turn)},
          {rim_at(-half_turn / 2)},
          {.point = middle + 1.3 * (rim_at(0) - middle), .turns = true}};
}

void Ellipse::move_handle(std::size_t handle, const Vector& to) {
  const Vector spoke{decimal_sum(to[0], -center[0]), decimal_sum(to[1], -center[1])};
  if (handle == 4) {
    angle = std::round(std::atan2(spoke[1], spoke[0]) / degree) + 0.0;
    return;
  }
  double& size = semi_axes[handle % 2];
  size = std::abs(dot(spoke, ellipse_directions(angle)[handle % 2]));
  if (std::fmod(angle, 90) != 0 && size > 0) {
    // Three digits, since a snapped point has no short distance along a slanted axis.
    const double scale = std::pow(10.0, 2 - std::floor(std::log10(size)));
    size = std::round(size * scale) / scale;
  }
}

void Ellipse::translate(const Vector& step) {
  center = {decimal_sum(center[0], step[0]), decimal_sum(center[1], step[1])};
}

}  // namespace ansatz::geometry
