#include "geometry/solid.h"

namespace ansatz::geometry {

void Site::fault(std::string_view key, const core::Text& message) const {
  diagnostics.push_back({{key.empty() ? path : core::child(path, key)}, message});
}

std::optional<Vector> Site::point(std::string_view key,
                                  const std::vector<double>& coordinates) const {
  if (coordinates.size() != space.size()) {
    fault(key, core::tr("needs one number for each coordinate (%1), but has %2")
                   .with(core::join(space), coordinates.size()));
    return std::nullopt;
  }
  for (const double coordinate : coordinates) {
    if (std::isnan(coordinate) || std::abs(coordinate) > max_magnitude) {
      fault(key, core::tr("%1 is beyond the limit of %2; choose a larger unit of length")
                     .with(coordinate, max_magnitude));
      return std::nullopt;
    }
  }
  return Vector::of(coordinates);
}

double decimal_sum(double a, double b) {
  if (a == 0 || b == 0) {
    return a + b;
  }
  const double magnitude = std::ceil(std::log10(std::max(std::abs(a), std::abs(b))));
  const double scale = std::pow(10.0, 14 - magnitude);
  // Adding zero turns -0 into 0.
  return std::round((a + b) * scale) / scale + 0.0;
}

}  // namespace ansatz::geometry
