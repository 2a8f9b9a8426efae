// How samples become numbers. It is fitted on the training rows alone, and stored with a run.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/schema.h"

namespace ansatz::data {

// A column of a table, an array, or the images of a folder.
struct Variable {
  std::string name;
  std::vector<std::int64_t> shape;   // of one sample, channels first; empty for one cell
  std::vector<std::string> classes;  // empty for numbers
  // One number for each entry of the shape's first axis, or one for a cell. Both are empty if it is
  // not standardised. A deviation is never 0.
  std::vector<double> mean;
  std::vector<double> deviation;
  std::optional<double> fill;  // stands in for an empty cell

  // The product of the shape.
  [[nodiscard]] std::size_t size() const;
  bool operator==(const Variable&) const = default;
  static const core::Properties& properties();
};

// A row of inputs or targets has the variables side by side, in the user's units. An input with
// classes is a 1 among zeros, and a target with classes the position of its class.
struct Encoding {
  std::vector<Variable> inputs;
  std::vector<Variable> targets;

  [[nodiscard]] std::size_t input_width() const;
  [[nodiscard]] std::size_t target_width() const;
  bool operator==(const Encoding&) const = default;
  static const core::Properties& properties();
};

}  // namespace ansatz::data
