// A project as a flat list of settings, each under a key that a person can type. A key is a dotted
// path in which an entry of a list may go by its name: "problem.conditions.inlet.weight".
#pragma once

#include "project/project.h"

namespace ansatz::project {

struct Setting {
  std::string key;
  core::Text label;  // "Training › Stages › 1 › Epochs"
  core::Value value;
  core::Text shown;  // the value in words
  core::Form form = core::Form::text;
};

// In the order of the file, and without the places of nodes on the canvas.
std::vector<Setting> list_settings(const Project& project);

// A value as it would be typed: a text without quotes, anything else as JSON on one line.
std::string setting_text(const core::Value& value);
// The reverse: JSON, or else a text. Throws InputError, labelled with `key`, for a faulty list or
// object.
core::Value setting_value(std::string_view text, std::string_view key);

// The key with positions in place of names. Throws InputError for a name that its list lacks.
std::string path_of_key(const core::Value& project, std::string_view key);

// Both throw InputError. An assignment is "training.stages.0.epochs=100".
void apply_setting(Project& project, std::string_view key, core::Value setting);
void apply_setting(Project& project, std::string_view assignment);

}  // namespace ansatz::project
