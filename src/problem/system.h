// A problem compiled: its geometry built, its tables read and its equations parsed.
#pragma once

#include <filesystem>
#include <memory>

#include "expr/parser.h"
#include "geometry/region.h"
#include "io/table.h"
#include "problem/equations.h"

namespace ansatz::problem {

// Points, with the columns that a table gives beside its coordinates.
struct PointSet {
  geometry::Points points;
  std::vector<std::vector<double>> columns;  // by Scope::columns; empty where none reads it
};

struct CompiledDomain {
  bool sound = false;  // its points can be had, given a sampler
  expr::Scope scope;
  geometry::Region region;  // for generated points
  int free_dimensions = 0;
  PointSet given;                       // listed points, or a table's rows
  std::vector<std::size_t> conditions;  // those on it
};

// Values that training never sees, against which the solution is measured.
struct Reference {
  std::vector<std::vector<double>> coordinates;  // [input][point]
  std::vector<std::vector<double>> fields;       // [field][point]; empty for a field not given
};

struct System {
  std::filesystem::path folder;  // that file names are relative to
  Equations equations;
  std::shared_ptr<const geometry::Geometry> geometry;  // null for an ODE
  std::vector<geometry::Interval> bounds;              // by input
  std::vector<bool> periodic;                          // by input
  std::vector<std::vector<std::size_t>> field_inputs;  // by field: those it depends on, ascending
  expr::Pool pool;
  std::vector<CompiledDomain> domains;  // as in `equations`
  std::vector<expr::Id> residuals;      // by condition: left - right
  // By condition: it is the mean of the residual over the domain's points that must vanish.
  std::vector<bool> averaged;
  // By condition with a gradient weight: the residual's derivatives along the inputs in which its
  // domain extends, each times half the extent of that input.
  std::vector<std::vector<expr::Id>> gradients;
  std::vector<std::optional<expr::Id>> exact;  // by field
  std::optional<Reference> reference;
};

// Compiles as much as a draft allows, and reports the rest below "problem". File names are relative
// to `folder`. Only a system without errors may be trained.
System compile(const Equations& equations, const std::filesystem::path& folder,
               core::Diagnostics& diagnostics);

// The interior of all space, time and parameters.
geometry::Region whole_region(const System& system);

// The points of a sound domain, whose sampling must be given and not "auto" if they are generated.
// Throws InputError.
PointSet domain_points(const System& system, std::size_t domain, const core::Random& random);

// An expression at `count` points, given where each variable's `count` values lie.
std::vector<double> values_of(
    const expr::Pool& pool, expr::Id root, std::size_t count,
    const std::function<const double*(const expr::Variable&)>& values_of_variable);

// A field's exact formula at coordinates[input][point].
std::vector<double> exact_values(const System& system, std::size_t field,
                                 const std::vector<std::vector<double>>& coordinates);

}  // namespace ansatz::problem
