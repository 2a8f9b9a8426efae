// The form of a project file as a JSON Schema (draft 2020-12), for editors and other programs.
#pragma once

#include "core/value.h"

namespace ansatz::project {

core::Value json_schema();

}  // namespace ansatz::project
