#include <set>

#include "geometry/shapes.h"
#include "support/suite.h"

namespace ansatz::geometry::shapes {

class RegionTest : public QObject {
  Q_OBJECT

  static bool all_equal(const Numbers& column, double value) {
    return !column.empty() &&
           std::ranges::all_of(column, [&](double x) { return std::abs(x - value) < 1e-14; });
  }

  static Region in_time(Region region) {
    region.time = {0, 2};
    return region;
  }

  const Shape square_ = box("square", {0, 0}, {1, 1});
  const Shape rod_ = box("rod", {-1}, {1});

 private slots:
  void an_edge_has_its_own_normal_at_the_corners() {
    for (const std::string& sampler : sampler_names()) {
      const Points bottom = drawn(boundary(square_, 2, {"square.y_min"}), sampler, 11);
      QVERIFY(all_equal(bottom.coordinates[1], 0));
      QVERIFY(all_equal(bottom.normals[0], 0) && all_equal(bottom.normals[1], -1));
    }
    QCOMPARE(drawn(boundary(square_, 2, {"square.y_min"}), "grid", 11).coordinates[0][0], 0);
  }

  void a_slanted_edge_points_outward_in_either_winding() {
    for (const Shape& triangle :
         {polygon("t", {{0, 0}, {4, 0}, {0, 3}}), polygon("t", {{0, 0}, {0, 3}, {4, 0}})}) {
      const Points edge = drawn(boundary(triangle, 2, {"t.edge2"}), "sobol", 20);
      QVERIFY(all_equal(edge.normals[0], 0.6) && all_equal(edge.normals[1], 0.8));
    }
  }

  void a_hole_gets_all_its_points_with_normals_into_it() {
    const Region hole = boundary(
        combined("difference", {box("", {0, 0}, {4, 4}), ball("hole", {2, 2}, 1)}), 2, {"hole"});
    for (const std::string& sampler : sampler_names()) {
      const Points points = drawn(hole, sampler, 100);
      QCOMPARE(points.size(), 100U);
      for (std::size_t row = 0; row < 100; ++row) {
        const Vector tip = row_of(points.coordinates, row, 2) + row_of(points.normals, row, 2);
        VERIFY_NEAR(length(tip - Vector{2, 2}), 0, 1e-14);
      }
    }
    const Points grid = drawn(hole, "grid", 100);
    QVERIFY((row_of(grid.coordinates, 0, 2) == Vector{3, 2}));
    QVERIFY((row_of(grid.normals, 0, 2) == Vector{-1, 0}));
  }

  void the_seam_of_a_union_is_no_boundary() {
    const Shape joined = combined("union", {square_, box("next", {1, 0}, {2, 1})});
    QCOMPARE(free_dimensions(boundary(joined, 2, {"square.x_max"})), -1);
    const Points across = drawn(slice_of(boundary(joined, 2), {{}, 0.3}), "grid", 10);
    QCOMPARE(across.coordinates[0], (Numbers{0, 2}));
    QCOMPARE(across.normals[0], (Numbers{-1, 1}));
  }

  void points_are_shared_by_measure() {
    struct Case {
      Region region;
      double level;  // of x
      double share;  // below it
    };
    const Shape segments = combined("union", {box("", {0}, {3}), box("", {10}, {11})});
    const Shape overlapping = combined("union", {box("", {0, 0}, {2, 1}), box("", {1, 0}, {3, 1})});
    const Shape disks = combined("union", {ball("", {0, 0}, 2), ball("", {100, 0}, 1)});
    const Shape spheres = combined("union", {ball("", {0, 0, 0}, 2), ball("", {9, 0, 0}, 1)});
    const Shape half = combined("difference", {ball("", {0, 0, 0}, 1), ball("", {1, 0, 0}, 1)});
    const std::vector<Case> cases{
        {interior(segments, 1), 5, 0.75},
        {boundary(box("b", {0, 0}, {3, 1}), 2, {"b.y_min", "b.x_max"}), 3 - 1e-9, 0.75},
        {interior(overlapping, 2), 1, 1 / 3.0},
        {boundary(overlapping, 2), 1, 3 / 8.0},
        {interior(disks, 2), 50, 0.8},
        {boundary(disks, 2), 50, 2 / 3.0},
        {interior(spheres, 3), 5, 8 / 9.0},
        {boundary(spheres, 3), 5, 0.8},
        // The dent has the area of the cap that it replaces, and all of it has x > 0.
        {boundary(half, 3), 0, 0.5},
        {boundary(box("", {0, 0, 0}, {1, 2, 3}), 3), 1e-9, 6 / 22.0},
        {in_time(boundary(rod_, 1)), 0, 0.5}};
    for (std::size_t index = 0; index < cases.size(); ++index) {
      const auto& [region, level, share] = cases[index];
      for (const char* sampler : {"grid", "random", "latin_hypercube", "sobol", "halton"}) {
        const int below = count_below(drawn(region, sampler, 4000).coordinates[0], level);
        // Four standard deviations of a fair coin.
        QVERIFY2(std::abs(below - 4000 * share) < 2 * std::sqrt(4000),
                 qPrintable(QString("case %1, %2: %3").arg(index).arg(sampler).arg(below)));
      }
    }
  }

  void a_slice_outside_the_shape_is_empty() {
    const Region beyond = slice_of(interior(box("", {0}, {1}), 1), {2});
    QCOMPARE(free_dimensions(beyond), -1);
    VERIFY_CONTAINS(testing::error_of([&] { drawn(beyond, "sobol", 10); }), "region is empty");
    QCOMPARE(free_dimensions(slice_of(in_time(interior(rod_, 1)), {{}, 2.5})), -1);
    QCOMPARE(free_dimensions(slice_of(interior(plate_with_holes(), 2), {0.3, 0.3})), -1);
  }

  void slices_hold_their_value_exactly() {
    for (const std::string& sampler : sampler_names()) {
      const Points start = drawn(slice_of(in_time(interior(rod_, 1)), {{}, 0}), sampler, 50);
      QCOMPARE(start.coordinates[1], Numbers(50, 0));
      const Points cut = drawn(slice_of(interior(plate_with_holes(), 2), {0.3}), sampler, 60);
      QCOMPARE(cut.coordinates[0], Numbers(60, 0.3));
      for (const double y : cut.coordinates[1]) {
        QVERIFY(std::abs(std::abs(y) - 0.3) >= 0.1 - 1e-12);
      }
      const Points ring = drawn(slice_of(boundary(ball("", {0, 0, 0}, 5), 3), {{}, 3}), sampler, 9);
      for (std::size_t row = 0; row < 9; ++row) {
        VERIFY_NEAR(std::hypot(ring.coordinates[0][row], ring.coordinates[2][row]), 4, 1e-14);
        VERIFY_NEAR(ring.normals[1][row], 0.6, 1e-15);
      }
    }
  }

  void separate_points_come_once_each() {
    const Points ends = drawn(boundary(rod_, 1), "random", 100);
    QCOMPARE(ends.coordinates[0], (Numbers{-1, 1}));
    QCOMPARE(ends.normals[0], (Numbers{-1, 1}));
    QCOMPARE(drawn(boundary(rod_, 1, {"rod.x_max"}), "grid", 7).coordinates[0], Numbers{1});
    QCOMPARE(drawn(in_time({.boundary = true}), "sobol", 7).coordinates[0], (Numbers{0, 2}));
    QCOMPARE(drawn(slice_of(in_time({}), {0}), "sobol", 7).coordinates[0], Numbers{0});
  }

  void grids_are_the_textbook_lattices() {
    QCOMPARE(drawn(in_time({}), "grid", 5).coordinates[0], (Numbers{0, 0.5, 1, 1.5, 2}));
    const Numbers nodes = drawn(interior(rod_, 1), "chebyshev", 9).coordinates[0];
    for (int index = 0; index < 9; ++index) {
      VERIFY_NEAR(nodes[index], -std::cos(index * M_PI / 8), 1e-15);
    }
    for (const Region& region : {interior(square_, 2), in_time(interior(rod_, 1))}) {
      for (const Numbers& column : drawn(region, "grid", 121).coordinates) {
        QCOMPARE(std::set(column.begin(), column.end()).size(), 11U);
      }
    }
  }

  void designs_have_one_point_in_each_stratum() {
    // By sampler and count: strips along x and y that part the square into one cell a point.
    const std::vector<std::tuple<const char*, int, int>> designs{
        {"latin_hypercube", 50, 1}, {"latin_hypercube", 1, 50}, {"sobol", 64, 1}, {"sobol", 8, 8},
        {"sobol", 2, 32},           {"halton", 64, 1},          {"halton", 1, 81}};
    for (const auto& [sampler, across, up] : designs) {
      const Points points = drawn(interior(square_, 2), sampler, across * up);
      std::set<std::pair<int, int>> cells;
      for (std::size_t row = 0; row < points.size(); ++row) {
        cells.emplace(points.coordinates[0][row] * across, points.coordinates[1][row] * up);
      }
      QCOMPARE(std::ssize(cells), across * up);
    }
  }

  void resampling_gives_new_points_and_a_seed_repeats_them() {
    const Region region = in_time(interior(plate_with_holes(), 2));
    for (const char* sampler : {"random", "latin_hypercube", "sobol", "halton"}) {
      const Numbers first = drawn(region, sampler, 64, 1).coordinates[0];
      QCOMPARE(drawn(region, sampler, 64, 1).coordinates[0], first);
      const Numbers second = drawn(region, sampler, 64, 2).coordinates[0];
      for (const double x : second) {
        QCOMPARE(std::ranges::count(first, x), 0);
      }
    }
  }

  void thin_shapes_and_any_unit_of_length_are_filled() {
    for (const double unit : {1e-9, 1.0, 1e9}) {
      const Shape ring =
          combined("difference", {ball("", {0, 0}, unit), ball("", {0, 0}, 0.999 * unit)});
      const Region region = interior(ring, 2);
      for (const char* sampler : {"sobol", "grid"}) {
        const Points points = drawn(region, sampler, 200);
        QCOMPARE(points.size(), 200U);
        VERIFY_NEAR(count_below(points.coordinates[0], 0), 100, 25);
        for (std::size_t row = 0; row < 200; ++row) {
          VERIFY_NEAR(length(row_of(points.coordinates, row, 2)) / unit, 0.9995, 0.000501);
        }
      }
    }
  }

  void interior_parts_keep_to_their_primitives() {
    const Shape shape = combined("union", {square_, ball("disk", {1, 0.5}, 0.25)});
    const Points points = drawn(interior(shape, 2, {"disk"}), "halton", 100);
    for (std::size_t row = 0; row < 100; ++row) {
      QVERIFY(length(row_of(points.coordinates, row, 2) - Vector{1, 0.5}) <= 0.25);
    }
  }

  void counts_out_of_range_are_refused() {
    for (const int count : {0, -5, 20'000'001}) {
      VERIFY_CONTAINS(testing::error_of([&] { drawn(interior(square_, 2), "grid", count); }),
                      "must be from 1 to");
    }
  }
};

ANSATZ_SUITE(RegionTest)

}  // namespace ansatz::geometry::shapes

#include "region_test.moc"
