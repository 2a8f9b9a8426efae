// The words and digits in which runs are listed and reported.
#pragma once

#include <QString>

#include "gui/common/theme.h"
#include "run/folder.h"

namespace ansatz::gui {

class Session;
struct Evaluated;

// "001", or for a member "sweep-002/001".
QString run_name(const run::RunFolder& folder);

QString status_text(run::Status status);
Tone status_tone(run::Status status);

Tone trust_tone(bool trusted);
QIcon trust_icon(bool trusted);

// "Training", "Test", "Validation" or "Predict".
QString part_label(data::Part part);

// "Test loss" for "test_loss", and "R² (price)" for "r2/price". An unknown name stays as it is.
QString metric_label(const std::string& name);

// "1.250e-03".
QString metric_digits(double value);
// "0.9650", for accuracy, F1 and R².
QString score_digits(double value);
// Whichever suits the metric: an accuracy is "96.50%", and an error in the user's units "1250.3".
QString metric_digits(const std::string& name, double value);

// The same for the figures of a sweep, which are also unknowns, steps and seconds. A `deviation`
// has fewer digits.
QString figure_label(const std::string& name);
QString figure_digits(const std::string& name, double value, bool deviation = false);
// The end of a setting's key: "optimizer.learning_rate".
QString brief_key(const std::string& key);

// What the session is doing, or how its run ended; empty if there is none.
QString activity_text(const Session& session);

// The split or the file, and its number of rows.
QString samples_in_words(const Evaluated& evaluated);

}  // namespace ansatz::gui
