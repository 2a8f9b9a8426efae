// The families of problems that a new project can start from, and their usual boundary conditions.
#pragma once

#include <QString>

#include "problem/equations.h"

namespace ansatz::gui {

enum class StartShape { rod, square, plate_with_hole, disc, channel, cube, ball };

struct StartChoice {
  StartShape shape;
  QString label;
};

// Flow and elasticity have no rod.
std::vector<StartChoice> start_shapes(problem::Physics physics);

// The whole boundary has the family's first condition. Waves always have time.
problem::Equations family_problem(problem::Physics physics, StartShape shape, bool time);
// A damped oscillator.
problem::Equations ode_problem();
// What a constant of these problems stands for.
QString constant_meaning(std::optional<problem::Physics> physics, const std::string& name);

struct BoundaryOffer {
  QString label;
  std::string name;  // for its domain
  std::vector<std::string> equations;
  bool whole = true;  // it says all that must hold there
};

// Those of the problem's family, if its fields are still that family's. Otherwise a value, a flux
// and a mixture of the two for each field.
std::vector<BoundaryOffer> boundary_offers(const problem::Equations& problem);

}  // namespace ansatz::gui
