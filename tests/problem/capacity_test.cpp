#include "problem/capacity.h"

#include "engine/evaluate.h"
#include "support/suite.h"

namespace ansatz::problem {

class CapacityTest : public QObject {
  Q_OBJECT
 private slots:
  void sleeping_units_have_no_say_and_the_awake_ones_form_a_narrower_network() {
    const auto network_of = [](int width) {
      return *model::lower(model::plain_graph({.layers = 3, .width = width}), {{"x", "t"}, {"u"}})
                  .network;
    };
    const model::Network wide = network_of(8);
    model::Weights weights = model::initial_weights(wide, core::Random(1));
    put_to_sleep(wide, 0.5, weights.parameters);

    const model::Network narrow = network_of(4);
    model::Weights awake;
    for (const std::size_t position : awake_parameters(wide, 0.5)) {
      awake.parameters.push_back(weights.parameters[position]);
    }
    QCOMPARE(awake.parameters.size(), narrow.parameter_count);
    QCOMPARE(awake_parameters(wide, 1).size(), wide.parameter_count);
    const auto at_a_point = [](const model::Network& network, const model::Weights& own) {
      return engine::evaluate(network, own, engine::Precision::float64, {{0.3}, {-0.7}}, 1)[0][0];
    };
    QVERIFY(at_a_point(narrow, awake) != 0);
    VERIFY_NEAR(at_a_point(wide, weights), at_a_point(narrow, awake), 1e-15);
  }

  void shared_or_loaded_weights_stay_awake_and_as_they_are() {
    for (const bool shared : {true, false}) {
      model::Network network =
          *model::lower(model::plain_graph({.layers = 3, .width = 8}), {{"x"}, {"u"}}).network;
      std::vector<model::Primitive*> layers;
      for (model::Primitive& primitive : network.primitives) {
        if (primitive.operation == model::Operation::dense) {
          layers.push_back(&primitive);
        }
      }
      if (shared) {
        layers[2]->weight = layers[1]->weight;
      } else {
        network.tensors[layers[0]->weight].start = std::make_shared<std::vector<double>>(8, 0.5);
      }
      const std::vector<double> first = model::initial_weights(network, core::Random(1)).parameters;
      std::vector<double> parameters = first;
      put_to_sleep(network, 0.5, parameters);
      QCOMPARE(parameters, first);
      QCOMPARE(awake_parameters(network, 0.5).size(), network.parameter_count - (shared ? 64 : 0));
      QCOMPARE(redrawn_parameters(network, 2, core::Random(1)) == first, !shared);
    }
  }
};

ANSATZ_SUITE(CapacityTest)

}  // namespace ansatz::problem

#include "capacity_test.moc"
