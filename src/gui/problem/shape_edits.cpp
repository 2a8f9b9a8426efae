#include "gui/problem/shape_edits.h"

#include <numbers>
#include <set>

#include "geometry/solid.h"

namespace ansatz::gui {
namespace {

using geometry::Compound;
using geometry::Primitive;
using geometry::Shape;

constexpr geometry::Cell unit_room{{0, 0, 0}, {1, 1, 1}};

void list_shapes(const PlacedShape& placed, std::vector<PlacedShape>& all) {
  all.push_back(placed);
  if (const auto* compound = placed.shape->as<Compound>()) {
    for (std::size_t index = 0; index < compound->of.size(); ++index) {
      list_shapes({core::child(placed.path + ".of", index), &compound->of[index], placed.depth + 1},
                  all);
    }
  }
}

// The bounds of a sound primitive, or else the unit cube.
geometry::Cell room_of(const Shape& shape, const std::vector<std::string>& space,
                       const std::filesystem::path& folder = {}) {
  core::Diagnostics ignored;
  const auto* primitive = shape.as<Primitive>();
  if (primitive == nullptr || space.empty() || std::ssize(space) > geometry::max_dimension) {
    return unit_room;
  }
  const auto solid = primitive->compile({space, "", ignored, folder});
  geometry::Cell room = solid ? solid->bounds() : unit_room;
  // A ball's bounds are sums, with the noise of binary fractions.
  for (geometry::Vector* corner : {&room.min, &room.max}) {
    for (double& value : corner->values) {
      value = geometry::decimal_sum(value / 2, value / 2);
    }
  }
  return room;
}

Shape primitive_filling(const std::string& type, const geometry::Cell& room, int dimension) {
  Shape shape(type);
  shape.as<Primitive>()->fill(room, std::min(dimension, geometry::max_dimension));
  return shape;
}

Shape compound_around(Shape member, const std::string& operation) {
  Shape compound(operation);
  compound.as<Compound>()->of.push_back(std::move(member));
  return compound;
}

void adapt_shape(Shape& shape, const std::vector<std::string>& old_space, int dimension) {
  if (auto* compound = shape.as<Compound>()) {
    for (Shape& member : compound->of) {
      adapt_shape(member, old_space, dimension);
    }
  } else if (!shape.as<Primitive>()->adapt(unit_room, dimension)) {
    Shape box = primitive_filling("box", room_of(shape, old_space), std::ssize(old_space));
    box->name = shape->name;
    box.as<Primitive>()->adapt(unit_room, dimension);
    shape = std::move(box);
  }
}

// `now(edge)` gives the numbers, from 1, of the edges that take the place of one.
void renumber_edges(problem::Equations& problem, const std::string& polygon, std::size_t edges,
                    const std::function<std::set<std::size_t>(std::size_t)>& now) {
  for (const std::string& stem : {polygon + ".edge", "-" + polygon + ".edge"}) {
    const auto part = [&](std::size_t edge) { return stem + std::to_string(edge); };
    for (problem::Domain& domain : problem.domains) {
      std::set<std::size_t> kept;
      for (std::size_t edge = 1; edge <= edges; ++edge) {
        if (std::erase(domain.parts, part(edge)) > 0) {
          kept.merge(now(edge));
        }
      }
      std::ranges::transform(kept, std::back_inserter(domain.parts), part);
    }
  }
}

}  // namespace

std::vector<PlacedShape> shapes_of(const problem::Equations& problem) {
  std::vector<PlacedShape> all;
  if (problem.shape) {
    list_shapes({root_shape_path, &*problem.shape}, all);
  }
  return all;
}

const Shape* shape_at(const problem::Equations& problem, const std::string& path) {
  const std::vector<PlacedShape> all = shapes_of(problem);
  const auto found = std::ranges::find(all, path, &PlacedShape::path);
  return found == all.end() ? nullptr : found->shape;
}

Shape* shape_at(problem::Equations& problem, const std::string& path) {
  return const_cast<Shape*>(shape_at(std::as_const(problem), path));
}

std::vector<geometry::Vector> plane_contour(const Shape& shape) {
  const auto plane = [](const std::vector<double>& point) { return point.size() == 2; };
  constexpr int chords = 120;
  std::vector<geometry::Vector> rim;
  if (const auto* box = shape.as<geometry::Box>(); box && plane(box->min) && plane(box->max)) {
    rim = {{box->min[0], box->min[1]},
           {box->max[0], box->min[1]},
           {box->max[0], box->max[1]},
           {box->min[0], box->max[1]}};
  } else if (const auto* ball = shape.as<geometry::Ball>(); ball && plane(ball->center)) {
    for (int chord = 0; chord < chords; ++chord) {
      const double angle = 2 * std::numbers::pi * chord / chords;
      rim.push_back(geometry::Vector::of(ball->center) +
                    ball->radius * geometry::Vector{std::cos(angle), std::sin(angle)});
    }
  } else if (const auto* ellipse = shape.as<geometry::Ellipse>();
             ellipse && plane(ellipse->center) && plane(ellipse->semi_axes)) {
    for (int chord = 0; chord < chords; ++chord) {
      rim.push_back(ellipse->rim_at(2 * std::numbers::pi * chord / chords));
    }
  } else if (const auto* simplex = shape.as<geometry::Simplex>();
             simplex && std::ranges::all_of(simplex->vertices, plane)) {
    std::ranges::transform(simplex->vertices, std::back_inserter(rim), geometry::Vector::of);
  } else if (const auto* polygon = shape.as<geometry::Polygon>();
             polygon && std::ranges::all_of(polygon->vertices, plane)) {
    std::ranges::transform(polygon->vertices, std::back_inserter(rim), geometry::Vector::of);
  }
  return rim;
}

std::string unused_name(const std::string& stem, const std::vector<std::string>& taken) {
  std::string name = stem;
  for (int number = 2; std::ranges::count(taken, name) > 0; ++number) {
    name = stem + std::to_string(number);
  }
  return name;
}

std::vector<std::string> shape_names(const problem::Equations& problem) {
  std::vector<std::string> names;
  for (const PlacedShape& placed : shapes_of(problem)) {
    if (!(*placed.shape)->name.empty()) {
      names.push_back((*placed.shape)->name);
    }
  }
  return names;
}

void set_dimension(problem::Equations& problem, int dimension) {
  const std::vector<std::string> old_space = problem.space;
  problem.space.resize(std::min<std::size_t>(old_space.size(), dimension));
  while (std::ssize(problem.space) < dimension) {
    const std::string usual(1, "xyz"[problem.space.size()]);
    problem.space.push_back(unused_name(usual, problem.inputs()));
  }
  if (dimension == 0) {
    problem.shape.reset();
    problem.time = problem.time.value_or(problem::TimeSpan());
  } else if (problem.shape) {
    adapt_shape(*problem.shape, old_space, dimension);
  } else {
    add_primitive(problem, primitive_filling("box", unit_room, dimension), "union", "");
  }
  if (problem.fields.empty()) {
    problem.fields = {"u"};
  }
}

Shape suggested_primitive(const problem::Equations& problem, const std::string& type,
                          const std::string& operation, const std::filesystem::path& folder) {
  geometry::Cell room = unit_room;
  for (const PlacedShape& placed : shapes_of(problem)) {
    if (placed.shape->as<Primitive>() != nullptr) {
      room = room_of(*placed.shape, problem.space, folder);
      const geometry::Vector shift{operation == "difference" ? 0 : room.extent(0) / 2};
      for (int axis = 0; axis < geometry::max_dimension; ++axis) {
        const double inset = room.extent(axis) / 4;
        room.min[axis] = geometry::decimal_sum(room.min[axis], shift[axis] + inset);
        room.max[axis] = geometry::decimal_sum(room.max[axis], shift[axis] - inset);
      }
      break;
    }
  }
  return primitive_filling(type, room, std::ssize(problem.space));
}

std::string add_primitive(problem::Equations& problem, Shape primitive,
                          const std::string& operation, const std::string& target) {
  const bool cuts = problem.shape && operation == "difference";
  primitive->name = unused_name(cuts ? "hole" : primitive.type().name, shape_names(problem));
  if (!problem.shape) {
    problem.shape = std::move(primitive);
    return root_shape_path;
  }
  const Shape* aimed = shape_at(problem, target);
  const std::string path = aimed != nullptr && aimed->as<Compound>() ? target : root_shape_path;
  Shape& holder = *shape_at(problem, path);
  if (const auto* compound = holder.as<Compound>(); compound && compound->of.size() < 2) {
    retype_shape(problem, path, operation);
  } else if (holder.type().name != operation) {
    holder = compound_around(holder, operation);
  }
  std::vector<Shape>& members = holder.as<Compound>()->of;
  members.push_back(std::move(primitive));
  return core::child(path + ".of", members.size() - 1);
}

void retype_shape(problem::Equations& problem, const std::string& path, const std::string& type) {
  Shape& shape = *shape_at(problem, path);
  Shape retyped(type);
  if (auto* compound = retyped.as<Compound>()) {
    compound->of = shape.as<Compound>()->of;
  } else {
    retyped = primitive_filling(type, room_of(shape, problem.space), std::ssize(problem.space));
  }
  retyped->name = shape->name;
  shape = std::move(retyped);
}

void rename_shape(problem::Equations& problem, const std::string& path, const std::string& name) {
  const std::string old = std::exchange((*shape_at(problem, path))->name, name);
  const std::vector<std::string> others = shape_names(problem);
  for (problem::Domain& domain : problem.domains) {
    for (std::string& part : domain.parts) {
      // A part that is itself a shape's name is no face of this one, even if it looks like it.
      const std::size_t sign = part.starts_with("-" + old) ? 1 : 0;
      const std::string bare = part.substr(sign);
      const bool own = bare == old || bare.substr(0, bare.rfind('.')) == old;
      if (own && std::ranges::count(others, bare) == 0) {
        part.replace(sign, old.size(), name);
      }
    }
  }
}

void group_shape(problem::Equations& problem, const std::string& path) {
  Shape& shape = *shape_at(problem, path);
  shape = compound_around(shape, "union");
}

void remove_shape(problem::Equations& problem, const std::string& path) {
  if (path == root_shape_path) {
    problem.shape.reset();
    return;
  }
  const std::string holder_path = path.substr(0, path.rfind(".of."));
  Shape& holder = *shape_at(problem, holder_path);
  std::vector<Shape>& members = holder.as<Compound>()->of;
  members.erase(members.begin() + (shape_at(problem, path) - members.data()));
  if (members.empty()) {
    remove_shape(problem, holder_path);
  } else if (members.size() == 1 && holder->name.empty()) {
    holder = members.front();
  }
}

void set_shape_file(Shape& shape, const std::string& file) {
  *shape.as<Primitive>()->file_name() = file;
  if (auto* polygon = shape.as<geometry::Polygon>()) {
    polygon->vertices.clear();
  }
}

void move_shape_handle(problem::Equations& problem, const std::string& path, std::size_t handle,
                       const geometry::Vector& to) {
  Primitive& primitive = *shape_at(problem, path)->as<Primitive>();
  const std::vector<geometry::Handle> handles = primitive.handles();
  primitive.move_handle(handle, to);
  if (handles.at(handle).adds_vertex) {
    const std::size_t edges = handles.size() / 2;
    const std::size_t split = handle - edges + 1;
    renumber_edges(problem, primitive.name, edges, [&](std::size_t edge) {
      return std::set{edge > split ? edge + 1 : edge, edge < split ? edge : edge + 1};
    });
  }
}

void remove_vertex(problem::Equations& problem, const std::string& path, std::size_t vertex) {
  auto* polygon = shape_at(problem, path)->as<geometry::Polygon>();
  const std::size_t edges = polygon == nullptr ? 0 : polygon->vertices.size();
  if (edges <= 3 || vertex >= edges) {
    return;
  }
  polygon->vertices.erase(polygon->vertices.begin() + static_cast<std::ptrdiff_t>(vertex));
  // The edge that started at the vertex joins the one before it.
  renumber_edges(problem, polygon->name, edges, [&](std::size_t edge) {
    return std::set{edge <= vertex ? edge : edge == 1 ? edges - 1 : edge - 1};
  });
}

}  // namespace ansatz::gui
