#include "problem/equations.h"

#include "core/descriptor.h"

namespace ansatz::problem {

const core::Properties& TimeSpan::properties() {
  static const core::Properties all =
      core::Describe<TimeSpan>()
          .add("name", &TimeSpan::name, core::tr("Name"),
               core::tr("What equations call time, as in u_t."))
          .add("min", &TimeSpan::min, core::tr("From"), core::tr("When the problem starts."))
          .add("max", &TimeSpan::max, core::tr("To"),
               core::tr("When the problem ends. If a long span with many oscillations is not "
                        "learnt, try a shorter one first."))
          .record();
  return all;
}

const core::Properties& Parameter::properties() {
  static const core::Properties all =
      core::Describe<Parameter>()
          .add("name", &Parameter::name, core::tr("Name"), core::tr("What equations call it."))
          .required()
          .add("min", &Parameter::min, core::tr("From"),
               core::tr("The least value to cover. Include all that you will ask for, since the "
                        "model cannot be trusted outside the range."))
          .add("max", &Parameter::max, core::tr("To"),
               core::tr("The greatest value to cover. A narrower range is learnt sooner and more "
                        "accurately."))
          .record();
  return all;
}

const core::Properties& Unknown::properties() {
  static const core::Properties all =
      core::Describe<Unknown>()
          .add("name", &Unknown::name, core::tr("Name"), core::tr("What equations call it."))
          .required()
          .add("start", &Unknown::start, core::tr("Start"),
               core::tr("The first guess. Steps are in proportion to it, so give it the right "
                        "order of magnitude."))
          .add("min", &Unknown::min, core::tr("Minimum"),
               core::tr("It never goes below this. Set it to rule out values that make no sense, "
                        "such as a negative viscosity."))
          .unset(core::tr("none"))
          .add("max", &Unknown::max, core::tr("Maximum"),
               core::tr("It never goes above this. Set it if the value runs away; one that ends on "
                        "a bound is not fixed by the data, or started far off."))
          .unset(core::tr("none"))
          .record();
  return all;
}

std::vector<core::Choice> choices_of(On /*tag*/) {
  return {{"interior", core::tr("Interior")},
          {"boundary", core::tr("Boundary")},
          {"interface", core::tr("Interface")},
          {"points", core::tr("Listed points")},
          {"table", core::tr("Table")}};
}

const core::Properties& Domain::properties() {
  static const core::Properties all =
      core::Describe<Domain>()
          .add("name", &Domain::name, core::tr("Name"), core::tr("What conditions call it."))
          .required()
          .add("on", &Domain::on, core::tr("On"),
               core::tr("Where its points come from. Choose the interior for an equation or an "
                        "initial state, the boundary for its conditions, an interface between "
                        "materials, and a table for measurements."))
          .required()
          .add("parts", &Domain::parts, core::tr("Parts"),
               core::tr("The primitives or faces that it covers, such as hole1 or square.y_max. "
                        "With none it covers all. In an interior, -name leaves a primitive out. "
                        "Name some where conditions differ from part to part."))
          .add("at", &Domain::at, core::tr("At"),
               core::tr("Coordinates held at one value: t = 0 makes it the initial state. Use it "
                        "too for a final state, or for a cut such as x = 0.5."))
          .add("points", &Domain::points, core::tr("Points"),
               core::tr("Listed points, each with its coordinates in order, then time, then "
                        "parameters. They are always trained on. Use them for a condition at "
                        "single places, such as the level of a pressure."))
          .add(
              "file", &Domain::file, core::tr("File"),
              core::tr(
                  "A table with a column for each coordinate. Its other columns are symbols in the "
                  "conditions on this domain. Use it to fit measurements, as in u = measured."))
          .add("columns", &Domain::columns, core::tr("Columns"),
               core::tr("The header of the column that holds a coordinate or a symbol, where the "
                        "two are spelled differently. Set it if the table says Time (s) where the "
                        "equations say t."))
          .add("sampling", &Domain::sampling, core::tr("Sampling"),
               core::tr("How its points are generated. A domain in use must have one. Start with "
                        "automatic; choose Sobol to set the count yourself, or Chebyshev for "
                        "boundary layers."))
          .unset(core::tr("not sampled"))
          .record();
  return all;
}

const core::Properties& Condition::properties() {
  static const core::Properties all =
      core::Describe<Condition>()
          .add("name", &Condition::name, core::tr("Name"),
               core::tr("What plots and messages call it."))
          .required()
          .add("domain", &Condition::domain, core::tr("Domain"),
               core::tr("The domain on whose points it must hold."))
          .required()
          .add("equation", &Condition::equation, core::tr("Equation"),
               core::tr("left = right, as in u_t + u*u_x = nu*u_xx. If you know a solution, test "
                        "it with Check a formula before you train."))
          .required()
          .add("weight", &Condition::weight, core::tr("Weight"),
               core::tr("The factor on its mean squared residual in the loss. Raise it if this "
                        "condition is met worse than the others; 0 only watches it."))
          .at_least(0)
          .unset(core::tr("automatic"))
          .add("exact", &Condition::exact, core::tr("Exact"),
               core::tr("Builds an initial or Dirichlet condition into the network, so that it "
                        "holds without being trained. Try it if that condition is met poorly and "
                        "its formula is smooth."))
          .add("gradient_weight", &Condition::gradient_weight, core::tr("Gradient weight"),
               core::tr(
                   "Above 0, the derivatives of its residual are trained to vanish too, with "
                   "this weight relative to the condition's. It can help where points are few."))
          .at_least(0)
          .record();
  return all;
}

std::vector<std::string> Equations::inputs() const {
  std::vector<std::string> names = space;
  if (time) {
    names.push_back(time->name);
  }
  for (const Parameter& parameter : parameters) {
    names.push_back(parameter.name);
  }
  return names;
}

std::optional<std::size_t> Equations::time_input() const {
  return time ? std::optional(space.size()) : std::nullopt;
}

std::vector<core::Choice> choices_of(Physics /*tag*/) {
  return {{"heat", core::tr("Heat")},
          {"wave", core::tr("Waves")},
          {"poisson", core::tr("Poisson")},
          {"flow", core::tr("Flow")},
          {"elasticity", core::tr("Elasticity")}};
}

const core::Properties& Equations::properties() {
  static const core::Properties all =
      core::Describe<Equations>()
          .add("space", &Equations::space, core::tr("Coordinates"),
               core::tr("The names of up to three coordinates of space. An ODE has none."))
          .add("shape", &Equations::shape, core::tr("Shape"),
               core::tr("The body in which the equations hold. Start from a box or a ball, and "
                        "subtract shapes to make holes."))
          .unset(core::tr("none"))
          .add("time", &Equations::time, core::tr("Time"),
               core::tr("The span of time, if the solution changes with it. Leave it out for a "
                        "steady problem."))
          .unset(core::tr("steady"))
          .add("periodic", &Equations::periodic, core::tr("Periodic in"),
               core::tr("The coordinates in which the solution repeats, over the bounds of the "
                        "shape or the span of time. List one in place of writing periodic boundary "
                        "conditions for it."))
          .add(
              "parameters", &Equations::parameters, core::tr("Parameters"),
              core::tr("Coefficients that are further inputs of the network, so that one model "
                       "covers a range of each. Add one instead of training again for each value."))
          .add("fields", &Equations::fields, core::tr("Fields"),
               core::tr("The names of the functions to solve for. Add one for each further "
                        "quantity, unknown function or material."))
          .add("depends_on", &Equations::depends_on, core::tr("Depends on"),
               core::tr("For a field that varies with only some inputs, their names: x for an "
                        "unknown conductivity k(x) in a problem with time."))
          .add("constants", &Equations::constants, core::tr("Constants"),
               core::tr("Named numbers. Each may be a formula of those before it, as 0.01/pi. Name "
                        "a number that several conditions share, or that you expect to change."))
          .add("unknowns", &Equations::unknowns, core::tr("Unknowns"),
               core::tr("Coefficients that are found along with the solution. Add one to infer a "
                        "value from measurements, or to find an eigenvalue."))
          .add("definitions", &Equations::definitions, core::tr("Definitions"),
               core::tr("Named expressions for use in conditions, as flux = -k*u_x. Each may use "
                        "those before it. Define one where conditions repeat the same terms."))
          .add("domains", &Equations::domains, core::tr("Domains"),
               core::tr("Named sets of points: the interior, boundary parts, measurements. Add one "
                        "for each place that has conditions of its own."))
          .add("conditions", &Equations::conditions, core::tr("Conditions"),
               core::tr("The equations, each on a domain. A solution is usually fixed only once "
                        "its boundary and initial conditions are here too."))
          .add("exact", &Equations::exact, core::tr("Exact solution"),
               core::tr("A formula for a field, to measure the error. Training never sees it. Give "
                        "it when you know the solution, as in a test case."))
          .add("reference", &Equations::reference, core::tr("Reference file"),
               core::tr("A table of coordinates and fields, to measure the error. Training never "
                        "sees it. Give it to compare with another solver's result."))
          .add("physics", &Equations::physics, core::tr("Physics"),
               core::tr("Decides which boundary conditions are offered for a clicked edge, and "
                        "nothing else. Set it if the problem is of one of these families."))
          .unset(core::tr("other"))
          .add("reference_columns", &Equations::reference_columns, core::tr("Reference columns"),
               core::tr("The header of the column that holds a coordinate or a field, where the "
                        "two are spelled differently. Set it if the table says Time (s) where the "
                        "equations say t."))
          .record();
  return all;
}

}  // namespace ansatz::problem
