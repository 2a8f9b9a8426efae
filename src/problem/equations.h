// A problem of differential equations as the user states it. It may be an invalid draft.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/variant.h"
#include "geometry/sampler.h"
#include "geometry/shape.h"

namespace ansatz::problem {

struct TimeSpan {
  std::string name = "t";
  double min = 0;
  double max = 1;
  bool operator==(const TimeSpan&) const = default;
  static const core::Properties& properties();
};

// A further input of the network, so that one model covers a range of problems.
struct Parameter {
  std::string name;
  double min = 0;
  double max = 1;
  bool operator==(const Parameter&) const = default;
  static const core::Properties& properties();
};

// A coefficient that trains along with the weights.
struct Unknown {
  std::string name;
  double start = 1;
  std::optional<double> min;
  std::optional<double> max;
  bool operator==(const Unknown&) const = default;
  static const core::Properties& properties();
};

enum class On { interior, boundary, interface, points, table };
std::vector<core::Choice> choices_of(On);

struct Domain {
  std::string name;
  On on = On::interior;
  std::vector<std::string> parts;             // of generated points
  core::Named<double> at;                     // coordinates held at one value
  std::vector<std::vector<double>> points;    // On::points: the inputs that `at` leaves free
  std::string file;                           // On::table
  std::optional<geometry::Sampler> sampling;  // of generated points
  core::Named<std::string> columns;           // On::table: from a symbol to its column's header

  [[nodiscard]] bool generated() const { return on != On::points && on != On::table; }
  bool operator==(const Domain&) const = default;
  static const core::Properties& properties();
};

struct Condition {
  std::string name;
  std::string domain;
  std::string equation;
  std::optional<double> weight;
  bool exact = false;  // built into the network
  double gradient_weight = 0;
  bool operator==(const Condition&) const = default;
  static const core::Properties& properties();
};

// The family that a problem belongs to. It only decides which boundary conditions editors offer.
enum class Physics { heat, wave, poisson, flow, elasticity };
std::vector<core::Choice> choices_of(Physics);

struct Equations {
  std::vector<std::string> space;
  std::optional<geometry::Shape> shape;
  std::optional<TimeSpan> time;
  std::vector<std::string> fields;
  core::Named<core::Formula> constants;  // each may use those before it
  std::vector<Unknown> unknowns;
  std::vector<Domain> domains;
  std::vector<Condition> conditions;
  core::Named<core::Formula> exact;            // by field
  std::string reference;                       // a table of coordinates and fields
  core::Named<std::string> reference_columns;  // from an input or field to its column's header
  std::vector<Parameter> parameters;
  std::vector<std::string> periodic;                 // inputs
  core::Named<core::Formula> definitions;            // each may use those before it
  core::Named<std::vector<std::string>> depends_on;  // from a field to its only inputs
  std::optional<Physics> physics;

  // Space, then time, then parameters.
  [[nodiscard]] std::vector<std::string> inputs() const;
  // The position of time among the inputs.
  [[nodiscard]] std::optional<std::size_t> time_input() const;
  bool operator==(const Equations&) const = default;
  static const core::Properties& properties();
};

}  // namespace ansatz::problem
