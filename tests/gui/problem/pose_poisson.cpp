#include "gui/problem/pose_poisson.h"

#include "gui/problem/problem_user.h"

namespace ansatz::gui {

void pose_poisson(ProblemPage& page) {
  const ProblemUser user{page};
  user.select("title");
  user.type("title", "Poisson equation on a square");
  user.select("problem.space");
  user.choose("problem.dimension", "2D");
  user.select("problem.shape");
  user.type("problem.shape.name", "square");
  user.click("add_domain");
  user.click("add_domain");
  user.type("problem.domains.1.name", "walls");
  user.click("add_condition");
  user.type("problem.conditions.0.name", "poisson");
  user.type("problem.conditions.0.equation", "lap(u) = 2*pi^2*sin(pi*x)*sin(pi*y)");
  user.click("add_condition");
  user.type("problem.conditions.1.equation", "u = 0");
}

}  // namespace ansatz::gui
