// The colours of maps. They are laid out in Oklab, where equal steps look equal.
#pragma once

#include <QColor>
#include <QPalette>

namespace ansatz::gui {

// Lightness rises evenly along all but the diverging one, so they also read in grey and with any
// colour vision. That one is lightest in its middle, and falls evenly to blue and to red.
enum class ColourScale { cool, warm, diverging, grey };

// `position` runs from 0 to 1.
QColor scale_colour(ColourScale scale, double position);

// `share` of the palette's text colour over its base, for frames, grids and captions.
QColor ink(const QPalette& palette, double share);

}  // namespace ansatz::gui
