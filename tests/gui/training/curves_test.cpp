#include "gui/training/curves.h"

#include <random>
#include <thread>

#include "gui/training/mailbox.h"
#include "support/suite.h"

namespace ansatz::gui {

class CurvesTest : public QObject {
  Q_OBJECT

 private slots:
  void a_pyramid_agrees_with_a_scan_through_growth_and_cuts() {
    std::mt19937 random(1);
    Pyramid pyramid;
    std::vector<double> plain;
    for (int round = 0; round < 8; ++round) {
      for (std::size_t count = random() % 6000; count > 0; --count) {
        plain.push_back(random() % 700 == 0 ? NAN : std::normal_distribution()(random));
        pyramid.append(plain.back());
      }
      for (int query = 0; query < 50; ++query) {
        const std::size_t first = random() % (plain.size() + 1);
        const std::size_t last = first + random() % (plain.size() - first + 1);
        double least = INFINITY;
        double greatest = -INFINITY;
        double least_positive = INFINITY;
        bool gap = false;
        for (std::size_t index = first; index < last; ++index) {
          least = std::fmin(least, plain[index]);
          greatest = std::fmax(greatest, plain[index]);
          least_positive =
              plain[index] > 0 ? std::min(least_positive, plain[index]) : least_positive;
          gap = gap || std::isnan(plain[index]);
        }
        const ValueExtent extent = pyramid.extent(first, last);
        QCOMPARE(extent.min, least);
        QCOMPARE(extent.max, greatest);
        QCOMPARE(extent.min_positive, least_positive);
        QCOMPARE(extent.has_gap, gap);
      }
      plain.resize(plain.size() - random() % (plain.size() / 2 + 1));
      pyramid.truncate(plain.size());
    }
  }

  void a_million_steps_come_to_two_points_a_column_and_keep_a_spike_and_a_nan() {
    GrowingNumbers steps;
    Pyramid values;
    for (int step = 1; step <= 1'000'000; ++step) {
      steps.push_back(step);
      values.append(step == 123'457 ? 99 : step == 765'432 ? NAN : 1);
    }
    std::vector<double> edges;
    for (int column = 0; column <= 500; ++column) {
      edges.push_back(2000.0 * column);
    }
    const Outline outline = outline_of(steps, values, edges);
    QVERIFY(outline.steps.size() <= 1000);
    QVERIFY(std::ranges::is_sorted(outline.steps));
    const auto spike = std::ranges::find(outline.values, 99.0);
    QVERIFY(spike != outline.values.end());
    VERIFY_NEAR(outline.steps[spike - outline.values.begin()], 123'457, 2000);
    QCOMPARE(outline.gaps.size(), 1U);
    VERIFY_NEAR(outline.gaps[0], 765'432, 2000);
  }

  void a_zoomed_curve_runs_to_the_frame() {
    Curves curves;
    for (const int step : {10, 20, 30, 40, 50}) {
      curves.append({.step = step, .loss = 1});
    }
    const std::vector<double> edges{25, 30, 35};
    QCOMPARE(outline_of(curves.training.steps, curves.training.loss, edges).steps,
             (std::vector<double>{20, 30, 40}));
    QCOMPARE(curves.training.nearest(-5), 0U);
    QCOMPARE(curves.training.nearest(26), 2U);
    QCOMPARE(curves.training.nearest(1e9), 4U);
  }

  void going_back_to_a_checkpoint_drops_what_came_after_it() {
    Curves curves;
    for (const int step : {1, 2, 3, 4}) {
      curves.append({.step = step, .stage = step / 4, .loss = 1, .unknowns = {1}});
      curves.append({.validation = true, .step = step, .loss = 1});
    }
    QCOMPARE(curves.stage_starts, GrowingNumbers{3});
    curves.append({.step = 3, .loss = 7, .unknowns = {8}});
    QCOMPARE(curves.training.steps, (GrowingNumbers{1, 2, 3}));
    QCOMPARE(curves.validation.steps, (GrowingNumbers{1, 2}));
    QCOMPARE(curves.training.loss[2], 7.0);
    QCOMPARE(curves.training.unknowns[0][2], 8.0);
    QVERIFY(curves.stage_starts.empty());
  }

  void the_mailbox_queues_records_and_keeps_only_the_latest_weights() {
    Mailbox mailbox(std::make_shared<run::Job>(), {});
    for (const int step : {1, 2}) {
      mailbox.on_record({.step = step});
      mailbox.on_snapshot({.weights = {.parameters = {step * 10.0}}});
    }
    const Mailbox::Delivery first = mailbox.take();
    QCOMPARE(first.records.size(), 2U);
    QCOMPARE(first.solution->snapshot.weights.parameters, std::vector<double>{20});
    const Mailbox::Delivery second = mailbox.take();
    QVERIFY(second.records.empty());
    QVERIFY(!second.solution);
  }

  void a_mailbox_that_nobody_empties_stays_bounded_and_says_so() {
    Mailbox mailbox(std::make_shared<run::Job>(), {});
    for (std::size_t count = 0; count < Mailbox::max_records; ++count) {
      mailbox.on_record({});
    }
    QVERIFY(!mailbox.overflowed());
    mailbox.on_record({});
    QVERIFY(mailbox.overflowed());
    QCOMPARE(mailbox.take().records.size(), Mailbox::max_records);
  }

  void records_cross_threads_whole_and_in_order() {
    constexpr int count = 20000;
    Mailbox mailbox(std::make_shared<run::Job>(), {});
    const std::jthread trainer([&] {
      for (int step = 0; step < count; ++step) {
        mailbox.on_record({.step = step, .conditions = {2.0 * step}});
      }
    });
    for (int expected = 0; expected < count; std::this_thread::yield()) {
      for (const train::Record& record : mailbox.take().records) {
        QCOMPARE(record.step, expected);
        QCOMPARE(record.conditions, std::vector<double>{2.0 * expected++});
      }
    }
  }
};

ANSATZ_SUITE(CurvesTest)

}  // namespace ansatz::gui

#include "curves_test.moc"
