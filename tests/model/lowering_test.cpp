#include "core/descriptor.h"
#include "drafts.h"
#include "model/activations.h"
#include "model/composition.h"
#include "support/suite.h"

namespace ansatz::model {

class LoweringTest : public QObject {
  Q_OBJECT

  using List = core::Value::List;
  using Numbers = std::vector<double>;

  // With inputs x, y, z and as many of the fields u, v, w as `fields` says.
  static Numbers outputs_at(const Graph& graph, const Numbers& point, std::size_t fields) {
    Signature signature{{"x", "y", "z"}, {"u", "v", "w"}};
    signature.inputs.resize(point.size());
    signature.outputs.resize(fields);
    const Network network = lower(graph, signature).network.value();
    return evaluate(network, initial_weights(network, core::Random(0)), point);
  }

  static Graph around(const Node& node) {
    return make_graph({make_node("in", "input"), node, make_node("out", "output")},
                      {"in " + node->id + " out"});
  }

 private slots:
  void a_plain_network_has_its_tensors_in_order() {
    const Lowered lowered = lower(plain_graph({}), {{"x", "t"}, {"u"}});
    QCOMPARE(faults_of(lowered), "");
    const Network& network = lowered.network.value();
    QCOMPARE(network.parameter_count, 3U * 20 + 2 * 21 * 20 + 21);
    QCOMPARE(network.primitives.size(), 8U);
    QCOMPARE(network.tensors[0].name, "hidden1.weight");
    QCOMPARE(network.tensors[0].shape, (std::vector<std::size_t>{20, 2}));
    QCOMPARE(network.tensors[1].name, "hidden1.bias");
    QCOMPARE(network.tensors[1].offset, 40U);
    QCOMPARE(lowered.nodes[2].parameters, 420U);
    QCOMPARE(lowered.nodes[2].widths, std::vector{20});
  }

  void a_plain_network_computes_its_formula() {
    const Graph graph =
        plain_graph({.layers = 1, .width = 1, .activation = "sin", .factor = {2}, .offset = {-1}});
    const Network network = lower(graph, {{"x"}, {"u"}}).network.value();
    const Numbers u = evaluate(network, {.parameters = {3, 0.25, 5, 7}}, {0.75});
    VERIFY_NEAR(u[0], 5 * std::sin(3 * 0.5 + 0.25) + 7, 1e-14);
  }

  void a_dense_node_may_do_without_a_bias() {
    const Graph graph = around(make_node("d", "dense", {{"units", 2}, {"bias", false}}));
    const Network network = lower(graph, {{"x", "y"}, {"u", "v"}}).network.value();
    QCOMPARE(network.parameter_count, 4U);
    QCOMPARE(evaluate(network, {.parameters = {1, 2, 3, 4}}, {10, 1}), (Numbers{12, 34}));
  }

  void weights_have_glorot_variance_and_biases_are_zero() {
    const Graph graph = plain_graph({.layers = 2, .width = 100});
    const Network network = lower(graph, {{"x"}, {"u"}}).network.value();
    const Numbers values = initial_weights(network, core::Random(1)).parameters;
    double squares = 0;
    for (std::size_t entry = 0; entry < 10000; ++entry) {
      squares += std::pow(values[network.tensors[2].offset + entry], 2);
    }
    // The standard error of a variance from n samples is √(2/n) of it.
    VERIFY_NEAR(squares / 10000, 2.0 / 200, 4 * 0.01 * std::sqrt(2.0 / 10000));
    QCOMPARE(std::ranges::count(values, 0.0), 201);
  }

  void a_tensor_starts_the_same_whatever_else_is_in_the_network() {
    const auto head_of = [](int layers, std::uint64_t seed) {
      const Network network = *lower(plain_graph({.layers = layers}), {{"x"}, {"u"}}).network;
      const Numbers values = initial_weights(network, core::Random(seed)).parameters;
      return Numbers(values.end() - 21, values.end());
    };
    QCOMPARE(head_of(1, 0), head_of(4, 0));
    QVERIFY(head_of(1, 0) != head_of(1, 1));
  }

  void fourier_features_are_sines_then_cosines_of_fixed_frequencies() {
    constexpr int count = 2000;
    const Graph graph = around(make_node("f", "fourier", {{"features", count}, {"sigma", 3}}));
    const Signature signature{{"x"}, std::vector<std::string>(std::size_t{2} * count)};
    const Network network = lower(graph, signature).network.value();
    QCOMPARE(network.parameter_count, 0U);
    const Weights weights = initial_weights(network, core::Random(2));
    const Numbers features = evaluate(network, weights, {0.3});
    double squares = 0;
    for (int row = 0; row < count; ++row) {
      VERIFY_NEAR(features[row], std::sin(0.3 * weights.buffers[row]), 1e-14);
      VERIFY_NEAR(features[count + row], std::cos(0.3 * weights.buffers[row]), 1e-14);
      squares += std::pow(weights.buffers[row], 2);
    }
    VERIFY_NEAR(squares / count, 9, 4 * 9 * std::sqrt(2.0 / count));
  }

  void inputs_and_fields_are_matched_by_name() {
    const Graph graph = make_graph({make_node("a", "input", {{"names", List{"z", "x"}}}),
                                    make_node("b", "input", {{"names", List{"y"}}}),
                                    make_node("p", "output", {{"fields", List{"w", "v"}}}),
                                    make_node("q", "output", {{"fields", List{"u"}}})},
                                   {"a p", "b q"});
    QCOMPARE(outputs_at(graph, {1, 2, 3}, 3), (Numbers{2, 1, 3}));
  }

  void concatenate_follows_the_order_of_the_edges() {
    Graph graph =
        make_graph({make_node("in", "input"), make_node("cut", "split", {{"sizes", List{1, 2}}}),
                    make_node("join", "concatenate"), make_node("out", "output")},
                   {"cut:part2 join", "cut:part1 join out", "in cut"});
    QCOMPARE(outputs_at(graph, {1, 2, 3}, 3), (Numbers{2, 3, 1}));
    std::swap(graph.edges[0], graph.edges[1]);
    QCOMPARE(outputs_at(graph, {1, 2, 3}, 3), (Numbers{1, 2, 3}));
  }

  void a_width_of_one_is_broadcast() {
    const auto combined = [](const std::string& type) {
      return make_graph({make_node("x", "input", {{"names", List{"x"}}}), make_node("all", "input"),
                         make_node("twice", "scale", {{"factor", List{2}}}), make_node("c", type),
                         make_node("out", "output")},
                        {"x c out", "all c", "all twice c"});
    };
    QCOMPARE(outputs_at(combined("add"), {3, 5}, 2), (Numbers{12, 18}));
    QCOMPARE(outputs_at(combined("multiply"), {3, 5}, 2), (Numbers{54, 150}));
  }

  void scale_takes_one_number_or_one_for_each_feature() {
    const Node scale = make_node("s", "scale", {{"factor", List{2, 3}}, {"offset", List{1}}});
    QCOMPARE(outputs_at(around(scale), {10, 100}, 2), (Numbers{21, 301}));
  }

  void each_activation_is_the_function_that_it_names() {
    const double e = std::exp(1.0);
    const std::map<std::string, double> at_one{{"tanh", (e * e - 1) / (e * e + 1)},
                                               {"sin", 0.8414709848078965},
                                               {"sigmoid", e / (1 + e)},
                                               {"silu", e / (1 + e)},
                                               {"gelu", 0.8413447460685429},
                                               {"softplus", std::log(1 + e)},
                                               {"relu", 1},
                                               {"leaky_relu", 1},
                                               {"elu", 1},
                                               {"selu", 1.0507009873554805}};
    for (const ActivationEntry& entry : activations()) {
      QCOMPARE(activation_name(entry.function), entry.name);
      VERIFY_NEAR(outputs_at(around(make_node("a", entry.name)), {1}, 1)[0], at_one.at(entry.name),
                  1e-15);
      const Graph dense =
          around(make_node("d", "dense", {{"units", 1}, {"activation", entry.name}}));
      QCOMPARE(lower(dense, {{"x"}, {"u"}}).network->primitives.back().activation, entry.function);
    }
  }

  void every_registered_type_round_trips_and_lowers() {
    for (const core::Type& type : NodeKind::family()) {
      QVERIFY(!type.label.empty() && !type.help.empty());
      const Node node = make_node("it", type.name, {{"position", List{8, -16}}});
      QVERIFY(node == make_node("it", type.name, core::to_value(node).as<core::Value::Object>()));
      QCOMPARE(node->position, (Numbers{8, -16}));
      if (!node->suits_equations() || node.as<ExpandedNode>() != nullptr ||
          node.as<TrainedNode>() != nullptr) {
        continue;  // these need data, or more than a chain, and have suites of their own
      }

      Graph graph = make_graph(
          {make_node("a", "input"), make_node("b", "input", {{"names", List{"y", "x"}}}), node},
          {});
      if (node->inputs() != Inputs::none) {
        graph.edges.push_back({.from = "a", .to = "it"});
      }
      if (node->inputs() == Inputs::several) {
        graph.edges.push_back({.from = "b", .to = "it"});
      }
      if (!node->outputs().empty()) {
        insert(graph,
               make_graph({make_node("head", "dense", {{"units", 2}}), make_node("out", "output")},
                          {"head out"}));
        graph.edges.push_back({"it", node->outputs().back(), "head"});
      }
      QVERIFY(core::from_value<Graph>(core::to_value(graph)) == graph);
      const Numbers fields = outputs_at(graph, {0.5, 0.25}, 2);
      QCOMPARE(fields.size(), 2U);
      QVERIFY2(std::isfinite(fields[0]) && fields[0] != 0, type.name.c_str());
    }
  }

  void whatever_leads_to_no_output_is_left_out() {
    const Graph graph = make_graph(
        {make_node("in", "input"), make_node("cut", "split"), make_node("spare", "dense"),
         make_node("head", "dense", {{"units", 1}}), make_node("out", "output")},
        {"in cut:part1 spare", "cut:part2 head out"});
    const Lowered lowered = lower(graph, {{"x", "t"}, {"u"}});
    VERIFY_CONTAINS(faults_of(lowered), "model.nodes.2: warning: it leads to no output");
    QCOMPARE(lowered.nodes[2].parameters, 40U);
    QCOMPARE(lowered.network->primitives.size(), 3U);
    QCOMPARE(evaluate(*lowered.network, {.parameters = {2, 1}}, {100, 3}), Numbers{7});
  }

  void the_longest_chain_lowers_whatever_the_order_of_its_nodes() {
    Graph graph = plain_graph({.layers = max_nodes - 3, .width = 1});
    std::ranges::reverse(graph.nodes);
    QCOMPARE(lower(graph, {{"x"}, {"u"}}).network->parameter_count, 2 * (max_nodes - 2));
  }

  void a_random_draft_gives_an_error_or_a_network_that_runs() {
    int sound = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
      const Graph wild = random_graph(core::Random(seed), 8, 40);
      QVERIFY(core::has_errors(lower(wild, {{"x", "t"}, {"u", "v"}}).diagnostics));

      Graph tame{{.nodes = wild.nodes}};
      tame.nodes[0] = make_node("n0", "input");
      tame.nodes[1] = make_node("n1", "output");
      for (const Edge& edge : wild.edges) {
        if (connection_fault(tame, edge).empty()) {
          model::connect(tame, edge);
        }
      }
      const Lowered lowered = lower(tame, {{"x", "t"}, {"u", "v"}});
      QCOMPARE(lowered.network.has_value(), !core::has_errors(lowered.diagnostics));
      QVERIFY(faults_of(lowered).find("cycle") == std::string::npos);
      if (lowered.network) {
        ++sound;
        QCOMPARE(outputs_at(tame, {0.5, 0.25}, 2).size(), 2U);
      }
    }
    QVERIFY(sound >= 20);
  }
};

ANSATZ_SUITE(LoweringTest)

}  // namespace ansatz::model

#include "lowering_test.moc"
