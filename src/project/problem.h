// The kinds of problem that a project can hold. In a file, "type" tells them apart.
#pragma once

#include <variant>

#include "data/source.h"
#include "multilabel/problem.h"
#include "problem/equations.h"

namespace ansatz::project {

using Problem = std::variant<problem::Equations, data::Source, multilabel::Problem>;

}  // namespace ansatz::project
