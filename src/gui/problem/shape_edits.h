// Edits of a problem's shape that keep the domains' parts pointing at the same faces. Shapes are
// known by their paths in the project, such as "problem.shape.of.1".
#pragma once

#include "problem/equations.h"

namespace ansatz::gui {

constexpr const char* root_shape_path = "problem.shape";

struct PlacedShape {
  std::string path;
  const geometry::Shape* shape = nullptr;
  int depth = 0;
};

// Each compound comes before its members.
std::vector<PlacedShape> shapes_of(const problem::Equations& problem);

// Null if the path is no shape's.
const geometry::Shape* shape_at(const problem::Equations& problem, const std::string& path);
geometry::Shape* shape_at(problem::Equations& problem, const std::string& path);

// The rim of a primitive with two coordinates, even a faulty one. Empty for any other shape.
std::vector<geometry::Vector> plane_contour(const geometry::Shape& shape);

// `stem`, or else the first of stem2, stem3, ... that is not taken.
std::string unused_name(const std::string& stem, const std::vector<std::string>& taken);
std::vector<std::string> shape_names(const problem::Equations& problem);

// Adds or drops coordinates of space, in the shape too. A problem without a shape gets a unit box.
void set_dimension(problem::Equations& problem, int dimension);

// A primitive in a place where `operation` ("union", "difference", "intersection") has an effect.
geometry::Shape suggested_primitive(const problem::Equations& problem, const std::string& type,
                                    const std::string& operation,
                                    const std::filesystem::path& folder = {});

// Names the primitive, and combines the compound at `target` with it, or else the whole shape.
// Returns its path.
std::string add_primitive(problem::Equations& problem, geometry::Shape primitive,
                          const std::string& operation, const std::string& target);

// A primitive keeps its bounds, and a compound its members.
void retype_shape(problem::Equations& problem, const std::string& path, const std::string& type);
void rename_shape(problem::Equations& problem, const std::string& path, const std::string& name);
// Puts it in a compound of its own, to which others can then be added.
void group_shape(problem::Equations& problem, const std::string& path);
// An unnamed compound that is left with one member gives way to it.
void remove_shape(problem::Equations& problem, const std::string& path);

// For a type of primitive that reads a file. A polygon gives up its list of vertices.
void set_shape_file(geometry::Shape& shape, const std::string& file);

void move_shape_handle(problem::Equations& problem, const std::string& path, std::size_t handle,
                       const geometry::Vector& to);
// Does nothing to a triangle, or to what is no polygon.
void remove_vertex(problem::Equations& problem, const std::string& path, std::size_t vertex);

}  // namespace ansatz::gui
