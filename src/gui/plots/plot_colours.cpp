#include "gui/plots/plot_colours.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace ansatz::gui {
namespace {

float srgb_encoded(double linear) {
  const double clipped = std::clamp(linear, 0.0, 1.0);
  return static_cast<float>(clipped <= 0.0031308 ? 12.92 * clipped
                                                 : 1.055 * std::pow(clipped, 1 / 2.4) - 0.055);
}

// Oklab in polar form, by the matrices that define it. The hue is in degrees.
QColor from_oklch(double lightness, double chroma, double hue) {
  const double a = chroma * std::cos(qDegreesToRadians(hue));
  const double b = chroma * std::sin(qDegreesToRadians(hue));
  const double l = std::pow(lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
  const double m = std::pow(lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
  const double s = std::pow(lightness - 0.0894841775 * a - 1.2914855480 * b, 3);
  return QColor::fromRgbF(srgb_encoded(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
                          srgb_encoded(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
                          srgb_encoded(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s));
}

}  // namespace

QColor scale_colour(ColourScale scale, double position) {
  if (scale == ColourScale::grey) {
    return from_oklch(std::lerp(0.20, 0.97, position), 0, 0);
  }
  if (scale == ColourScale::diverging) {
    const double away = std::abs(2 * position - 1);
    return from_oklch(std::lerp(0.97, 0.42, away), away * (0.26 - 0.11 * away),
                      position < 0.5 ? 255 : 28);
  }
  if (scale == ColourScale::cool) {
    // Violet, blue, teal, green, yellow. A screen has the least chroma to offer around teal.
    const double chroma = 0.095 + 0.42 * std::pow(position - 0.4, 2) * (1 - 0.45 * position);
    return from_oklch(std::lerp(0.30, 0.93, position), chroma, std::lerp(305, 102, position));
  }
  // Near black, purple, red, orange, cream.
  const double chroma = 0.06 + 0.48 * position * (1 - position);
  return from_oklch(std::lerp(0.20, 0.96, position), chroma, std::lerp(275, 455, position));
}

QColor ink(const QPalette& palette, double share) {
  const QColor base = palette.color(QPalette::Base);
  const QColor text = palette.color(QPalette::Active, QPalette::Text);
  const auto mixed = [share](float from, float to) {
    return std::lerp(from, to, static_cast<float>(share));
  };
  return QColor::fromRgbF(mixed(base.redF(), text.redF()), mixed(base.greenF(), text.greenF()),
                          mixed(base.blueF(), text.blueF()));
}

}  // namespace ansatz::gui
