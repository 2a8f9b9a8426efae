// The box: an interval, a rectangle or a cuboid.
#include "geometry/solid.h"

namespace ansatz::geometry {
namespace {

class BoxSolid final : public Solid {
 public:
  explicit BoxSolid(const Cell& cell) : cell_(cell), dimension_(cell.dimension()) {}

  [[nodiscard]] Cell bounds() const override { return cell_; }
  [[nodiscard]] double measure() const override { return cell_.measure(); }

  // A cell with some thickness that only touches a face lies to one side of it, so cells that are
  // split along the faces are all decided.
  [[nodiscard]] Side relate(const Cell& cell, double tolerance) const override {
    Side side = Side::inside;
    for (int axis = 0; axis < dimension_; ++axis) {
      const double margin = cell.extent(axis) > 2 * tolerance ? -tolerance : tolerance;
      if (cell.max[axis] < cell_.min[axis] - margin || cell.min[axis] > cell_.max[axis] + margin) {
        return Side::outside;
      }
      if (cell.min[axis] < cell_.min[axis] + margin || cell.max[axis] > cell_.max[axis] - margin) {
        side = Side::border;
      }
    }
    return side;
  }

  [[nodiscard]] std::vector<Face> faces(std::span<const std::string> space) const override {
    std::vector<Face> faces;
    for (int axis = 0; axis < dimension_; ++axis) {
      for (const bool upper : {false, true}) {
        Cell side = cell_;
        side.min[axis] = upper ? cell_.max[axis] : cell_.min[axis];
        side.max[axis] = side.min[axis];
        const Vector normal = (upper ? 1 : -1) * Vector::unit(axis);
        faces.push_back({space[axis] + (upper ? "_max" : "_min"),
                         cell_patch(side, normal),
                         {{side.min, normal}}});
      }
    }
    return faces;
  }

 private:
  Cell cell_;
  int dimension_;
};

// Per handle and axis: -1 at the box's min, 1 at its max, 0 half way.
constexpr std::array<std::array<int, 2>, 8> box_handles{
    {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

}  // namespace

std::unique_ptr<Solid> box_solid(const Cell& cell) {
  return std::make_unique<BoxSolid>(cell);
}

core::Type Box::type() {
  return describe_shape<Box>()
      .add("min", &Box::min, core::tr("From"), core::tr("The least value of each coordinate."))
      .required()
      .add("max", &Box::max, core::tr("To"), core::tr("The greatest value of each coordinate."))
      .required()
      .type("box", core::tr("Box"), core::tr("An interval, a rectangle or a cuboid."));
}

std::unique_ptr<Solid> Box::compile(const Site& site) const {
  const std::optional<Vector> low = site.point("min", min);
  const std::optional<Vector> high = site.point("max", max);
  if (!low || !high) {
    return nullptr;
  }
  for (int axis = 0; axis < site.dimension(); ++axis) {
    if (max[axis] <= min[axis]) {
      site.fault("max", core::tr("%1 must end above its start, but runs from %2 to %3")
                            .with(site.space[axis], min[axis], max[axis]));
      return nullptr;
    }
  }
  return box_solid({*low, *high});
}

bool Box::fill(const Cell& room, int dimension) {
  min.clear();
  max.clear();
  return adapt(room, dimension);
}

bool Box::adapt(const Cell& room, int dimension) {
  const auto kept = static_cast<int>(std::min(min.size(), max.size()));
  min.resize(dimension);
  max.resize(dimension);
  for (int axis = kept; axis < dimension; ++axis) {
    min[axis] = room.min[axis];
    max[axis] = room.max[axis];
  }
  return true;
}

std::vector<Handle> Box::handles() const {
  std::vector<Handle> handles;
  for (const auto& place : box_handles) {
    Vector point;
    for (int axis = 0; axis < 2; ++axis) {
      point[axis] = std::lerp(min[axis], max[axis], (place[axis] + 1) / 2.0);
    }
    handles.push_back({point});
  }
  return handles;
}

void Box::move_handle(std::size_t handle, const Vector& to) {
  for (int axis = 0; axis < 2; ++axis) {
    const int place = box_handles.at(handle)[axis];
    const double opposite = place < 0 ? max[axis] : min[axis];
    if (place != 0) {
      min[axis] = std::min(opposite, to[axis]);
      max[axis] = std::max(opposite, to[axis]);
    }
  }
}

void Box::translate(const Vector& step) {
  for (int axis = 0; axis < 2; ++axis) {
    min[axis] = decimal_sum(min[axis], step[axis]);
    max[axis] = decimal_sum(max[axis], step[axis]);
  }
}

}  // namespace ansatz::geometry
