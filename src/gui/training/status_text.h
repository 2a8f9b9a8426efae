// The line at the top of a Training page: what the session is doing, or how its run ended.
#pragma once

#include <QString>

#include "gui/common/theme.h"

namespace ansatz::gui {

class Session;

QString training_status(const Session& session);
// The second alone.
QString run_ending_text(const Session& session);
Tone training_status_tone(const Session& session);

}  // namespace ansatz::gui
