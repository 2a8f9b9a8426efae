#include <cmath>
#include <numbers>

#include "core/random.h"
#include "post/curves.h"
#include "support/suite.h"

namespace ansatz::post {
namespace {

// Over [-1, 1] in both directions.
Grid grid_of_function(int size, const std::function<double(double, double)>& function) {
  Grid grid{{{{-1, 1}, {-1, 1}}}, size};
  for (int node = 0; node < size * size; ++node) {
    const int row = node / size;
    const Point at = grid.position(node % size, row);
    grid.values.push_back(function(at[0], at[1]));
  }
  return grid;
}

}  // namespace

class FieldCurvesTest : public QObject {
  Q_OBJECT

 private slots:
  void a_contour_of_a_bowl_is_one_closed_circle() {
    const Contour contour =
        contour_of(grid_of_function(101, [](double x, double y) { return x * x + y * y; }), 0.49);
    QCOMPARE(contour.lines.size(), 1U);
    const Polyline& line = contour.lines[0];
    QCOMPARE(line.front(), line.back());
    double length = 0;
    for (std::size_t index = 1; index < line.size(); ++index) {
      VERIFY_NEAR(std::hypot(line[index][0], line[index][1]), 0.7, 1e-3);
      length +=
          std::hypot(line[index][0] - line[index - 1][0], line[index][1] - line[index - 1][1]);
    }
    VERIFY_NEAR(length, 1.4 * std::numbers::pi, 2e-3);
  }

  void a_contour_ends_at_a_hole() {
    const Grid grid = grid_of_function(
        41, [](double x, double y) { return std::hypot(x, y) < 0.3 ? std::nan("") : y; });
    QCOMPARE(contour_of(grid, 0.01).lines.size(), 2U);
  }

  void at_a_saddle_the_middle_decides() {
    const Grid grid = grid_of_function(2, [](double x, double y) { return x * y; });
    for (const double level : {-0.5, 0.5}) {
      for (const Polyline& line : contour_of(grid, level).lines) {
        // Both ends lie by one corner, at which xy has the level's sign.
        QVERIFY(line[0][0] * line[1][0] > 0 && line[0][1] * line[1][1] > 0);
        QCOMPARE(line[0][0] * line[0][1], level);
      }
    }
  }

  void contours_of_noise_cross_every_side_once_and_end_only_at_the_frame() {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      std::uint64_t drawn = 0;
      const Grid grid =
          grid_of_function(9, [&](double, double) { return core::Random(seed).normal(drawn++); });
      std::size_t sides = 0;
      for (int line = 0; line < 9; ++line) {
        for (int along = 0; along < 8; ++along) {
          sides += grid.at(along, line) * grid.at(along + 1, line) < 0 ? 1 : 0;
          sides += grid.at(line, along) * grid.at(line, along + 1) < 0 ? 1 : 0;
        }
      }
      for (const Polyline& line : contour_of(grid, 0).lines) {
        const bool closed = line.front() == line.back();
        sides -= line.size() - (closed ? 1 : 0);
        for (const Point& end : {line.front(), line.back()}) {
          QVERIFY(closed || std::max(std::abs(end[0]), std::abs(end[1])) == 1);
        }
      }
      QCOMPARE(sides, 0U);
    }
  }

  void levels_are_round_and_keep_clear_of_the_ends() {
    QCOMPARE(round_levels({-1e-9, 100.001}, 4), (std::vector<double>{20, 40, 60, 80}));
    QVERIFY(round_levels({3, 3}, 10).empty());
  }

  void streamlines_of_a_rotation_are_circles_in_its_sense() {
    const Grid u = grid_of_function(33, [](double, double y) { return -y; });
    const Grid v = grid_of_function(33, [](double x, double) { return x; });
    const std::vector<Polyline> lines = streamlines_of(u, v, {1, 1}, 20);
    QVERIFY(lines.size() >= 9);
    QCOMPARE(lines[0].front(), lines[0].back());
    for (const Polyline& line : lines) {
      QVERIFY(line[1][0] * line[2][1] > line[1][1] * line[2][0]);
      for (const Point& point : line) {
        VERIFY_NEAR(std::hypot(point[0], point[1]), std::hypot(line[0][0], line[0][1]), 1e-4);
      }
    }
  }

  void arrows_keep_their_proportions_and_leave_out_holes() {
    const Grid u =
        grid_of_function(33, [](double x, double y) { return y > 0 ? std::nan("") : x + 1; });
    const std::vector<Arrow> arrows = arrows_of(u, u, {1, 1}, 2);
    QCOMPARE(arrows.size(), 2U);
    QCOMPARE(arrows[1].along[0], 3 * arrows[0].along[0]);
    QCOMPARE(arrows[1].along[1], std::sqrt(0.5));
  }
};

ANSATZ_SUITE(FieldCurvesTest)

}  // namespace ansatz::post

#include "field_curves_test.moc"
