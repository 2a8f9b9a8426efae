// The colours of maps. They are laid out in Oklab, where equal steps look equal.
#pragma once

#include <QColor>
#include <QPalette>

namespace ansatz::gui {

// Lightness rises evenly along both, so they also read in grey and with any colour vision.
enum class ColourScale { field, error };

// `position` runs from 0 to 1.
QColor scale_colour(ColourScale scale, double position);

// `share` of the palette's text colour over its base, for frames, grids and captions.
QColor ink(const QPalette& palette, double share);

}  // namespace ansatz::gui
