#include <qcustomplot.h>

#include <QtWidgets>

#include "gui/results/solution_view.h"
#include "gui/training/curve_view.h"
#include "gui/training/progress_view.h"
#include "post/linear_solution.h"
#include "support/suite.h"

namespace ansatz::gui {
namespace {

// The loss is 1 / step, the condition half of that, and the unknown is the step.
struct ShownCurves {
  ShownCurves() {
    for (int step = 1; step <= 1000; ++step) {
      append(step);
    }
    view.set_series(loss_series({.conditions = {"<b>wall</b>"}, .unknowns = {"k"}}, false));
    view.resize(640, 420);
    view.show();
    settle();
  }

  void append(int step) {
    curves.append({.step = step,
                   .loss = 1.0 / step,
                   .conditions = {0.5 / step},
                   .unknowns = {static_cast<double>(step)}});
  }

  void settle() {
    QCoreApplication::processEvents();
    view.redraw();
  }

  void turn_wheel(int notches) {
    const QPointF point(320, 60);
    QWheelEvent wheel(point, canvas.mapToGlobal(point), {}, {0, 120 * notches}, {}, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&canvas, &wheel);
    settle();
  }

  Curves curves;
  CurveView view{curves};
  CurvePlot& plot = *view.findChild<CurvePlot*>();
  QWidget& canvas = *view.findChild<QWidget*>("curve_canvas");
  QListWidget& legend = *view.findChild<QListWidget*>();
};

void hover_over_plot(QWidget& canvas, const QPointF& point) {
  QMouseEvent move(QEvent::MouseMove, point, canvas.mapToGlobal(point), Qt::NoButton, {}, {});
  QCoreApplication::sendEvent(&canvas, &move);
}

std::shared_ptr<const run::Solution> shared_linear_solution(const std::string& members,
                                                            const std::vector<double>& weights) {
  return std::make_shared<run::Solution>(testing::linear_solution(members, weights));
}

bool picture_settles(const SolutionView& view) {
  return QTest::qWaitFor([&] { return view.settled(); }, 120'000);
}

}  // namespace

class TrainingViewsTest : public QObject {
  Q_OBJECT

  using Axis = CurvePlot::Axis;

 private slots:
  void the_curves_follow_the_run_until_zoomed_and_again_after_fit() {
    ShownCurves shown;
    QCOMPARE(shown.plot.range(Axis::steps).max, 1000.0);
    shown.turn_wheel(2);
    const geometry::Interval zoomed = shown.plot.range(Axis::steps);
    VERIFY_NEAR(zoomed.max - zoomed.min, 640, 1e-6);
    VERIFY_NEAR(shown.plot.range(Axis::loss).max * zoomed.min, 1.1, 0.1);
    shown.append(2000);
    shown.settle();
    QCOMPARE(shown.plot.range(Axis::steps).max, zoomed.max);
    shown.view.findChild<QToolButton*>("curve_fit")->click();
    shown.settle();
    QCOMPARE(shown.plot.range(Axis::steps).max, 2000.0);
  }

  void log_axes_can_be_switched() {
    ShownCurves shown;
    QVERIFY(shown.plot.range(Axis::loss).min > 0);
    shown.view.findChild<QCheckBox*>("curve_log_loss")->click();
    shown.view.findChild<QCheckBox*>("curve_log_steps")->click();
    shown.settle();
    QVERIFY(shown.plot.range(Axis::loss).min < 0);
    QCOMPARE(shown.plot.range(Axis::steps).min, 1.0);
  }

  void the_legend_reads_the_latest_values_or_those_under_the_mouse() {
    ShownCurves shown;
    QCOMPARE(shown.legend.item(0)->text(), "total  1.000e-03");
    QCOMPARE(shown.legend.item(1)->text(), "validation  –");
    QCOMPARE(shown.legend.item(2)->text(), "<b>wall</b>  5.000e-04");
    hover_over_plot(shown.canvas, {320, 60});
    const double step = std::round(*shown.plot.pointed_step());
    QVERIFY(step > 300 && step < 600);
    QCOMPARE(shown.legend.item(3)->text(), QString::asprintf("k  %+.5e", step));
  }

  void a_hidden_curve_no_longer_sets_the_range() {
    ShownCurves shown;
    QVERIFY(shown.plot.range(Axis::loss).max > 1);
    shown.legend.item(0)->setCheckState(Qt::Unchecked);
    shown.settle();
    QVERIFY(shown.plot.range(Axis::loss).max < 1);
  }

  void a_nan_is_marked() {
    ShownCurves shown;
    shown.curves.append({.step = 2000, .loss = NAN});
    shown.settle();
    QCOMPARE(shown.plot.marked_steps().at(0), 2000.0);
  }

  void bars_show_counts_times_rates_and_metrics() {
    using train::Phase;
    ProgressView view;
    view.resize(view.sizeHint());
    view.show();
    const train::Bar training{.pass = {.done = 30, .total = 100, .epoch = 3},
                              .state = train::Bar::State::waiting,
                              .elapsed = 3,
                              .remaining = 7,
                              .metrics = {{"loss", 0.00125}}};
    const train::Bar validation{
        .pass = {.phase = Phase::validation, .data_set = "inlet", .done = 4},
        .elapsed = 2,
        .rate = 2};
    const train::RunBar whole{{.step = 230, .stage = 1, .seconds = 65, .fraction = 0.5}, 65};
    view.show_progress({whole, {training, validation}}, {}, 2);
    QCOMPARE(view.lines_in_view(),
             (QStringList{"Stage 2 of 2, step 230: 50% 01:05, 01:05 left",
                          "Epoch 3: 30% 00:03<00:07 waiting 30/100", "loss=1.250e-03",
                          "Validation (inlet): ?% 00:02<--:-- 2.00it/s 4/?"}));
  }

  void the_live_bar_stays_in_view_unless_the_user_scrolls_back() {
    ProgressView view;
    view.resize(view.sizeHint());
    view.show();
    std::deque<train::Bar> kept;
    const auto play_epoch = [&] {
      const train::Bar live{.pass = {.epoch = std::ssize(kept) + 1}};
      view.show_progress({.bars = {live}}, kept, 1);
      kept.push_back(live);
    };
    while (kept.size() < 50) {
      play_epoch();
    }
    QVERIFY(view.lines_in_view().last().startsWith("Epoch 50:"));
    view.verticalScrollBar()->setValue(0);
    play_epoch();
    QVERIFY(view.lines_in_view().first().startsWith("Epoch 1:"));
    view.verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
    play_epoch();
    QVERIFY(view.lines_in_view().last().startsWith("Epoch 52:"));
  }

  void the_field_the_error_and_the_slice_can_be_chosen() {
    SolutionView view;
    view.resize(480, 420);
    view.show();
    view.set_solution(shared_linear_solution(R"("space": ["x", "y"], "time": {"min": 0, "max": 4},
        "shape": {"type": "box", "name": "square", "min": [0, 0], "max": [1, 1]},
        "fields": ["u", "v"], "exact": {"v": "t"})",
                                             {0, 0, 1, 0, 0, 10, 0, 0}),
                      true);
    const auto corner = [&] {
      return picture_settles(view) ? view.picture()->picture.map.values[0] : -1;
    };
    auto* const error = view.findChild<QCheckBox*>("picture_error");
    QCOMPARE(corner(), 2.0);
    QVERIFY(!error->isEnabled());
    QTest::keyClick(view.findChild<QSlider*>("picture_slice_t"), Qt::Key_End);
    QCOMPARE(corner(), 4.0);
    QTest::keyClick(view.findChild<QComboBox*>("picture_field"), Qt::Key_Down);
    QCOMPARE(corner(), 40.0);
    error->click();
    QCOMPARE(corner(), 36.0);

    QWidget& canvas = *view.findChild<QWidget*>("picture_canvas");
    hover_over_plot(canvas, canvas.rect().center());
    QVERIFY(view.findChild<QLabel*>("picture_caption")->text().endsWith("error of v = 36"));
    QCOMPARE(canvas.findChild<QCPColorScale*>()->label(), "error of v");
    view.findChild<QComboBox*>("picture_plane")->setCurrentText("x – t");
    QCOMPARE(corner(), 0.0);
    QVERIFY(view.findChild<QSlider*>("picture_slice_y")->isVisible());
    QVERIFY(!view.findChild<QSlider*>("picture_slice_t")->isVisible());
  }

  void each_parameter_has_a_slider() {
    SolutionView view;
    view.show();
    view.set_solution(shared_linear_solution(R"("time": {}, "fields": ["u"],
        "parameters": [{"name": "a", "min": 1, "max": 3}])",
                                             {0, 10, 0}),
                      true);
    const auto start = [&] {
      return picture_settles(view) ? view.picture()->picture.line.values.at(0) : -1;
    };
    QCOMPARE(start(), 20.0);
    QVERIFY(view.findChild<QSlider*>("picture_slice_a")->isVisible());
    QVERIFY(!view.findChild<QSlider*>("picture_slice_t")->isVisible());
    QTest::keyClick(view.findChild<QSlider*>("picture_slice_a"), Qt::Key_End);
    QCOMPARE(start(), 30.0);
  }

  void the_last_of_many_snapshots_is_drawn_once_the_view_is_seen() {
    const auto first = shared_linear_solution(R"("time": {}, "fields": ["u"])", {0, 0});
    SolutionView view;
    view.set_solution(first, true);
    QTest::qWait(20);
    QVERIFY(!view.picture());
    view.show();
    for (int count = 1; count <= 20; ++count) {
      auto next = std::make_shared<run::Solution>(*first);
      next->snapshot.weights.parameters[1] = count;
      view.set_solution(next, true);
    }
    QVERIFY(picture_settles(view));
    QCOMPARE(view.picture()->picture.line.values[0], 20.0);

    view.set_solution(first);
    view.set_solution(nullptr);
    QVERIFY(picture_settles(view));
    QVERIFY(!view.picture());
  }
};

ANSATZ_SUITE(TrainingViewsTest)

}  // namespace ansatz::gui

#include "training_views_test.moc"
