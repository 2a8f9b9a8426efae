// The backward passes that model::lower() makes, as the batch engine runs them.
#include <numeric>

#include "engine/batch.h"
#include "model/composition.h"
#include "model/drafts.h"
#include "support/suite.h"

namespace ansatz::engine {

class GradientsTest : public QObject {
  Q_OBJECT

  using Numbers = std::vector<double>;
  using Options = core::Value::Object;
  using List = core::Value::List;
  using Graph = model::Graph;
  static constexpr auto node = model::make_node;

  static model::Node dense(const char* id, int units, const char* activation = "none") {
    return node(id, "dense", {{"units", units}, {"activation", activation}});
  }

  static model::Signature ports(std::vector<int> input, int outputs) {
    return {.inputs = {"x"},
            .outputs = {"y"},
            .input_ports = {{.shape = std::move(input)}},
            .output_ports = {{.shape = {outputs}}}};
  }

  // Between the nodes "in" and "out", which come last.
  static Graph between(std::vector<model::Node> nodes, const std::vector<std::string>& chains) {
    nodes.insert(nodes.end(), {node("in", "input", {}), node("out", "output", {})});
    return model::make_graph(std::move(nodes), chains);
  }

  static model::Network network_of(const Graph& graph, const model::Signature& signature) {
    model::Lowered lowered = model::lower(graph, signature);
    if (!lowered.network) {
      throw core::InputError(lowered.diagnostics);
    }
    return std::move(*lowered.network);
  }

  struct Pass {
    std::unique_ptr<BatchRunner> runner;
    double loss = 0;  // the outputs, weighted by the seeds
    Numbers gradient;
  };

  static Pass pass_of(const model::Network& network, const model::Weights& weights,
                      const Numbers& inputs, const Numbers& seeds) {
    std::vector<std::uint32_t> rows(inputs.size() / network.primitives.front().width);
    std::iota(rows.begin(), rows.end(), 0);
    Pass pass{batch_runner(network, Precision::float64, 1), 0, Numbers(network.parameter_count)};
    Numbers outputs(seeds.size());
    pass.runner->load(weights.parameters, weights.buffers);
    pass.runner->forward(inputs, Mode::training, {.rows = rows}, outputs);
    pass.runner->backward(seeds, pass.gradient);
    pass.loss = std::inner_product(seeds.begin(), seeds.end(), outputs.begin(), 0.0);
    return pass;
  }

  static Numbers normals(const char* stream, std::size_t count) {
    Numbers numbers(count);
    for (std::size_t index = 0; index < count; ++index) {
      numbers[index] = core::Random(5).fork(stream).normal(index);
    }
    return numbers;
  }

  // On three random samples, with random parameters of which one is moved.
  static Pass random_pass(const model::Network& network, std::size_t moved = 0, double by = 0) {
    model::Weights weights = model::initial_weights(network, core::Random(2));
    weights.parameters = normals("parameters", network.parameter_count);
    weights.parameters.at(moved) += by;
    return pass_of(network, weights, normals("inputs", 3 * network.primitives.front().width),
                   normals("seeds", 3 * network.primitives.back().width));
  }

  static void verify_differences(const Graph& graph, const model::Signature& signature) {
    constexpr double step = 1e-6;
    const model::Network network = network_of(graph, signature);
    QVERIFY(network.true_gradient);
    const Numbers gradient = random_pass(network).gradient;
    QVERIFY(std::ranges::count(gradient, 0.0) < std::ssize(gradient));
    for (std::size_t index = 0; index < gradient.size(); ++index) {
      const double rise =
          random_pass(network, index, step).loss - random_pass(network, index, -step).loss;
      VERIFY_NEAR(gradient[index], rise / (2 * step), 1e-6 * (1 + std::abs(gradient[index])));
    }
  }

  // Branches that part and meet, and three uses of a block: two that share, and a frozen one.
  static Graph tangle() {
    Graph graph = between(
        {dense("first", 4, "tanh"), node("cut", "split", {{"sizes", List{2, 2}}}),
         node("a", "block", {{"block", "pair"}}),
         node("b", "block", {{"block", "pair"}, {"weights_of", "a"}}),
         node("c", "block", {{"block", "pair"}, {"frozen", true}}), node("m", "multiply", {}),
         node("d", "dot", {}), node("row", "concatenate", {}), dense("head", 2)},
        {"in first cut:part1 a:output1 b:output2 c:output1 row head out", "cut:part2 a",
         "cut:part2 b", "cut:part2 m c", "a:output2 m", "a:output1 d row", "b:output1 d",
         "first row"});
    Graph pair = between({dense("f", 2, "sin"), node("sum", "add", {}), node("p", "input", {}),
                          node("q", "output", {})},
                         {"p f sum q", "in sum", "f out"});
    graph.blocks.emplace_back("pair", pair);
    return graph;
  }

  // Every value is 2 wide. Each node reads the one before it, and some an earlier one too.
  static Graph random_chain(const core::Random& random) {
    const std::vector<model::Node> kinds{
        dense("", 2, "tanh"),    node("", "sin", {}),
        node("", "flatten", {}), node("", "block", {{"block", "pair"}}),
        node("", "add", {}),     node("", "subtract", {}),
        node("", "multiply", {})};
    Graph graph = between({dense("first", 2)}, {"in first"});
    graph.blocks = tangle().blocks;
    std::vector<model::Edge> givers{{.from = "in"}, {.from = "first"}};
    std::string owner;
    for (std::uint64_t draw = 0; draw < 16; draw += 2) {
      model::Node& added = graph.nodes.emplace_back(kinds[random.bits(draw) % kinds.size()]);
      added->id = "n" + std::to_string(draw);
      graph.edges.push_back({givers.back().from, givers.back().output, added->id});
      if (inputs_of(graph, *added) == model::Inputs::several) {
        const model::Edge& other = givers[random.bits(draw + 1) % (givers.size() - 1)];
        graph.edges.push_back({other.from, other.output, added->id});
      }
      if (auto* use = added.as<model::BlockNode>()) {
        use->weights_of = owner;
        owner = owner.empty() ? use->id : owner;
      }
      for (const std::string& output : outputs_of(graph, *added)) {
        givers.push_back({added->id, output});
      }
    }
    graph.edges.push_back({givers.back().from, givers.back().output, "out"});
    return graph;
  }

  static void verify_derived(Graph graph, const model::Signature& signature) {
    const Numbers automatic = random_pass(network_of(graph, signature)).gradient;
    graph.backward = derived_backward(graph, signature);
    QCOMPARE(faults(graph, signature), "");
    const model::Network drawn = network_of(graph, signature);
    QCOMPARE(random_pass(drawn).gradient, automatic);
    QVERIFY(!drawn.true_gradient);
  }

  // y = w2 middle(w1 x), without biases.
  static Graph around(const model::Node& middle) {
    const Options unit{{"units", 1}, {"bias", false}};
    return between({node("w1", "dense", unit), middle, node("w2", "dense", unit)},
                   {"in w1 " + middle->id + " w2 out"});
  }

  // At w1 = 0.3, w2 = 5 and x = 2, with the seed 7.
  static Numbers gradient_of(const Graph& graph) {
    return pass_of(network_of(graph, ports({1}, 1)), {{0.3, 5}}, {2}, {7}).gradient;
  }

  static std::string faults(const Graph& graph, const model::Signature& signature = ports({1}, 1)) {
    return model::faults_of(model::lower(graph, signature));
  }

 private slots:
  void branches_and_blocks_agree_with_differences() { verify_differences(tangle(), ports({3}, 2)); }

  void a_loop_agrees_with_differences() {
    Graph graph = between({dense("first", 8, "tanh"), node("feed", "step", {}),
                           node("state", "delay", {{"count", 4}, {"start", 0.5}}),
                           node("both", "concatenate", {}), dense("cell", 3, "tanh")},
                          {"in first feed both cell state both", "cell out"});
    graph.loops = true;
    verify_differences(graph, ports({2}, 3));
    VERIFY_CONTAINS(testing::error_of([&] { derived_backward(graph, ports({2}, 3)); }),
                    "group the loop into a block");
    group_into_block(graph, {1, 2, 3, 4}, "loop");
    verify_derived(graph, ports({2}, 3));
  }

  void images_and_several_standardised_ends_agree_with_differences() {
    Graph graph = between(
        {node("conv", "conv2d", {{"filters", 2}, {"activation", "tanh"}}),
         node("norm", "batch_norm", {}), node("pool", "average_pool", {}),
         node("row", "flatten", {}), node("drop", "dropout", {}), dense("head", 2),
         node("image", "input", {{"names", List{"image"}}}), dense("gain", 1),
         node("scaled", "multiply", {}), node("chances", "softmax", {}),
         node("second", "output", {{"fields", List{"a"}}})},
        {"image conv norm scaled pool row drop head chances out", "in gain scaled", "gain second"});
    graph.nodes.back() = node("out", "output", {{"fields", List{"b"}}});
    const model::Signature signature{
        .inputs = {"x", "image"},
        .outputs = {"b", "a"},
        .input_ports = {{.mean = {1}, .deviation = {2}}, {.shape = {1, 4, 4}}},
        .output_ports = {{.shape = {2}}, {.mean = {3}, .deviation = {4}}}};
    verify_differences(graph, signature);
    QCOMPARE(network_of(graph, signature).probabilities, (std::vector{true, false}));
    verify_derived(graph, signature);
  }

  void the_derived_backward_graph_equals_the_automatic_pass() {
    verify_derived(tangle(), ports({3}, 2));
  }

  void random_graphs_agree_with_differences_and_with_their_derived_pass() {
    for (std::uint64_t seed = 0; seed < 40 && !QTest::currentTestFailed(); ++seed) {
      const Graph graph = random_chain(core::Random(seed));
      verify_differences(graph, ports({2}, 2));
      verify_derived(graph, ports({2}, 2));
    }
  }

  void each_rule_gives_its_gradient() {
    // The middle node is given 0.6, and the gradient at its output is 35.
    const auto first = [](const char* type, Options options) {
      return gradient_of(around(node("it", type, std::move(options)))).front();
    };
    const auto by_formula = [&first](const char* text) {
      return first("sin", {{"gradient", "formula"}, {"gradient_formula", text}});
    };
    VERIFY_NEAR(first("sin", {}), 70 * std::cos(0.6), 1e-12);
    QCOMPARE(first("sin", {{"gradient", "straight_through"}}), 70.0);
    QCOMPARE(first("sin", {{"gradient", "stop"}}), 0.0);
    QCOMPARE(first("quantize", {}), 70.0);
    QCOMPARE(first("quantize", {{"gradient", "exact"}}), 0.0);
    VERIFY_NEAR(by_formula("g*x + y"), 2 * (35 * 0.6 + std::sin(0.6)), 1e-12);
    QCOMPARE(by_formula("sign(g)"), 2.0);
    QCOMPARE(by_formula("if(abs(x) < 1, g, 3)"), 70.0);
    QCOMPARE(by_formula("if(abs(x) < 0.5, g, 3)"), 6.0);
  }

  void rules_and_analog_nodes_are_no_true_gradient_and_are_refused_under_equations() {
    for (const model::Node& middle :
         {node("it", "sin", {{"gradient", "straight_through"}}), node("it", "quantize", {}),
          node("it", "gaussian_noise", {{"magnitude", 1}})}) {
      QVERIFY(!network_of(around(middle), ports({1}, 1)).true_gradient);
      VERIFY_CONTAINS(faults(around(middle), {{"x"}, {"u"}}), "\"it\"");
    }
    QVERIFY(network_of(around(node("it", "clamp", {})), ports({1}, 1)).true_gradient);
    VERIFY_CONTAINS(faults(around(node("it", "dense", {{"l2", 1}})), {{"x"}, {"u"}}),
                    "model.nodes.1.l2: penalties");
  }

  void weights_that_get_no_gradient_are_reported() {
    const std::string idle = "model.nodes.0: warning: no gradient reaches w1.weight";
    VERIFY_CONTAINS(faults(around(node("it", "sin", {{"gradient", "stop"}}))), idle);
    VERIFY_CONTAINS(faults(around(node("it", "quantize", {{"gradient", "exact"}}))), idle);
    Graph graph = around(node("it", "sin", {}));
    QCOMPARE(faults(graph), "");
    graph.backward = derived_backward(graph, ports({1}, 1));
    graph.nodes[1]->gradient = model::Rule::stop;
    VERIFY_CONTAINS(faults(graph), idle);
    graph.nodes[1]->gradient.reset();
    remove(*graph.backward, {graph.backward->nodes.size() - 1});
    VERIFY_CONTAINS(faults(graph), idle);
    QCOMPARE(gradient_of(graph).front(), 0.0);
  }

  void feedback_alignment_follows_its_formula() {
    Graph graph = between({dense("hidden", 3, "tanh"), dense("head", 2)}, {"in hidden head out"});
    graph.backward = model::make_graph(
        {node("error", "loss_gradient", {{"of", "out"}}), node("head", "adjoint", {{"of", "head"}}),
         node("feedback", "dense", {{"units", 3}, {"bias", false}}),
         node("hidden", "adjoint", {{"of", "hidden"}})},
        {"error head", "error feedback hidden"});
    QCOMPARE(faults(graph, ports({1}, 2)), "");
    const model::Network network = network_of(graph, ports({1}, 2));
    const model::Weights weights{normals("weights", 14), normals("feedback", 6)};
    QCOMPARE(network.buffer_count, weights.buffers.size());
    const double x = 0.7;
    const Numbers error{2, -3};
    const Numbers gradient = pass_of(network, weights, {x}, error).gradient;
    // Lillicrap et al. (2016): δ = (B e) ⊙ tanh′, with a fixed B in place of the head's Wᵀ.
    for (int unit = 0; unit < 3; ++unit) {
      const double h = std::tanh(weights.parameters[unit] * x + weights.parameters[3 + unit]);
      const double* const b = &weights.buffers[2 * unit];
      const double delta = (b[0] * error[0] + b[1] * error[1]) * (1 - h * h);
      VERIFY_NEAR(gradient[unit], delta * x, 1e-12);
      VERIFY_NEAR(gradient[3 + unit], delta, 1e-12);
      VERIFY_NEAR(gradient[6 + unit], error[0] * h, 1e-12);
    }
    graph.backward->nodes[2] = dense("feedback", 4);
    VERIFY_CONTAINS(faults(graph, ports({1}, 2)), "model.backward.nodes.3: it is given a gradient");
    graph.backward->nodes[1] = node("head", "adjoint", {{"of", "gone"}});
    VERIFY_CONTAINS(faults(graph, ports({1}, 2)), "model.backward.nodes.1.of: ");
    VERIFY_CONTAINS(faults(graph, {{"x"}, {"u", "v"}}), "model.backward: equations need exact");
  }

  void a_drawn_pass_can_quantise_a_gradient() {
    Graph graph = around(node("it", "scale", {}));
    graph.backward = model::make_graph(
        {node("error", "loss_gradient", {{"of", "out"}}), node("w2", "adjoint", {{"of", "w2"}}),
         node("eights", "quantize", {{"precision", 0.125}}), node("w1", "adjoint", {{"of", "w1"}})},
        {"error w2 eights w1"});
    QCOMPARE(gradient_of(graph).front(), 2 * 32.0);
  }

  void a_tap_records_input_output_and_gradient() {
    const model::Network network = network_of(around(node("it", "relu", {})), ports({1}, 1));
    const Pass pass = pass_of(network, {{0.25, 5}}, {2, -4}, {7, 1});
    const auto tap = std::ranges::find(network.taps, "it", &model::Tap::node);
    QVERIFY(tap != network.taps.end());
    QCOMPARE(pass.runner->value(tap->inputs.at(0)), (Numbers{0.5, -1}));
    QCOMPARE(pass.runner->value(tap->outputs.at(0)), (Numbers{0.5, 0}));
    QCOMPARE(pass.runner->value(tap->gradients.at(0)), (Numbers{35, 5}));
  }
};

ANSATZ_SUITE(GradientsTest)

}  // namespace ansatz::engine

#include "gradients_test.moc"
