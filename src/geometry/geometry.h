// A checked shape, ready for questions: what is inside, where its boundary runs.
#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/diagnostic.h"
#include "geometry/shape.h"

namespace ansatz::geometry {

class Assembly;

struct Interval {
  double min = 0;
  double max = 0;
};

// Immutable, so threads may share one.
class Geometry {
 public:
  // `space` names the 1 to 3 coordinates. Null, with diagnostics below `path`, if the shape is
  // faulty or empty. The names of files are relative to `folder`.
  static std::shared_ptr<const Geometry> compile(const Shape& shape,
                                                 std::span<const std::string> space,
                                                 const std::string& path,
                                                 core::Diagnostics& diagnostics,
                                                 const std::filesystem::path& folder = {});

  [[nodiscard]] int dimension() const;
  [[nodiscard]] std::vector<Interval> bounds() const;

  // The boundary counts as inside.
  [[nodiscard]] bool contains(std::span<const double> point) const;

  // All that a domain's `parts` may name: "hole1", "square", "square.y_max", "wing.edge3".
  [[nodiscard]] std::vector<std::string> part_names() const;
  // Whether it is one of those, or one of those after a minus sign.
  [[nodiscard]] bool knows_part(const std::string& name) const;

  [[nodiscard]] const Assembly& assembly() const { return *assembly_; }

 private:
  std::shared_ptr<const Assembly> assembly_;
};

}  // namespace ansatz::geometry
