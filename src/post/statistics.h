// The integral, the mean and the extremes of a quantity over a part of the problem.
#pragma once

#include "post/quantity.h"

namespace ansatz::post {

struct Extent {
  enum class Kind { interior, boundary, domain, part };
  Kind kind = Kind::interior;
  std::string name;  // of a domain of the problem, or of a part of the shape's boundary

  bool operator==(const Extent&) const = default;
};

// The interior, the whole boundary, each domain, and each named primitive and face of the boundary.
std::vector<Extent> extents_of(const problem::System& system);

struct Extreme {
  double value = 0;
  std::vector<double> at;  // by input
};

struct Statistics {
  // The length, area or volume, times the duration if time is not held. Listed points and tables
  // have none, and so no integral.
  std::optional<double> measure;
  std::optional<double> integral;
  double mean = 0;
  double rms = 0;
  Extreme least;
  Extreme greatest;
  core::Named<double> held;  // the inputs that had one value
};

// `held` has a value for each input of time or a parameter that is not to be integrated over,
// unless the domain holds it itself. On a boundary the quantity may use normals. Throws InputError.
Statistics statistics_of(const run::Solution& solution, const std::string& quantity,
                         const Extent& extent, const std::vector<std::optional<double>>& held,
                         int threads = 1);

}  // namespace ansatz::post
