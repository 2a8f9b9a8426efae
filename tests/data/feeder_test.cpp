#include "data/feeder.h"

#include "support/suite.h"

namespace ansatz::data {

// Row r has the input r and the target -r. Row 1000 cannot be read.
class CountingRows final : public Rows {
 public:
  [[nodiscard]] std::size_t size() const override { return 1001; }
  [[nodiscard]] core::Text place(std::size_t) const override { return {}; }

  void gather(std::span<const std::uint32_t> rows, std::span<double> inputs,
              std::span<double> targets) const override {
    for (std::size_t index = 0; index < rows.size(); ++index) {
      if (rows[index] == 1000) {
        throw core::Error(core::Text::plain("unreadable"));
      }
      inputs[index] = rows[index];
      targets[index] = -inputs[index];
    }
  }
};

class FeederTest : public QObject {
  Q_OBJECT

  const Encoding encoding_{.inputs = {{.name = "x"}}, .targets = {{.name = "y"}}};

 private slots:
  void batches_do_not_depend_on_workers_or_on_the_order_of_asking() {
    for (const int workers : {0, 1, 4}) {
      Feeder feeder(std::make_shared<CountingRows>(), encoding_, workers);
      for (int epoch = 0; epoch < 20; ++epoch) {
        const core::Random random(epoch);
        const std::vector<std::uint32_t> order = random.permutation(103);
        feeder.plan(order, 10);
        for (std::size_t step = 0; step < 11; ++step) {
          const std::size_t index = epoch % 2 == 0 ? step : random.bits(step) % 11;
          const Batch& batch = feeder.batch(index);
          const auto rows = std::span(order).subspan(10 * index, index == 10 ? 3 : 10);
          QCOMPARE(batch.inputs, std::vector<double>(rows.begin(), rows.end()));
          QCOMPARE(batch.targets.back(), -batch.inputs.back());
        }
      }
    }
  }

  void a_failure_comes_with_its_own_batch() {
    Feeder feeder(std::make_shared<CountingRows>(), encoding_, 2);
    feeder.plan({5, 1000, 7}, 1);
    QCOMPARE(feeder.batch(0).inputs.at(0), 5.0);
    QCOMPARE(testing::error_of([&] { feeder.batch(1); }), "unreadable");
    QCOMPARE(feeder.batch(2).inputs.at(0), 7.0);
  }
};

ANSATZ_SUITE(FeederTest)

}  // namespace ansatz::data

#include "feeder_test.moc"
