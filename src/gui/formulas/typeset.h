// A typed equation or formula, laid out as a book would print it.
#pragma once

#include <QImage>

#include "expr/parser.h"
#include "gui/formulas/math_box.h"

namespace ansatz::gui {

// None for a text that is incomplete, longer than 1,000 bytes, or nested more than 30 deep. Names
// need not be declared; the scope only tells derivatives from indices.
std::optional<MathBox> typeset(const std::string& text, const expr::Scope& scope, double size);

// Black on white, with two pixels to the unit. Null if it cannot be typeset.
QImage typeset_image(const std::string& text, const expr::Scope& scope);

}  // namespace ansatz::gui
