// The application's look: its light and dark palettes, the colours that carry a meaning, and icons.
// Ask for a colour when painting; a widget hears of a new theme through QEvent::PaletteChange.
#pragma once

#include <QColor>
#include <QIcon>
#include <QPalette>

namespace ansatz::gui {

enum class Theme { desktop, light, dark };

void apply_theme(Theme theme);
bool is_dark_theme();
QPalette themed_palette(bool dark);

// Each is readable as text on the palette's Window and Base.
enum class Tone { text, muted, accent, error, warning, success };
QColor color(Tone tone);

// For the curves of a plot and the domains of a drawing. They repeat after ten.
QColor series_color(std::size_t index, bool dark = is_dark_theme());

// resources/icons/NAME.svg, with `currentColor` drawn in the tone of the present theme.
QIcon icon(const QString& name, Tone tone = Tone::text);

}  // namespace ansatz::gui
