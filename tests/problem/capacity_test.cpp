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
};

ANSATZ_SUITE(CapacityTest)

}  // namespace ansatz::problem

#include "capacity_test.moc"
