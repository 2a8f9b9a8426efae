#include "drafts.h"
#include "support/suite.h"

namespace ansatz::model {

class ArchitecturesTest : public QObject {
  Q_OBJECT

  using List = core::Value::List;
  using Numbers = std::vector<double>;

  static Network alone(const std::string& type, const core::Value::Object& options,
                       std::size_t inputs = 1, std::size_t outputs = 1) {
    const Graph graph = make_graph(
        {make_node("in", "input"), make_node("it", type, options), make_node("out", "output")},
        {"in it out"});
    const Signature signature{std::vector<std::string>(inputs), std::vector<std::string>(outputs)};
    return lower(graph, signature).network.value();
  }

  // Every tensor holds one number.
  static double with_numbers(const Network& network, const std::map<std::string, double>& numbers,
                             double x) {
    Weights weights{Numbers(network.parameter_count)};
    for (const Tensor& tensor : network.tensors) {
      weights.parameters[tensor.offset] =
          tensor.name.ends_with(".bias") ? 0.25 : numbers.at(tensor.name);
    }
    return evaluate(network, weights, {x})[0];
  }

  static double layer(double weight, double x) { return std::tanh(weight * x + 0.25); }

  static Numbers start_of(const Network& network, const std::string& name) {
    const Tensor& tensor = *std::ranges::find(network.tensors, name, &Tensor::name);
    const Numbers all = initial_weights(network, core::Random(3)).parameters;
    return {all.data() + tensor.offset, all.data() + tensor.offset + tensor.size()};
  }

 private slots:
  void gain_and_bias_spread_set_how_a_layer_starts() {
    const auto network = [](const PlainNetwork& plain) {
      return lower(plain_graph(plain), {{"x"}, {"u"}}).network.value();
    };
    const Network usual = network({.layers = 1, .width = 2000});
    const Network wide = network(
        {.layers = 1, .width = 2000, .first_gain = 4, .first_bias_spread = 3, .head_gain = 0});
    QCOMPARE(start_of(wide, "hidden1.weight")[7], 4 * start_of(usual, "hidden1.weight")[7]);
    QCOMPARE(start_of(wide, "head.weight"), Numbers(2000));
    double squares = 0;
    for (const double bias : start_of(wide, "hidden1.bias")) {
      squares += bias * bias;
    }
    VERIFY_NEAR(squares / 2000, 9, 4 * 9 * std::sqrt(2.0 / 2000));
  }

  void a_plain_network_scales_then_wraps_its_inputs_and_gives_its_output_units() {
    const Graph graph = plain_graph({.layers = 1,
                                     .width = 1,
                                     .factor = {2},
                                     .offset = {-1},
                                     .periods = {2},
                                     .first_activation = "sin",
                                     .output_factor = {10},
                                     .output_offset = {300}});
    const Network network = lower(graph, {{"x"}, {"u"}}).network.value();
    const double angle = std::acos(-1.0) * (2 * 0.3 - 1);
    VERIFY_NEAR(evaluate(network, {.parameters = {2, 3, 0, 1, 0}}, {0.3})[0],
                300 + 10 * std::sin(2 * std::sin(angle) + 3 * std::cos(angle)), 1e-13);
  }

  void periodic_features_are_harmonics_in_place() {
    const Network network = alone("periodic", {{"periods", List{4, 0}}, {"harmonics", 2}}, 2, 5);
    const Numbers expected{0.5, std::sqrt(0.75), std::sqrt(0.75), 0.5, 7};
    for (const double x : {1.0 / 3, 1.0 / 3 - 4}) {
      const Numbers features = evaluate(network, {}, {x, 7});
      for (std::size_t feature = 0; feature < expected.size(); ++feature) {
        VERIFY_NEAR(features[feature], expected[feature], 1e-14);
      }
    }
  }

  void an_adaptive_layer_has_one_slope_that_starts_at_one() {
    const core::Value::Object options{{"units", 1}, {"activation", "tanh"}, {"adaptive", true}};
    const Network network = alone("dense", options);
    QCOMPARE(start_of(network, "it.slope"), Numbers{1});
    VERIFY_NEAR(with_numbers(network, {{"it.weight", 2}, {"it.slope", 0.5}}, 0.3),
                std::tanh(0.5 * (2 * 0.3 + 0.25)), 1e-15);
  }

  void a_residual_block_adds_two_layers_to_its_input() {
    VERIFY_NEAR(with_numbers(alone("residual", {}),
                             {{"it.layer1.weight", 2}, {"it.layer2.weight", -3}}, 0.3),
                0.3 + layer(-3, layer(2, 0.3)), 1e-15);
  }

  void a_modified_mlp_blends_two_encodings_at_each_layer() {
    const auto gate = [](double z) { return (1 - z) * layer(2, 0.3) + z * layer(-1, 0.3); };
    VERIFY_NEAR(with_numbers(alone("modified_mlp", {{"units", 1}, {"layers", 2}}),
                             {{"it.u.weight", 2},
                              {"it.v.weight", -1},
                              {"it.layer1.weight", 3},
                              {"it.layer2.weight", 0.5}},
                             0.3),
                gate(layer(0.5, gate(layer(3, 0.3)))), 1e-15);
  }

  void a_piratenet_starts_as_the_identity_and_deepens_with_alpha() {
    const Network deep = alone("piratenet", {{"blocks", 3}}, 3, 3);
    const Numbers point{0.1, -2, 3};
    QCOMPARE(evaluate(deep, initial_weights(deep, core::Random(0)), point), point);
    QCOMPARE(deep.parameter_count, (2 + 3 * 3) * 12U + 3);

    const auto gate = [](double z) { return (1 - z) * layer(2, 0.3) + z * layer(-1, 0.3); };
    VERIFY_NEAR(with_numbers(alone("piratenet", {}),
                             {{"it.u.weight", 2},
                              {"it.v.weight", -1},
                              {"it.block1.layer1.weight", 3},
                              {"it.block1.layer2.weight", 0.5},
                              {"it.block1.layer3.weight", -2},
                              {"it.block1.alpha", 0.125}},
                             0.3),
                0.875 * 0.3 + 0.125 * layer(-2, gate(layer(0.5, gate(layer(3, 0.3))))), 1e-15);
  }

  void a_siren_has_omega_in_its_sine_and_uniform_first_weights() {
    VERIFY_NEAR(with_numbers(alone("siren", {{"units", 1}}), {{"it.weight", 2}}, 0.3),
                std::sin(30 * (2 * 0.3 + 0.25)), 1e-14);
    const Graph graph =
        plain_graph({.layers = 2, .width = 600, .architecture = Architecture::siren});
    const Network network = lower(graph, {{"x", "t"}, {"u"}}).network.value();
    for (const auto& [name, bound] : {std::pair("hidden1.weight", 1.0 / 2),
                                      std::pair("hidden2.weight", std::sqrt(6.0 / 600) / 30)}) {
      const auto [least, most] = std::ranges::minmax(start_of(network, name));
      VERIFY_NEAR(least / bound, -0.99, 0.01);
      VERIFY_NEAR(most / bound, 0.99, 0.01);
    }
  }

  void each_architecture_has_the_parameters_of_its_definition() {
    // With 2 inputs and width 4, a first layer has 12, a later one 20, and the head 5.
    const std::vector<std::size_t> expected{12 + 20,         12 + 20 + 2, 12 + 4 * 20,
                                            3 * 12 + 1 * 20, 8 * 20 + 2,  12 + 20};
    QCOMPARE(architectures().size(), expected.size());
    for (std::size_t index = 0; index < expected.size(); ++index) {
      const Graph graph = plain_graph(
          {.layers = 2, .width = 4, .architecture = architectures()[index].architecture});
      QCOMPARE(lower(graph, {{"x", "t"}, {"u"}}).network->parameter_count, expected[index] + 5);
    }
  }

  void weights_may_not_share_a_name() {
    const Graph graph =
        make_graph({make_node("in", "input"), make_node("a", "residual"),
                    make_node("a.layer1", "dense", {{"units", 1}}), make_node("out", "output")},
                   {"in a a.layer1 out"});
    VERIFY_CONTAINS(faults_of(lower(graph, {{"x"}, {"u"}})), "their weights \"a.layer1.weight\"");
  }
};

ANSATZ_SUITE(ArchitecturesTest)

}  // namespace ansatz::model

#include "architectures_test.moc"
