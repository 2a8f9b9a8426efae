// The words and digits in which runs are listed and reported.
#pragma once

#include <QString>

#include "gui/common/theme.h"
#include "run/folder.h"

namespace ansatz::gui {

class Session;

// "001".
QString run_name(const run::RunFolder& folder);

QString status_text(run::Status status);
Tone status_tone(run::Status status);

Tone trust_tone(bool trusted);
QIcon trust_icon(bool trusted);

// "Test loss" for "test_loss". An unknown name stays as it is.
QString metric_label(const std::string& name);

// "1.250e-03".
QString metric_digits(double value);

// What the session is doing, or how its run ended; empty if there is none.
QString activity_text(const Session& session);

}  // namespace ansatz::gui
