#include "gui/problem/families.h"

#include <QCoreApplication>
#include <QMap>

#include <algorithm>

#include "core/descriptor.h"
#include "gui/common/text.h"
#include "io/json.h"

namespace ansatz::gui {
namespace {

using problem::Physics;

struct Families {
  Q_DECLARE_TR_FUNCTIONS(ansatz::gui::Families)
};

// `pattern` for each axis, with %1 a component of the vector of fields and %2 its coordinate, %3
// the normal's component.
std::vector<std::string> by_axis(const problem::Equations& problem, const QString& pattern) {
  std::vector<std::string> texts;
  for (std::size_t axis = 0; axis < problem.space.size(); ++axis) {
    texts.push_back(to_std(QString(pattern)
                               .replace("%3", QString("n") + "xyz"[axis])
                               .replace("%2", to_qt(problem.space[axis]))
                               .replace("%1", to_qt(problem.fields.at(axis)))));
  }
  return texts;
}

std::string sum_by_axis(const problem::Equations& problem, const QString& pattern) {
  return core::join(by_axis(problem, pattern), " + ");
}

std::string stress_name(std::size_t row, std::size_t column) {
  return {'s', "xyz"[std::min(row, column)], "xyz"[std::max(row, column)]};
}

// The sum over a row of the stress, each entry followed by `suffix` and the name of its axis.
std::string stress_row(std::size_t row, std::size_t dimension, const std::string& suffix) {
  std::vector<std::string> terms;
  for (std::size_t column = 0; column < dimension; ++column) {
    terms.push_back(stress_name(row, column) + suffix + "xyz"[column]);
  }
  return core::join(terms, " + ");
}

problem::Equations start_shape(StartShape shape) {
  const std::array texts{
      R"({"type": "box", "name": "rod", "min": [0], "max": [1]})",
      R"({"type": "box", "name": "square", "min": [0, 0], "max": [1, 1]})",
      R"({"type": "difference", "of": [
          {"type": "box", "name": "plate", "min": [0, 0], "max": [2, 1]},
          {"type": "ball", "name": "hole", "center": [1, 0.5], "radius": 0.2}]})",
      R"({"type": "ball", "name": "disc", "center": [0.5, 0.5], "radius": 0.5})",
      R"({"type": "box", "name": "strip", "min": [0, 0], "max": [3, 1]})",
      R"({"type": "box", "name": "cube", "min": [0, 0, 0], "max": [1, 1, 1]})",
      R"({"type": "ball", "name": "ball", "center": [0.5, 0.5, 0.5], "radius": 0.5})"};
  problem::Equations problem{.space = {"x", "y", "z"},
                             .shape = core::from_value<geometry::Shape>(io::parse_json(
                                 texts.at(static_cast<std::size_t>(shape)), "shape"))};
  problem.space.resize(shape == StartShape::rod ? 1 : shape < StartShape::cube ? 2 : 3);
  return problem;
}

void add_equations(problem::Equations& problem, const std::string& name, const std::string& domain,
                   const std::vector<std::string>& equations) {
  for (std::size_t index = 0; index < equations.size(); ++index) {
    problem.conditions.push_back(
        {name + (equations.size() > 1 ? std::to_string(index + 1) : ""), domain, equations[index]});
  }
}

struct FamilyLaws {
  core::Named<std::vector<std::string>> inside;
  std::vector<std::string> start;
};

FamilyLaws heat_laws(problem::Equations& problem) {
  problem.fields = {"T"};
  problem.constants = {{"k", {"1"}}, {"q", {"0"}}};
  if (problem.time) {
    problem.constants.emplace_back("C", core::Formula{"1"});
  }
  return {{{"heat", {problem.time ? "C*T_t = k*lap(T) + q" : "-k*lap(T) = q"}}}, {"T = 0"}};
}

FamilyLaws wave_laws(problem::Equations& problem) {
  problem.fields = {"u"};
  problem.constants = {{"c", {"1"}}};
  std::vector<std::string> squares;
  squares.reserve(problem.space.size());
  for (const std::string& coordinate : problem.space) {
    squares.push_back("(" + coordinate + " - 0.5)^2");
  }
  const std::string distance = core::join(squares, " + ");
  return {
      {{"wave", {"u_tt = c^2*lap(u)"}}},
      {"u = exp(-50*" + (squares.size() > 1 ? "(" + distance + ")" : distance) + ")", "u_t = 0"}};
}

FamilyLaws poisson_laws(problem::Equations& problem) {
  problem.fields = {"u"};
  problem.constants = {{"f", {"1"}}};
  return {{{"poisson", {"-lap(u) = f"}}}};
}

FamilyLaws flow_laws(problem::Equations& problem) {
  problem.fields = {"u", "v", "w"};
  problem.fields.resize(problem.space.size());
  problem.fields.emplace_back("p");
  problem.constants = {{"nu", {"0.1"}}};
  const QString carried = to_qt(sum_by_axis(problem, "%1*@_%2")).replace("@", "%1");
  return {{{"momentum",
            by_axis(problem, (problem.time ? "%1_t + " : "") + carried + " = -p_%2 + nu*lap(%1)")},
           {"mass", {sum_by_axis(problem, "%1_%2") + " = 0"}}},
          by_axis(problem, "%1 = 0")};
}

// Plane stress in two dimensions, which differs from three only in Lamé's first constant.
FamilyLaws elasticity_laws(problem::Equations& problem) {
  const std::size_t dimension = problem.space.size();
  problem.fields = {"u", "v", "w"};
  problem.fields.resize(dimension);
  problem.constants = {
      {"E", {"1"}},
      {"nu", {"0.3"}},
      {"mu", {"E/(2*(1 + nu))"}},
      {"lambda", {dimension == 2 ? "E*nu/(1 - nu^2)" : "E*nu/((1 + nu)*(1 - 2*nu))"}}};
  const auto slope = [&](std::size_t field, std::size_t along) {
    return problem.fields[field] + "_" + problem.space[along];
  };
  std::vector<std::string> balance;
  for (std::size_t row = 0; row < dimension; ++row) {
    for (std::size_t column = row; column < dimension; ++column) {
      problem.definitions.emplace_back(
          stress_name(row, column),
          core::Formula{row == column
                            ? "lambda*(" + sum_by_axis(problem, "%1_%2") + ") + 2*mu*" +
                                  slope(row, row)
                            : "mu*(" + slope(row, column) + " + " + slope(column, row) + ")"});
    }
    balance.push_back(stress_row(row, dimension, "_") + " = 0");
  }
  return {{{"balance", balance}}};
}

std::vector<BoundaryOffer> scalar_offers(const problem::Equations& problem) {
  const auto text = [&](const QString& pattern) {
    const bool has_k = std::ranges::count(problem.constants, "k",
                                          &core::Named<core::Formula>::value_type::first) > 0;
    return std::vector{to_std(
        QString(pattern).replace("k*", has_k ? "k*" : "").replace("%1", to_qt(problem.fields[0])))};
  };
  if (problem.physics == Physics::heat) {
    return {{Families::tr("Insulated"), "insulated", text("dn(%1) = 0")},
            {Families::tr("Fixed temperature"), "held", text("%1 = 0")},
            {Families::tr("Heat flux inwards"), "heated", text("k*dn(%1) = 1")},
            {Families::tr("Convection"), "cooled", text("-k*dn(%1) = 10*(%1 - 20)")}};
  }
  if (problem.physics == Physics::wave && problem.time) {
    const bool has_c = std::ranges::count(problem.constants, "c",
                                          &core::Named<core::Formula>::value_type::first) > 0;
    const QString time = to_qt(problem.time->name);
    return {{Families::tr("Fixed"), "fixed", text("%1 = 0")},
            {Families::tr("Free"), "free", text("dn(%1) = 0")},
            {Families::tr("Absorbing"), "absorbing",
             text("%1_" + time + (has_c ? " + c*dn(%1) = 0" : " + dn(%1) = 0"))},
            {Families::tr("Driven"), "driven", text("%1 = sin(pi*" + time + ")^3")}};
  }
  return {};
}

std::vector<BoundaryOffer> flow_offers(const problem::Equations& problem) {
  const std::string& pressure = problem.fields.back();
  std::vector<std::string> outflow = by_axis(problem, "dn(%1) = 0");
  outflow.push_back(pressure + " = 0");
  std::vector<std::string> moving = by_axis(problem, "%1 = 0");
  moving[0] = problem.fields[0] + " = 1";
  std::vector<std::string> slip =
      by_axis(problem, "dn(%1) = (" + to_qt(sum_by_axis(problem, "dn(%1)*%3")) + ")*%3");
  slip.insert(slip.begin(), sum_by_axis(problem, "%1*%3") + " = 0");
  return {{Families::tr("Wall, no slip"), "wall", by_axis(problem, "%1 = 0")},
          {Families::tr("Inflow"), "inflow", by_axis(problem, "%1 = -%3")},
          {Families::tr("Outflow"), "outflow", outflow},
          {Families::tr("Moving wall"), "moving", moving},
          {Families::tr("Symmetry, slip"), "slip", slip}};
}

std::vector<BoundaryOffer> elasticity_offers(const problem::Equations& problem) {
  const std::size_t dimension = problem.space.size();
  std::vector<BoundaryOffer> offers{
      {Families::tr("Free"), "free"},
      {Families::tr("Fixed"), "fixed", by_axis(problem, "%1 = 0")},
      {Families::tr("Pulled outwards"), "pulled"},
      {Families::tr("Pressure"), "pressed"},
      {Families::tr("Roller, symmetry"), "roller", {sum_by_axis(problem, "%1*%3") + " = 0"}}};
  for (std::size_t row = 0; row < dimension; ++row) {
    const std::string traction = stress_row(row, dimension, "*n");
    offers[0].equations.push_back(traction + " = 0");
    offers[2].equations.push_back(traction + " = 0.01*n" + "xyz"[row]);
    offers[3].equations.push_back(traction + " = -0.01*n" + "xyz"[row]);
    // No shear: the traction is parallel to the normal.
    for (std::size_t other = row + 1; other < dimension; ++other) {
      offers[4].equations.push_back("(" + traction + ")*n" + "xyz"[other] + " = (" +
                                    stress_row(other, dimension, "*n") + ")*n" + "xyz"[row]);
    }
  }
  return offers;
}

}  // namespace

std::vector<StartChoice> start_shapes(Physics physics) {
  std::vector<StartChoice> shapes{{StartShape::square, Families::tr("Square")},
                                  {StartShape::channel, Families::tr("Long rectangle")},
                                  {StartShape::plate_with_hole, Families::tr("Plate with a hole")},
                                  {StartShape::disc, Families::tr("Disc")},
                                  {StartShape::cube, Families::tr("Cube")},
                                  {StartShape::ball, Families::tr("Ball")}};
  if (physics != Physics::flow && physics != Physics::elasticity) {
    shapes.insert(shapes.begin() + (physics == Physics::wave ? 0 : 4),
                  {StartShape::rod, Families::tr("Line")});
  }
  return shapes;
}

problem::Equations family_problem(Physics physics, StartShape shape, bool time) {
  problem::Equations problem = start_shape(shape);
  problem.physics = physics;
  if (physics == Physics::wave ||
      (time && (physics == Physics::heat || physics == Physics::flow))) {
    problem.time = problem::TimeSpan();
  }
  const std::array laws_of{heat_laws, wave_laws, poisson_laws, flow_laws, elasticity_laws};
  const FamilyLaws laws = laws_of.at(static_cast<std::size_t>(physics))(problem);
  problem.domains = {
      {.name = "inside", .sampling = geometry::Sampler()},
      {.name = "boundary", .on = problem::On::boundary, .sampling = geometry::Sampler()}};
  for (const auto& [name, equations] : laws.inside) {
    add_equations(problem, name, "inside", equations);
  }
  if (problem.time) {
    problem.domains.push_back({.name = "start", .at = {{"t", 0}}, .sampling = geometry::Sampler()});
    add_equations(problem, "start", "start", laws.start);
  }
  const BoundaryOffer usual = boundary_offers(problem).front();
  add_equations(problem, usual.name, "boundary", usual.equations);
  return problem;
}

problem::Equations ode_problem() {
  return {.time = problem::TimeSpan{.max = 5},
          .fields = {"y"},
          .constants = {{"c", {"0.5"}}, {"k", {"4"}}},
          .domains = {{.name = "span", .sampling = geometry::Sampler()},
                      {.name = "start", .on = problem::On::points, .points = {{0}}}},
          .conditions = {{"motion", "span", "y_tt + c*y_t + k*y = 0"},
                         {"position", "start", "y = 1"},
                         {"speed", "start", "y_t = 0"}}};
}

QString constant_meaning(std::optional<Physics> physics, const std::string& name) {
  const QMap<std::string, QString> meanings{
      {"k", physics ? Families::tr("Conductivity") : Families::tr("Stiffness")},
      {"c", physics ? Families::tr("Wave speed") : Families::tr("Damping")},
      {"nu", physics == Physics::flow ? Families::tr("Kinematic viscosity")
                                      : Families::tr("Poisson’s ratio")},
      {"q", Families::tr("Heat source")},
      {"C", Families::tr("Heat capacity per volume")},
      {"f", Families::tr("Source")},
      {"E", Families::tr("Young’s modulus")}};
  return meanings.value(name);
}

std::vector<BoundaryOffer> boundary_offers(const problem::Equations& problem) {
  const std::size_t dimension = problem.space.size();
  const bool has_stress = std::ranges::count(problem.definitions, "sxy",
                                             &core::Named<core::Formula>::value_type::first) > 0;
  if (problem.physics == Physics::flow && problem.fields.size() == dimension + 1) {
    return flow_offers(problem);
  }
  if (problem.physics == Physics::elasticity && problem.fields.size() == dimension && has_stress) {
    return elasticity_offers(problem);
  }
  const bool alone = problem.fields.size() == 1;
  std::vector<BoundaryOffer> offers = alone ? scalar_offers(problem) : std::vector<BoundaryOffer>();
  if (!offers.empty()) {
    return offers;
  }
  constexpr std::size_t most_offered_fields = 6;
  for (const std::string& field :
       std::span(problem.fields).first(std::min(problem.fields.size(), most_offered_fields))) {
    const QString name = to_qt(field);
    offers.insert(offers.end(),
                  {{Families::tr("Value of %1").arg(name), "value", {field + " = 0"}, alone},
                   {Families::tr("Flux of %1").arg(name), "flux", {"dn(" + field + ") = 0"}, alone},
                   {Families::tr("Mixed (Robin) for %1").arg(name),
                    "mixed",
                    {to_std(QString("dn(%1) + %1 = 0").arg(name))},
                    alone}});
  }
  return offers;
}

}  // namespace ansatz::gui
