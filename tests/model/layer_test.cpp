#include <numeric>

#include "data_drafts.h"
#include "support/suite.h"

namespace ansatz::model {

class LayerTest : public QObject {
  Q_OBJECT

  using List = core::Value::List;
  using Options = core::Value::Object;

  static void verify_start(const Node& node, const std::vector<int>& input, double variance,
                           bool uniform) {
    const Network network = lower_on_data(node, {input}).network.value();
    const std::vector<double> values = initial_weights(network, core::Random(3)).parameters;
    const auto count = static_cast<double>(values.size());
    const double squares = std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
    // Four standard errors of a normal sample's variance.
    VERIFY_NEAR(squares / count, variance, 4 * variance * std::sqrt(2 / count));
    QCOMPARE(std::ranges::max(values) <= std::sqrt(3 * variance), uniform);
  }

 private slots:
  void each_initialiser_has_its_paper_s_variance() {
    for (const std::string family : {"glorot", "he", "lecun"}) {
      const auto variance = [&family](double in, double out) {
        return family == "glorot" ? 2 / (in + out) : (family == "he" ? 2 : 1) / in;
      };
      for (const bool uniform : {false, true}) {
        const Options options{{"initializer", family + (uniform ? "_uniform" : "_normal")},
                              {"bias", false}};
        verify_start(make_node("it", "dense", options), {400}, variance(400, 20), uniform);
        for (const char* type : {"conv2d", "transposed_conv2d"}) {
          verify_start(make_node("it", type, options), {50, 2, 2}, variance(50 * 9, 16 * 9),
                       uniform);
        }
      }
    }
    verify_start(make_node("it", "dense", {{"initializer", "zeros"}}), {4}, 0, true);
  }

  void penalties_act_on_the_weight_and_not_on_the_bias() {
    for (const char* type : {"dense", "conv1d"}) {
      const Node node = make_node("it", type, {{"l1", 0.25}, {"l2", 0.5}});
      const Network network = lower_on_data(node, {{4}}).network.value();
      QCOMPARE(network.tensors.at(0).l1, 0.25);
      QCOMPARE(network.tensors.at(0).l2, 0.5);
      QCOMPARE(network.tensors.at(1).l1 + network.tensors.at(1).l2, 0.0);
    }
  }

  void penalties_and_weight_transforms_do_not_suit_equations() {
    QVERIFY(make_node("it", "dense", {{"initializer", "he_normal"}})->suits_equations());
    QVERIFY(!make_node("it", "dense", {{"l1", 0.1}})->suits_equations());
    QVERIFY(!make_node("it", "dense", {{"l2", 0.1}})->suits_equations());
    const List clamp{Options{{"type", "clamp"}}};
    QVERIFY(!make_node("it", "dense", {{"weight_transforms", clamp}})->suits_equations());
  }

  void every_node_with_parameters_can_be_frozen() {
    int frozen = 0;
    for (const core::Type& type : NodeKind::family()) {
      Node node = make_node("it", type.name);
      if (node->inputs() != Inputs::one || node->outputs().empty()) {
        continue;
      }
      const Shapes input{type.name.ends_with("2d") ? std::vector{1, 2, 2} : std::vector{2}};
      if (lower_on_data(node, input).nodes[0].parameters > 0) {
        node = make_node("it", type.name, {{"frozen", true}});
        QCOMPARE(lower_on_data(node, input).network.value().parameter_count, 0U);
        ++frozen;
      }
    }
    QVERIFY(frozen >= 11);
  }
};

ANSATZ_SUITE(LayerTest)

}  // namespace ansatz::model

#include "layer_test.moc"
