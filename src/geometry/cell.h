// Points and axis-aligned boxes. Both always have three coordinates; those not in use are zero.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace ansatz::geometry {

constexpr int max_dimension = 3;

struct Vector {
  std::array<double, max_dimension> values{};

  double& operator[](int axis) { return values[axis]; }
  double operator[](int axis) const { return values[axis]; }
  bool operator==(const Vector&) const = default;

  // The first three of `coordinates`, or as many as there are.
  static Vector of(std::span<const double> coordinates) {
    Vector vector;
    std::copy_n(coordinates.begin(), std::min(coordinates.size(), vector.values.size()),
                vector.values.begin());
    return vector;
  }

  static Vector unit(int axis) {
    Vector vector;
    vector[axis] = 1;
    return vector;
  }
};

inline Vector operator+(const Vector& a, const Vector& b) {
  return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
}

inline Vector operator-(const Vector& a, const Vector& b) {
  return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}

inline Vector operator*(double factor, const Vector& a) {
  return {factor * a[0], factor * a[1], factor * a[2]};
}

inline double dot(const Vector& a, const Vector& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

inline double length(const Vector& a) {
  return std::sqrt(dot(a, a));
}

inline Vector cross(const Vector& a, const Vector& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

// Zero stays zero.
inline Vector normalized(const Vector& a) {
  const double size = length(a);
  return size > 0 ? Vector{a[0] / size, a[1] / size, a[2] / size} : a;
}

// Of a right triangle.
inline double other_leg(double hypotenuse, double leg) {
  return std::sqrt(std::max(0.0, (hypotenuse - leg) * (hypotenuse + leg)));
}

// It is flat along an axis where min equals max, and a point if it is flat along all.
struct Cell {
  Vector min;
  Vector max;

  [[nodiscard]] double extent(int axis) const { return max[axis] - min[axis]; }
  [[nodiscard]] bool flat(int axis) const { return max[axis] <= min[axis]; }
  [[nodiscard]] Vector center() const { return 0.5 * (min + max); }
  [[nodiscard]] bool empty() const { return max[0] < min[0] || max[1] < min[1] || max[2] < min[2]; }

  [[nodiscard]] int longest_axis() const {
    const int of_two = extent(1) > extent(0) ? 1 : 0;
    return extent(2) > extent(of_two) ? 2 : of_two;
  }

  [[nodiscard]] int dimension() const {
    return (flat(0) ? 0 : 1) + (flat(1) ? 0 : 1) + (flat(2) ? 0 : 1);
  }

  // How far it reaches from its centre along a unit direction.
  [[nodiscard]] double reach(const Vector& direction) const {
    return (std::abs(direction[0]) * extent(0) + std::abs(direction[1]) * extent(1) +
            std::abs(direction[2]) * extent(2)) /
           2;
  }

  [[nodiscard]] std::array<Cell, 2> split(int axis, double level) const {
    std::array<Cell, 2> halves{*this, *this};
    halves[0].max[axis] = level;
    halves[1].min[axis] = level;
    return halves;
  }

  // Length, area or volume; 1 for a point.
  [[nodiscard]] double measure() const {
    return (flat(0) ? 1 : extent(0)) * (flat(1) ? 1 : extent(1)) * (flat(2) ? 1 : extent(2));
  }
};

inline Cell hull(const Cell& a, const Cell& b) {
  Cell both;
  for (int axis = 0; axis < max_dimension; ++axis) {
    both.min[axis] = std::min(a.min[axis], b.min[axis]);
    both.max[axis] = std::max(a.max[axis], b.max[axis]);
  }
  return both;
}

inline Cell hull(const Vector& a, const Vector& b) {
  return hull(Cell{a, a}, Cell{b, b});
}

inline Cell overlap(const Cell& a, const Cell& b) {
  Cell shared;
  for (int axis = 0; axis < max_dimension; ++axis) {
    shared.min[axis] = std::max(a.min[axis], b.min[axis]);
    shared.max[axis] = std::min(a.max[axis], b.max[axis]);
  }
  return shared;
}

inline bool touches(const Cell& a, const Cell& b, double tolerance) {
  for (int axis = 0; axis < max_dimension; ++axis) {
    if (a.min[axis] > b.max[axis] + tolerance || b.min[axis] > a.max[axis] + tolerance) {
      return false;
    }
  }
  return true;
}

}  // namespace ansatz::geometry
