#include "run/constraints.h"

#include "engine/executor.h"
#include "model/nodes.h"
#include "problem/posed.h"
#include "support/suite.h"

namespace ansatz::run {

class ConstraintsTest : public QObject {
  Q_OBJECT

  using Point = std::vector<double>;
  using Texts = std::vector<std::string>;

  static constexpr const char* square =
      R"({"type": "box", "name": "s", "min": [0, 0], "max": [2, 1]})";
  static constexpr const char* rod = R"({"type": "box", "name": "s", "min": [0], "max": [2]})";
  static constexpr const char* in_time = R"("time": {"min": 1, "max": 4},)";
  static constexpr const char* ell = R"({"type": "polygon", "name": "s",
      "vertices": [[0, 0], [0, 1], [-1, 1], [-1, -1], [1, -1], [1, 0]]})";
  static constexpr const char* holed = R"({"type": "difference", "of": [
      {"type": "box", "name": "s", "min": [0, 0], "max": [2, 1]},
      {"type": "ball", "name": "hole", "center": [1, 0.5], "radius": 0.25}]})";

  // Each condition is "place: equation", where the place is "all", "start", "inside" or a part.
  static problem::System system_of(const std::string& space, const std::string& shape,
                                   const Texts& conditions, const std::string& more = "") {
    const std::string geometry =
        shape.empty() ? "" : R"("space": [)" + space + R"(], "shape": )" + shape + ",";
    problem::Equations equations =
        testing::posed(more + geometry + R"("fields": ["u", "v"])", conditions);
    for (problem::Condition& condition : equations.conditions) {
      condition.exact = true;
      const std::string& name = condition.domain;
      if (std::ranges::count(equations.domains, name, &problem::Domain::name) > 0) {
        continue;
      }
      problem::Domain domain{.name = name, .sampling = geometry::Sampler("random")};
      (*domain.sampling)->points = 40;
      if (name == "start") {
        domain.at = {{"t", 1}};
      } else if (name != "inside") {
        domain.on = problem::On::boundary;
        domain.parts = name == "all" ? Texts() : Texts{name};
      }
      equations.domains.push_back(domain);
    }
    core::Diagnostics diagnostics;
    problem::System system = problem::compile(equations, {}, diagnostics);
    if (core::has_errors(diagnostics)) {
      throw core::InputError(diagnostics);
    }
    return system;
  }

  static problem::System plane(const std::string& shape, const Texts& conditions,
                               const std::string& more = "") {
    return system_of(R"("x", "y")", shape, conditions, more);
  }

  static problem::System line(const Texts& conditions, const std::string& more = "") {
    return system_of(R"("x")", rod, conditions, more);
  }

  static model::Graph small() {
    return model::plain_graph({.layers = 1, .width = 4, .outputs = 2, .first_bias_spread = 1});
  }

  static model::Network network_of(const model::Graph& graph, const problem::System& system) {
    return model::lower(graph, {system.equations.inputs(), system.equations.fields})
        .network.value();
  }

  static model::Network exact_network(const problem::System& system,
                                      const model::Graph& graph = small()) {
    core::Diagnostics diagnostics;
    const model::Graph wrapped = with_exact_conditions(graph, system, diagnostics);
    if (!diagnostics.empty()) {
      qWarning("%s", core::Error(diagnostics).what());
    }
    return network_of(wrapped, system);
  }

  static double field_at(const model::Network& network, const Point& point, int field = 0,
                         const expr::Order& order = {}, std::uint64_t seed = 0) {
    const model::Weights weights = model::initial_weights(network, core::Random(seed));
    const auto executor = engine::cpu_executor(network, engine::Precision::float64);
    executor->load(weights.parameters, weights.buffers);
    const engine::Plan plan = engine::make_plan(network, engine::channels_for({&order, 1}));
    const auto tile = executor->make_tile(plan);
    for (std::size_t input = 0; input < point.size(); ++input) {
      *tile->input(input) = point[input];
    }
    tile->forward(1);
    return *tile->output(field, plan.channels.find(order).value());
  }

  // Whether the weights have a say in it.
  static bool is_free(const model::Network& network, const Point& point,
                      const expr::Order& order = {}) {
    return std::abs(field_at(network, point, 0, order, 1) - field_at(network, point, 0, order, 2)) >
           1e-6;
  }

  // The largest residual of any condition on the points of its domain; infinite for a NaN.
  static double worst_residual(problem::System system, const model::Network& network) {
    using Kind = expr::Variable::Kind;
    double worst = 0;
    for (std::size_t domain = 0; domain < system.domains.size(); ++domain) {
      const geometry::Points points =
          problem::domain_points(system, domain, core::Random(5)).points;
      for (std::size_t index = 0; index < points.size(); ++index) {
        Point point(points.coordinates.size());
        std::ranges::transform(points.coordinates, point.begin(),
                               [index](const Point& column) { return column[index]; });
        for (const std::size_t condition : system.domains[domain].conditions) {
          expr::Id residual = system.residuals[condition];
          for (const expr::Variable& read : system.pool.variables({&residual, 1})) {
            const double value = read.kind == Kind::input ? point[read.index]
                                 : read.kind == Kind::normal
                                     ? points.normals[read.index][index]
                                     : field_at(network, point, read.index, read.order);
            residual = system.pool.substitute(residual, {{read, system.pool.constant(value)}});
          }
          const double size = std::abs(system.pool.constant_value(residual).value());
          worst = std::max(worst, std::isnan(size) ? HUGE_VAL : size);
        }
      }
    }
    return worst;
  }

  static double worst_residual(const problem::System& system) {
    return worst_residual(system, exact_network(system));
  }

  static std::string refusal_of(const problem::System& system) {
    core::Diagnostics diagnostics;
    with_exact_conditions(small(), system, diagnostics);
    return core::Error(diagnostics).what();
  }

  static std::string periodic_fault(const model::Graph& graph, const problem::System& system) {
    core::Diagnostics diagnostics;
    check_periodic(network_of(graph, system), system, diagnostics);
    return core::Error(diagnostics).what();
  }

 private slots:
  void initial_values_and_ends_hold() {
    VERIFY_NEAR(worst_residual(system_of(
                    "", "", {"start: u = 2", "start: 2*u_t = -3", "start: v = 1"}, in_time)),
                0, 1e-14);
    VERIFY_NEAR(worst_residual(line({"s.x_min: u = 1", "s.x_max: 3 = u"})), 0, 1e-14);
    const problem::System beam = line({"all: u = x", "all: dn(u) = 2", "s.x_max: u_xx = 5"});
    VERIFY_NEAR(worst_residual(beam), 0, 1e-13);
    const problem::System wave =
        line({"start: u = sin(x + 1)", "start: u_t = cos(x + 1)", "all: u = sin(x + t)"}, in_time);
    VERIFY_NEAR(worst_residual(wave), 0, 1e-14);
    const model::Network network = exact_network(wave);
    QVERIFY(is_free(network, {0.5, 1}, {0, 2}) && is_free(network, {0, 2}, {1, 0}));
  }

  void the_faces_of_a_box_are_joined_by_a_coons_patch() {
    const problem::System system = plane(square, {"s.x_min: u = y^2", "s.x_max: u = 2 + y",
                                                  "s.y_min: u = x", "s.y_max: u = 1 + x^2/2"});
    VERIFY_NEAR(worst_residual(system), 0, 1e-14);
    const model::Network patch =
        exact_network(system, model::plain_graph({.outputs = 2, .head_gain = 0}));
    // Half the sum of the edges' middles, less a quarter of the sum of the corners.
    VERIFY_NEAR(field_at(patch, {1, 0.5}), (0.25 + 2.5 + 1 + 1.5) / 2 - (0 + 2 + 1 + 3) / 4.0,
                1e-14);
    VERIFY_NEAR(field_at(patch, {0, 0}, 0, {0, 2}), 2, 1e-14);

    const std::string cube = R"({"type": "box", "min": [0, 0, -1], "max": [1, 2, 1]})";
    const std::string value = "u = exp(x*y - t)*cos(z + x)";
    VERIFY_NEAR(worst_residual(system_of(R"("x", "y", "z")", cube,
                                         {"all: " + value, "start: " + value}, in_time)),
                0, 1e-13);
  }

  void balls_holes_and_polygons_hold() {
    const std::string ball = R"({"type": "ball", "center": [1, 2, 0], "radius": 3})";
    VERIFY_NEAR(worst_residual(system_of(R"("x", "y", "z")", ball, {"all: u = nx*y"})), 0, 1e-13);
    VERIFY_NEAR(worst_residual(plane(holed, {"s: u = x*y", "hole: u = 1", "hole: v = ny"})), 0,
                1e-13);
    VERIFY_NEAR(
        worst_residual(plane(holed, {"s: u = t - 1", "hole: u = 0", "start: u = 0"}, in_time)), 0,
        1e-13);
    const std::string triangle =
        R"({"type": "polygon", "name": "s", "vertices": [[0, 0], [4, 1], [1, 3]]})";
    const problem::System system =
        plane(triangle, {"s.edge1: u = 4*y", "s.edge2: u = x", "s.edge3: u = y/3"});
    VERIFY_NEAR(worst_residual(system), 0, 1e-13);
    VERIFY_NEAR(field_at(exact_network(system), {0, 0}), 0, 1e-13);
  }

  void an_edge_pins_nothing_beyond_its_ends() {
    const problem::System system = plane(ell, {"all: u = x*y + 1"});
    const model::Network network = exact_network(system);
    VERIFY_NEAR(worst_residual(system, network), 0, 1e-13);
    QVERIFY(is_free(network, {-0.5, 0}) && is_free(network, {0, -0.5}));
    QVERIFY(is_free(network, {0.5, 0}, {0, 1}));
    // Along the edge y = 0 the field is constant, and its derivatives are sound.
    VERIFY_NEAR(field_at(network, {0.5, 0}, 0, {2, 0}), 0, 1e-12);
  }

  void data_may_use_parameters_constants_and_definitions() {
    const std::string names = R"("parameters": [{"name": "p", "min": 1, "max": 2}],
        "constants": {"k": 3}, "definitions": {"g": "k*p*x"},)";
    VERIFY_NEAR(worst_residual(line({"all: u = g*t", "start: u = g"}, names + in_time)), 0, 1e-13);
  }

  void a_repeated_condition_pins_no_derivative() {
    const problem::System system = plane(square, {"all: u = 0", "s.x_min: u = 0"});
    QVERIFY(is_free(exact_network(system), {0, 0.5}, {1, 0}));
  }

  void the_factor_is_of_order_one_and_the_offset_drops_out() {
    const std::string tiny = R"({"type": "box", "min": [0, 0], "max": [1e-3, 2e-3]})";
    const problem::System system = plane(tiny, {"all: u = 300"});
    const model::Network still = exact_network(
        system, model::plain_graph({.outputs = 2, .head_gain = 0, .output_offset = {290, 7}}));
    VERIFY_NEAR(field_at(still, {4e-4, 1e-3}), 300, 1e-12);
    QCOMPARE(field_at(still, {4e-4, 1e-3}, 1), 7.0);
    const Point middle{5e-4, 1e-3};
    VERIFY_NEAR((field_at(exact_network(system), middle) - 300) /
                    field_at(network_of(small(), system), middle),
                1, 0.5);
  }

  void a_second_call_replaces_the_node_of_the_first() {
    core::Diagnostics diagnostics;
    problem::System system = line({"all: u = 1"});
    const model::Graph once = with_exact_conditions(small(), system, diagnostics);
    QCOMPARE(once.nodes.back()->id, "exact");
    QVERIFY(with_exact_conditions(once, system, diagnostics) == once);
    const problem::System other = line({"all: u = x"});
    VERIFY_NEAR(worst_residual(other, exact_network(other, once)), 0, 1e-14);
    system.equations.conditions[0].exact = false;
    QVERIFY(with_exact_conditions(once, system, diagnostics) == small());
    QVERIFY(diagnostics.empty());
  }

  void what_cannot_be_exact_is_refused_with_its_cause() {
    VERIFY_CONTAINS(refusal_of(line({"all: u = 0", "inside: u_xx = 1"})),
                    "problem.conditions.1.exact: it cannot be exact: its domain must be");
    VERIFY_CONTAINS(refusal_of(line({"all: u^2 = 1"})), "must give one field by a formula");
    VERIFY_CONTAINS(refusal_of(line({"all: u = v"})), "must give one field by a formula");
    VERIFY_CONTAINS(refusal_of(line({"start: mean(u) = 1"}, in_time)), "it cannot be exact");
    VERIFY_CONTAINS(refusal_of(line({"all: u = opposite(u)"})), "must give one field");
    VERIFY_CONTAINS(refusal_of(line({"all: u_x = 1"})), "only where the field's value");
    VERIFY_CONTAINS(refusal_of(line({"all: u = k"}, R"("unknowns": [{"name": "k"}],)")),
                    "uses an unknown");
    VERIFY_CONTAINS(refusal_of(line({"start: u = step(x - 1)"}, in_time)), "cannot compute step");
    VERIFY_CONTAINS(refusal_of(line({"start: u = abs(x - 1)"}, in_time)), "the kink of abs");
    VERIFY_CONTAINS(refusal_of(line({"start: u = sqrt(x - 1)"}, in_time)), "not finite");
    VERIFY_CONTAINS(refusal_of(line({"start: u = 1", "all: u = 0"}, in_time)), "disagrees");
    VERIFY_CONTAINS(refusal_of(plane(square, {"s.y_max: u = 1", "s.x_min: u = 0"})), "disagrees");
    VERIFY_CONTAINS(refusal_of(plane(square, {"s.y_max: u_x = 1"})), "only across a face");
    const std::string snowman = R"({"type": "union", "of": [
        {"type": "ball", "center": [0, 0], "radius": 1},
        {"type": "ball", "center": [1, 0], "radius": 1}]})";
    VERIFY_CONTAINS(refusal_of(plane(snowman, {"all: u = 0"})), "meets the shape elsewhere");
  }

  void periodic_inputs_are_inserted_and_checked() {
    const std::string periodic = std::string(in_time) + R"("periodic": ["x"],)";
    const problem::System system = line({"start: u = cos(pi*x)"}, periodic);
    const model::Graph plain = model::plain_graph(
        {.layers = 1, .width = 4, .outputs = 2, .factor = {3, 1}, .offset = {-1}, .head_gain = 0});
    VERIFY_CONTAINS(periodic_fault(plain, system), "periodic in x, but the network's u is not");
    const model::Graph ring = with_periodic_inputs(plain, system);
    QCOMPARE(ring.nodes.back().as<model::Periodic>()->periods, (Point{6, 0}));
    QVERIFY(with_periodic_inputs(ring, system) == ring);
    core::Diagnostics diagnostics;
    QCOMPARE(periodic_fault(with_exact_conditions(ring, system, diagnostics), system), "");
    QVERIFY(diagnostics.empty());

    const model::Network network = exact_network(system, with_periodic_inputs(small(), system));
    VERIFY_NEAR(field_at(network, {0.3, 2}), field_at(network, {2.3, 2}), 1e-14);
    VERIFY_CONTAINS(periodic_fault(model::plain_graph({.outputs = 2, .periods = {3, 0}}), system),
                    "is not");
    VERIFY_CONTAINS(refusal_of(line({"start: u = x*(2 - x)"}, periodic)),
                    "does not repeat smoothly in x");
  }
};

ANSATZ_SUITE(ConstraintsTest)

}  // namespace ansatz::run

#include "constraints_test.moc"
