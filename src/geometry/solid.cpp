#include "geometry/solid.h"

namespace ansatz::geometry {

void Site::fault(std::string_view key, const core::Text& message) const {
  diagnostics.push_back({{key.empty() ? path : core::child(path, key)}, message});
}

void Site::fault(std::string_view key, const core::Error& error) const {
  for (core::Diagnostic diagnostic : error.diagnostics()) {
    diagnostic.place.path = core::child(path, key);
    diagnostics.push_back(std::move(diagnostic));
  }
}

bool Site::size(std::string_view key, double value) const {
  const bool sound = value > 0 && value <= max_magnitude;
  if (!sound) {
    fault(key,
          core::tr("must be greater than 0 and at most %1, but is %2").with(max_magnitude, value));
  }
  return sound;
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

std::optional<std::vector<Vector>> Site::points(
    std::string_view key, const std::vector<std::vector<double>>& rows) const {
  std::vector<Vector> all;
  all.reserve(rows.size());
  for (const std::vector<double>& row : rows) {
    const std::optional<Vector> one = point(core::child(key, all.size()), row);
    if (!one) {
      return std::nullopt;
    }
    all.push_back(*one);
  }
  return all;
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
