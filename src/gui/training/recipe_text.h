// What the automatic recipe has chosen for a project, in plain words.
#pragma once

#include <QString>

#include <vector>

#include "run/job.h"

namespace ansatz::gui {

struct RecipeLine {
  QString topic;
  QString words;
};

// One line for each topic on which `given` is silent. `job` is its check.
std::vector<RecipeLine> recipe_in_words(const project::Project& given, const run::Job& job);

}  // namespace ansatz::gui
