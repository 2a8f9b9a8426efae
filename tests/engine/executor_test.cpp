#include "engine/executor.h"

#include <set>

#include "core/descriptor.h"
#include "engine/evaluate.h"
#include "engine/oracle.h"
#include "io/json.h"
#include "kernels/targets.h"
#include "model/nodes.h"
#include "support/suite.h"

namespace ansatz::engine {
namespace {

// The nodes that stand for several primitives, and every function that only formulas use.
constexpr const char* composites = R"json({"nodes": [
  {"id": "in", "type": "input"},
  {"id": "a", "type": "siren", "units": 2, "omega": 1.5, "first": true},
  {"id": "b", "type": "modified_mlp", "units": 2, "layers": 1},
  {"id": "c", "type": "residual"}, {"id": "d", "type": "piratenet"},
  {"id": "e", "type": "dense", "units": 2, "activation": "tanh", "adaptive": true},
  {"id": "column", "type": "reshape", "shape": [2, 1]}, {"id": "row", "type": "flatten"},
  {"id": "g", "type": "dot"}, {"id": "h", "type": "subtract"},
  {"id": "f", "type": "formula", "formulas":
    ["exp(n1)*x + log(2 + n2) + n1^2", "sqrt(2 + n1)/(3 + n2) + atan(y + n2)"]},
  {"id": "out", "type": "output"}], "edges": [
  {"from": "in", "to": "a"}, {"from": "a", "to": "b"}, {"from": "b", "to": "c"},
  {"from": "c", "to": "d"}, {"from": "d", "to": "e"}, {"from": "e", "to": "f"},
  {"from": "f", "to": "column"}, {"from": "column", "to": "g"}, {"from": "b", "to": "g"},
  {"from": "column", "to": "row"}, {"from": "row", "to": "h"}, {"from": "g", "to": "h"},
  {"from": "h", "to": "out"}]})json";

// Every other type of node that is not an activation, with branches that part and meet.
constexpr const char* tangle = R"({"nodes": [
  {"id": "in", "type": "input"},
  {"id": "scale", "type": "scale", "factor": [0.7, -1.3], "offset": [0.1, 0.2]},
  {"id": "waves", "type": "fourier", "features": 2},
  {"id": "ring", "type": "periodic", "periods": [5, 0], "harmonics": 2},
  {"id": "a", "type": "dense", "units": 5, "activation": "tanh"},
  {"id": "cut", "type": "split", "sizes": [2, 3]},
  {"id": "b", "type": "dense", "units": 3, "bias": false},
  {"id": "product", "type": "multiply"}, {"id": "sum", "type": "add"},
  {"id": "join", "type": "concatenate"},
  {"id": "head", "type": "dense", "units": 2}, {"id": "out", "type": "output"}], "edges": [
  {"from": "in", "to": "scale"}, {"from": "scale", "to": "waves"}, {"from": "waves", "to": "a"},
  {"from": "a", "to": "cut"}, {"from": "scale", "to": "ring"}, {"from": "ring", "to": "b"},
  {"from": "b", "to": "product"},
  {"from": "cut", "output": "part2", "to": "product"}, {"from": "product", "to": "sum"},
  {"from": "b", "to": "sum"}, {"from": "sum", "to": "join"}, {"from": "in", "to": "join"},
  {"from": "cut", "output": "part1", "to": "join"},
  {"from": "join", "to": "head"}, {"from": "head", "to": "out"}]})";

// A block whose weights a loop and another use share, and a frozen use between trained layers.
constexpr const char* repeats = R"({"loops": true, "nodes": [
  {"id": "in", "type": "input"}, {"id": "coordinate", "type": "step"},
  {"id": "state", "type": "delay", "count": 2, "start": 0.3, "shape": [2]},
  {"id": "sum", "type": "add"}, {"id": "cell", "type": "block", "block": "layer"},
  {"id": "fixed", "type": "block", "block": "layer", "frozen": true},
  {"id": "again", "type": "block", "block": "layer", "weights_of": "cell"},
  {"id": "head", "type": "dense", "units": 2}, {"id": "out", "type": "output"}], "edges": [
  {"from": "in", "to": "coordinate"}, {"from": "coordinate", "to": "sum"},
  {"from": "state", "to": "sum"}, {"from": "sum", "to": "cell"}, {"from": "cell", "to": "state"},
  {"from": "cell", "to": "fixed"}, {"from": "fixed", "to": "again"},
  {"from": "again", "to": "head"}, {"from": "head", "to": "out"}],
  "blocks": {"layer": {"nodes": [{"id": "in", "type": "input"}, {"id": "out", "type": "output"},
    {"id": "a", "type": "dense", "units": 2, "activation": "tanh"}],
    "edges": [{"from": "in", "to": "a"}, {"from": "a", "to": "out"}]}}})";

struct Case {
  model::Network network;
  model::Weights weights;
  Plan plan;
  std::vector<std::vector<double>> points;
  std::vector<double> seeds;  // [field][channel][point]
};

Case case_of(const model::Graph& graph, Channels channels, std::size_t points) {
  const core::Random random(7);
  Case made{.network = *model::lower(graph, {{"x", "y"}, {"u", "v"}}).network};
  made.weights = model::initial_weights(made.network, random);
  std::uint64_t next = 0;
  for (double& parameter : made.weights.parameters) {
    parameter += 0.1 * random.normal(next++);
  }
  for (std::size_t point = 0; point < points; ++point, next += 2) {
    made.points.push_back({random.normal(next), random.normal(next + 1)});
  }
  made.seeds.resize(2 * channels.count() * points);
  std::ranges::generate(made.seeds, [&] { return random.normal(next++); });
  made.plan = make_plan(made.network, std::move(channels));
  return made;
}

// [field][channel][point].
std::vector<long double> expected_outputs(const Case& of, const model::Weights& weights) {
  const Channels& channels = of.plan.channels;
  std::vector<long double> outputs(of.seeds.size());
  const auto add = [&](std::size_t channel, const expr::Order& order, double factor) {
    for (std::size_t point = 0; point < of.points.size(); ++point) {
      const auto fields = testing::oracle(of.network, weights, of.points[point], order);
      for (std::size_t field = 0; field < fields.size(); ++field) {
        outputs[(field * channels.count() + channel) * of.points.size() + point] +=
            factor * fields[field];
      }
    }
  };
  for (std::size_t channel = 0; channel < channels.orders.size(); ++channel) {
    add(channel, channels.orders[channel], 1);
  }
  for (std::size_t input = 0; input < channels.laplacian.size(); ++input) {
    add(channels.laplacian_channel(), along(input, 2), channels.laplacian[input]);
  }
  for (std::size_t input = 0; input < channels.drift.size(); ++input) {
    add(channels.laplacian_channel(), along(input), channels.drift[input]);
  }
  return outputs;
}

struct Computed {
  std::vector<double> outputs;
  std::vector<double> gradient;
  std::vector<double> jacobian;  // [parameter][point]
};

Computed compute(const Case& of, const model::Weights& weights, Precision precision) {
  const auto executor = cpu_executor(of.network, precision);
  executor->load(weights.parameters, weights.buffers);
  const auto tile = executor->make_tile(of.plan);
  const std::size_t points = of.points.size();
  const std::size_t channels = of.plan.channels.count();
  Computed result{std::vector<double>(of.seeds.size()), weights.parameters,
                  std::vector<double>(weights.parameters.size() * points)};
  for (std::size_t first = 0; first < points; first += tile->capacity()) {
    const std::size_t count = std::min(tile->capacity(), points - first);
    for (std::size_t i = 0; i < 2 * count; ++i) {
      tile->input(i % 2)[i / 2] = of.points[first + i / 2][i % 2];
    }
    tile->forward(count);
    for (std::size_t row = 0; row < 2 * channels; ++row) {
      const std::size_t at = row * points + first;
      std::copy_n(tile->output(row / channels, row % channels), count, &result.outputs[at]);
      std::copy_n(&of.seeds[at], count, tile->seed(row / channels, row % channels));
    }
    tile->backward();
    tile->jacobian(&result.jacobian[first], points);
  }
  tile->take_gradient(result.gradient);
  return result;
}

// Central differences of the seeded sum at each point, from outputs that the oracle has confirmed.
std::vector<double> differences(const Case& of) {
  constexpr double step = 1e-6;
  std::vector<double> jacobian(of.weights.parameters.size() * of.points.size());
  for (std::size_t parameter = 0; parameter < of.weights.parameters.size(); ++parameter) {
    for (const double sign : {-1.0, 1.0}) {
      model::Weights moved = of.weights;
      moved.parameters[parameter] += sign * step;
      const std::vector<double> outputs = compute(of, moved, Precision::float64).outputs;
      for (std::size_t at = 0; at < outputs.size(); ++at) {
        jacobian[parameter * of.points.size() + at % of.points.size()] +=
            sign * of.seeds[at] * outputs[at] / (2 * step);
      }
    }
  }
  return jacobian;
}

template <class Expected>
double distance(const std::vector<double>& actual, const std::vector<Expected>& expected) {
  long double error = 0;
  long double size = 0;
  for (std::size_t i = 0; i < expected.size(); ++i) {
    error += (actual[i] - expected[i]) * (actual[i] - expected[i]);
    size += expected[i] * expected[i];
  }
  return static_cast<double>(std::sqrt(error / size));
}

void verify_on_every_target(const Case& of) {
  const std::vector<long double> outputs = expected_outputs(of, of.weights);
  const std::vector<double> jacobian = differences(of);
  std::vector<double> gradient(of.weights.parameters.size());
  for (std::size_t at = 0; at < jacobian.size(); ++at) {
    gradient[at / of.points.size()] += jacobian[at];
  }
  for (const std::string& target : kernels::available_targets()) {
    kernels::use_target(target);
    const Computed twice = compute(of, of.weights, Precision::float64);
    VERIFY_NEAR(distance(twice.outputs, outputs), 0, 1e-13);
    VERIFY_NEAR(distance(twice.gradient, gradient), 0, 1e-7);
    VERIFY_NEAR(distance(twice.jacobian, jacobian), 0, 1e-7);
    const Computed single = compute(of, of.weights, Precision::float32);
    VERIFY_NEAR(distance(single.outputs, outputs), 0, 1e-5);
    VERIFY_NEAR(distance(single.gradient, gradient), 0, 1e-5);
    VERIFY_NEAR(distance(single.jacobian, jacobian), 0, 1e-5);
  }
}

Channels up_to_fourth_order() {
  const std::array<expr::Order, 3> wanted{along(0, 4), expr::Order{2, 2}, expr::Order{1, 3}};
  return channels_for(wanted);
}

}  // namespace

class ExecutorTest : public QObject {
  Q_OBJECT
 private slots:
  void cleanup() { kernels::use_target(kernels::available_targets().front()); }

  void every_activation_agrees_with_the_oracle_data() {
    QTest::addColumn<QString>("name");
    for (const model::ActivationEntry& entry : model::activations()) {
      QTest::newRow(entry.name.c_str()) << QString::fromStdString(entry.name);
    }
  }

  void every_activation_agrees_with_the_oracle() {
    QFETCH(QString, name);
    const model::Graph graph = model::plain_graph(
        {.layers = 2, .width = 3, .activation = name.toStdString(), .outputs = 2});
    verify_on_every_target(case_of(graph, up_to_fourth_order(), 9));
  }

  void every_other_node_agrees_with_the_oracle() {
    const auto graph = core::from_value<model::Graph>(io::parse_json(tangle, "tangle"));
    const auto chain = core::from_value<model::Graph>(io::parse_json(composites, "composites"));
    std::set<std::string> types{"trained"};  // which only copies the primitives of others
    for (const char* text : {tangle, composites, repeats}) {
      const auto drawn = core::from_value<model::Graph>(io::parse_json(text, "graph"));
      for (const model::Node& node : drawn.nodes) {
        types.insert(node.type().name);
      }
    }
    for (const core::Type& type : model::NodeKind::family()) {
      const bool used = types.contains(type.name);
      const model::Node node(type.name);
      QVERIFY2(used || node->group() == model::Group::activations || !node->suits_equations(),
               type.name.c_str());
    }
    verify_on_every_target(case_of(graph, up_to_fourth_order(), 5));
    verify_on_every_target(case_of(graph, channels_for({}, {1, -2.5}), 5));
    verify_on_every_target(case_of(chain, up_to_fourth_order(), 3));
    verify_on_every_target(case_of(chain, channels_for({}, {1, -2.5}), 3));
  }

  void shared_weights_sum_their_uses_and_frozen_ones_pass_the_gradient_on() {
    const auto graph = core::from_value<model::Graph>(io::parse_json(repeats, "repeats"));
    const Case few = case_of(graph, up_to_fourth_order(), 5);
    QCOMPARE(few.network.parameter_count, 12U);
    QCOMPARE(few.network.buffer_count, 6U);
    verify_on_every_target(few);
    verify_on_every_target(case_of(graph, channels_for({}, {1, -2.5}), 67));
    verify_on_every_target(case_of(graph, channels_for({}, {0, 1}, {0.5, 0}), 3));
  }

  void formulas_keep_a_nan() {
    for (const char* text : {"exp(x)", "log(x)", "1/x", "sqrt(x)", "atan(x)", "x^0.3", "abs(x)",
                             "min(1, x)", "max(1, x)", "sech(x)"}) {
      model::Graph graph = model::plain_graph({.layers = 0, .outputs = 2});
      graph.nodes[1] = model::Node("formula");
      graph.nodes[1]->id = "head";
      graph.nodes[1].as<model::Formula>()->formulas = {text, "y"};
      const Case unit = case_of(graph, channels_for({}), 1);
      for (const Precision precision : {Precision::float32, Precision::float64}) {
        const auto y = evaluate(unit.network, unit.weights, precision, {{std::nan("")}, {2}}, 1);
        QVERIFY2(std::isnan(y[0][0]) && y[1][0] == 2, text);
      }
    }
  }

  void any_width_and_any_count_of_points_work() {
    for (const int width : {1, 7, 13}) {
      const model::Graph graph = model::plain_graph({.layers = 2, .width = width, .outputs = 2});
      verify_on_every_target(case_of(graph, channels_for({}, {1, 1}), 67));
      verify_on_every_target(case_of(graph, channels_for({}, {1, 0}, {0, -3}), 5));
      verify_on_every_target(case_of(graph, channels_for(std::array{along(0), along(1)}), 5));
      verify_on_every_target(case_of(graph, channels_for(std::array{along(1, 2), along(0)}), 5));
      verify_on_every_target(case_of(graph, channels_for({}), width == 7 ? 259 : 1));
    }
  }

  void fourth_derivative_of_a_sine_is_exact() {
    const model::Graph graph =
        model::plain_graph({.layers = 1, .width = 1, .activation = "sin", .outputs = 2});
    Case sine = case_of(graph, channels_for(std::vector<expr::Order>(1, along(0, 4))), 1);
    sine.weights.parameters = {2, 0, 0, 1, 1, 0, 0};
    sine.points = {{std::numbers::pi / 4, 0}};
    const std::size_t channel = *sine.plan.channels.find(along(0, 4));
    VERIFY_NEAR(compute(sine, sine.weights, Precision::float64).outputs[channel], 16, 1e-12);
  }

  void activations_keep_a_nan_and_survive_huge_inputs() {
    for (const std::string& target : kernels::available_targets()) {
      kernels::use_target(target);
      for (const model::ActivationEntry& entry : model::activations()) {
        Case unit = case_of(
            model::plain_graph({.layers = 1, .width = 1, .activation = entry.name, .outputs = 2}),
            channels_for({}), 1);
        unit.weights.parameters = {1, 0, 0, 1, 1, 0, 0};
        for (const Precision precision : {Precision::float32, Precision::float64}) {
          const std::vector<double> x{std::nan(""), 1024, -1024, 0x1p33};
          const auto y = evaluate(unit.network, unit.weights, precision, {x, {0, 0, 0, 0}}, 1)[0];
          QVERIFY2(std::isnan(y[0]), entry.name.c_str());
          for (const std::size_t i : {1, 2}) {
            const auto want = testing::oracle(unit.network, unit.weights, {x[i], 0}, {})[0];
            VERIFY_NEAR(y[i], static_cast<double>(want), 2e-4);
          }
          QVERIFY2(std::abs(y[3]) <= (entry.name == "sin" ? 1 : 1.06 * x[3]), entry.name.c_str());
        }
      }
    }
  }
};

ANSATZ_SUITE(ExecutorTest)

}  // namespace ansatz::engine

#include "executor_test.moc"
