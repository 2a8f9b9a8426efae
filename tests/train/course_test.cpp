#include "train/course.h"

#include "support/suite.h"

namespace ansatz::train {
namespace {

// The first move other than `stay` while the standing does not change.
Move next_move(Course& course, double relative, const Charter& charter) {
  for (int draw = 0; draw < 1000; ++draw) {
    const Move move = course.steer({.trained = 1, .fresh = 1, .relative = relative}, charter);
    if (move != Move::stay) {
      return move;
    }
  }
  return Move::stay;
}

}  // namespace

class CourseTest : public QObject {
  Q_OBJECT
 private slots:
  void a_falling_loss_changes_nothing() {
    Course course{.width = 0.5};
    for (int draw = 0; draw < 50; ++draw) {
      const double loss = std::pow(0.4, draw);
      QCOMPARE(course.steer({.trained = loss, .fresh = loss, .relative = 1e-4, .room = 10},
                            {.inputs = 2}),
               Move::stay);
    }
    QCOMPARE(course.points, 1.0);
  }

  void a_stall_widens_until_all_is_awake_and_then_ends_the_run() {
    Course course{.width = 0.5};
    for (double width = 0.5; width < 1; width = course.width) {
      QCOMPARE(next_move(course, 1e-4, {.inputs = 2}), Move::widen);
      QVERIFY(course.width > width && course.width <= 1);
    }
    QCOMPARE(next_move(course, 1e-4, {.inputs = 2}), Move::finish);
  }

  void a_stall_at_the_precision_of_the_method_ends_the_run_at_once() {
    Course course{.width = 0.5};
    QCOMPARE(next_move(course, 1e-9, {.inputs = 2}), Move::finish);
  }

  void measurements_lose_weight_when_only_their_noise_is_left() {
    const auto factor_after = [](double misfit) {
      Course course;
      for (int draw = 0; draw < 10; ++draw) {
        course.steer({.trained = 1,
                      .fresh = 1,
                      .relative = 1e-4,
                      .measured_share = 0.9,
                      .measured_relative = misfit},
                     {});
      }
      return course.table_factor;
    };
    QVERIFY(factor_after(0.01) < 1);
    QCOMPARE(factor_after(1), 1.0);
  }

  void overfitting_adds_points_within_the_room() {
    Course course;
    for (int draw = 0; draw < 3; ++draw) {
      course.steer({.trained = 1, .fresh = 100, .room = 1.1}, {});
    }
    QCOMPARE(course.points, 1.1);
  }

  void a_window_that_fails_is_halved_and_one_that_is_learnt_is_extended() {
    const Charter charter{.inputs = 2, .first_horizon = 0.25};
    Course course{.horizon = 0.25, .marching = true};
    QCOMPARE(next_move(course, 1e-6, charter), Move::advance);
    const double tried = course.horizon;
    QVERIFY(tried > 0.25);
    QCOMPARE(next_move(course, 1, charter), Move::retreat);
    QCOMPARE(course.horizon, (0.25 + tried) / 2);
    while (course.horizon < 1) {
      QCOMPARE(next_move(course, 1e-6, charter), Move::advance);
    }
    QCOMPARE(course.horizon, 1.0);
  }

  void a_problem_that_never_fits_still_gets_the_whole_span_its_restarts_and_an_end() {
    const Charter charter{.inputs = 2, .first_horizon = 0.25, .restarts = 2};
    Course course{.width = 0.5, .horizon = 0.25, .marching = true};
    std::vector<Move> moves;
    while (moves.size() < 100 && (moves.empty() || moves.back() != Move::finish)) {
      moves.push_back(next_move(course, 1, charter));
    }
    QCOMPARE(moves.back(), Move::finish);
    QCOMPARE(std::ranges::count(moves, Move::restart), 2);
    QCOMPARE(std::ranges::count(moves, Move::settle), 1);
    QCOMPARE(course.horizon, 1.0);
    QCOMPARE(course.width, 1.0);
  }
};

ANSATZ_SUITE(CourseTest)

}  // namespace ansatz::train

#include "course_test.moc"
