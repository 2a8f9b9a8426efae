// Shapes as a project states them: named primitives, and set operations on shapes.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/variant.h"
#include "geometry/cell.h"

namespace ansatz::geometry {

class Solid;
struct Site;

struct ShapeKind : core::Options {
  std::string name;
  static const core::Family& family();
};

using Shape = core::Variant<ShapeKind>;

// A point of a plane primitive that can be dragged.
struct Handle {
  Vector point;
  bool adds_vertex = false;
  bool turns = false;
};

// All but compile() serve editors. They accept faulty drafts, except that handles and translation
// need a primitive that compiles in two dimensions.
struct Primitive : ShapeKind {
  // Null, with diagnostics, if it is faulty.
  [[nodiscard]] virtual std::unique_ptr<Solid> compile(const Site& site) const = 0;

  // Makes it about as large as `room`. False if it does not exist in that dimension.
  virtual bool fill(const Cell& room, int dimension) = 0;
  // Drops coordinates, or adds ones in which it spans `room`. False as for fill().
  virtual bool adapt(const Cell& room, int dimension) = 0;

  // Those that exist only in three dimensions are not dragged.
  [[nodiscard]] virtual std::vector<Handle> handles() const { return {}; }
  virtual void move_handle(std::size_t /*handle*/, const Vector& /*to*/) {}
  virtual void translate(const Vector& /*step*/) {}

  // Its `file`, even if empty; null for a type that reads none.
  virtual std::string* file_name() { return nullptr; }
};

// "box"
struct Box final : Primitive {
  std::vector<double> min;
  std::vector<double> max;

  static core::Type type();
  [[nodiscard]] std::unique_ptr<Solid> compile(const Site& site) const override;
  bool fill(const Cell& room, int dimension) override;
  bool adapt(const Cell& room, int dimension) override;
  [[nodiscard]] std::vector<Handle> handles() const override;
  void move_handle(std::size_t handle, const Vector& to) override;
  void translate(const Vector& step) override;
};

// "ball"
struct Ball final : Primitive {
  std::vector<double> center;
  double radius = 1;

  static core::Type type();
  [[nodiscard]] std::unique_ptr<Solid> compile(const Site& site) const override;
  bool fill(const Cell& room, int dimension) override;
  bool adapt(const Cell& room, int dimension) override;
  [[nodiscard]] std::vector<Handle> handles() const override;
  void move_handle(std::size_t handle, const Vector& to) override;
  void translate(const Vector& step) override;
};

// "ellipse"
struct Ellipse final : Primitive {
  std::vector<double> center;
  std::vector<double> semi_axes;
  double angle = 0;  // degrees

  static core::Type type();
  [[nodiscard]] std::unique_ptr<Solid> compile(const Site& site) const override;
  bool fill(const Cell& room, int dimension) override;
  bool adapt(const Cell& room, int dimension) override;
  [[nodiscard]] std::vector<Handle> handles() const override;
  void move_handle(std::size_t handle, const Vector& to) override;
  void translate(const Vector& step) override;

  // In a plane: its first semi-axis times cos(phase), plus its second times sin(phase), from the
  // centre.
  [[nodiscard]] Vector rim_at(double phase) const;
};

// "polygon"
struct Polygon final : Primitive {
  std::vector<std::vector<double>> vertices;
  std::string file;

  static core::Type type();
  [[nodiscard]] std::unique_ptr<Solid> compile(const Site& site) const override;
  bool fill(const Cell& room, int dimension) override;
  bool adapt(const Cell& room, int dimension) override;
  [[nodiscard]] std::vector<Handle> handles() const override;
  void move_handle(std::size_t handle, const Vector& to) override;
  void translate(const Vector& step) override;
  std::string* file_name() override { return &file; }
};

// "simplex"
struct Simplex final : Primitive {
  std::vector<std::vector<double>> vertices;

  static core::Type type();
  [[nodiscard]] std::unique_ptr<Solid> compile(const Site& site) const override;
  bool fill(const Cell& room, int dimension) override;
  bool adapt(const Cell& room, int dimension) override;
  [[nodiscard]] std::vector<Handle> handles() const override;
  void move_handle(std::size_t handle, const Vector& to) override;
  void translate(const Vector& step) override;
};

// "cylinder"
struct Cylinder final : Primitive {
  std::vector<double> bottom;
  std::vector<double> top;
  double radius = 1;

  static core::Type type();
  [[nodiscard]] std::unique_ptr<Solid> compile(const Site& site) const override;
  bool fill(const Cell& room, int dimension) override;
  bool adapt(const Cell& room, int dimension) override;
};

// "stl"
struct Stl final : Primitive {
  std::string file;
  double scale = 1;

  static core::Type type();
  [[nodiscard]] std::unique_ptr<Solid> compile(const Site& site) const override;
  bool fill(const Cell& room, int dimension) override;
  bool adapt(const Cell& room, int dimension) override;
  std::string* file_name() override { return &file; }
};

// "union", "intersection", and "difference": the first less all the others.
struct Compound final : ShapeKind {
  enum class Operation { unite, intersect, subtract };
  Operation operation = Operation::unite;
  std::vector<Shape> of;
};

// The `file` of every primitive in it that has such a key, even if empty.
std::vector<std::string*> file_names(Shape& shape);

// Of one shape: compounds within compounds, its primitives, and their faces all together.
constexpr int max_nesting = 24;
constexpr std::size_t max_primitives = 1000;
constexpr std::size_t max_faces = 10'000;

}  // namespace ansatz::geometry
