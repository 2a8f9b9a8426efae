#include "gui/model/graph_style.h"

#include <algorithm>
#include <cmath>

#include "gui/common/theme.h"

namespace ansatz::gui::graph_style {
namespace {

QColor legible_hue(int hue, const QPalette& palette) {
  const bool dark = palette.base().color().lightness() < palette.text().color().lightness();
  return dark ? QColor::fromHsl(hue, 170, 170) : QColor::fromHsl(hue, 170, 100);
}

}  // namespace

double node_height(std::size_t outputs) {
  return port_spacing * std::max<double>(3, outputs + 1);
}

QColor group_colour(model::Group group, const QPalette& palette) {
  switch (group) {
    case model::Group::layers:
      return legible_hue(214, palette);
    case model::Group::images:
      return legible_hue(243, palette);
    case model::Group::regularisers:
      return legible_hue(88, palette);
    case model::Group::analog:
      return legible_hue(318, palette);
    case model::Group::gradients:
      return legible_hue(168, palette);
    case model::Group::activations:
      return legible_hue(275, palette);
    case model::Group::combinations:
      return legible_hue(192, palette);
    case model::Group::ends:
      break;
  }
  return legible_hue(145, palette);
}

QColor fault_colour(core::Severity severity) {
  return color(severity == core::Severity::error ? Tone::error : Tone::warning);
}

QColor tint(const QColor& colour, double share, const QPalette& palette) {
  const QColor base = palette.base().color();
  return QColor::fromRgbF(std::lerp(base.redF(), colour.redF(), share),
                          std::lerp(base.greenF(), colour.greenF(), share),
                          std::lerp(base.blueF(), colour.blueF(), share));
}

}  // namespace ansatz::gui::graph_style
