// Interfaces, parts that are left out, parameters, measures and periodic partners.
#include <set>

#include "geometry/shapes.h"
#include "support/suite.h"

namespace ansatz::geometry::shapes {

class SubregionTest : public QObject {
  Q_OBJECT

  static Region between(const Shape& shape, int dimension, Names parts = {}) {
    Region region = interior(shape, dimension, std::move(parts));
    region.interface = true;
    return region;
  }

  const Shape joined_ = combined("union", {box("a", {0, 0}, {1, 1}), box("b", {1, 0}, {2, 1})});
  const Shape inclusion_ = combined("union", {box("box", {0, 0}, {4, 4}), ball("disk", {2, 2}, 1)});

 private slots:
  void a_seam_has_the_normal_of_the_first_part() {
    const std::vector<std::pair<Names, double>> cases{
        {{}, 1}, {{"a", "b"}, 1}, {{"b", "a"}, -1}, {{"b.x_min"}, -1}};
    for (const auto& [parts, normal] : cases) {
      const Region seam = between(joined_, 2, parts);
      QCOMPARE(measure(seam), 1);
      for (const std::string& sampler : sampler_names()) {
        const Points points = drawn(seam, sampler, 20);
        QCOMPARE(points.coordinates[0], Numbers(20, 1));
        QCOMPARE(points.normals[0], Numbers(20, normal));
        QVERIFY(std::ranges::min(points.coordinates[1]) > 0);
        QVERIFY(std::ranges::max(points.coordinates[1]) < 1);
      }
    }
    QCOMPARE(free_dimensions(between(joined_, 2, {"a.x_min"})), -1);
    QCOMPARE(free_dimensions(between(plate_with_holes(), 2)), -1);
  }

  void interfaces_exist_in_every_dimension() {
    const Shape rods = combined("union", {box("a", {0}, {1}), box("b", {1}, {3})});
    QCOMPARE(drawn(between(rods, 1), "sobol", 9).coordinates[0], Numbers{1});
    QCOMPARE(measure(between(inclusion_, 2)), 2 * M_PI);
    const Shape blocks =
        combined("union", {box("a", {0, 0, 0}, {1, 2, 3}), box("b", {1, 1, 1}, {2, 5, 5})});
    VERIFY_NEAR(measure(between(blocks, 3)), 2, 1e-4);
    QCOMPARE(drawn(between(blocks, 3, {"b", "a"}), "grid", 30).normals[0], Numbers(30, -1));
  }

  void normals_point_out_of_a_named_compound() {
    Shape matrix = combined("difference", {box("", {0, 0}, {4, 4}), ball("", {2, 2}, 1)});
    matrix->name = "matrix";
    const Shape shape = combined("union", {ball("core", {2, 2}, 1), matrix});
    const Points points = drawn(between(shape, 2, {"matrix", "core"}), "sobol", 16);
    for (std::size_t row = 0; row < 16; ++row) {
      const Vector tip = row_of(points.coordinates, row, 2) + row_of(points.normals, row, 2);
      VERIFY_NEAR(length(tip - Vector{2, 2}), 0, 1e-14);
    }
  }

  void a_minus_sign_leaves_a_part_out() {
    for (const Names& parts : {Names{"box", "-disk"}, Names{"-disk"}}) {
      for (const std::string& sampler : sampler_names()) {
        const Points points = drawn(interior(inclusion_, 2, parts), sampler, 100);
        for (std::size_t row = 0; row < 100; ++row) {
          QVERIFY(length(row_of(points.coordinates, row, 2) - Vector{2, 2}) > 1);
        }
      }
    }
    QCOMPARE(measure(boundary(joined_, 2, {"-a.x_min"})), 5);
    const auto geometry = compiled(inclusion_, 2);
    QVERIFY(geometry->knows_part("-disk") && geometry->knows_part("box.x_min"));
    QVERIFY(!geometry->knows_part("-") && !geometry->knows_part("--disk"));
  }

  void parameters_are_spread_with_space_and_time() {
    Region region = interior(box("", {0, 0, 0}, {1, 1, 1}), 3);
    region.time = {0, 1};
    region.parameters.assign(4, {2, 4});
    QCOMPARE(free_dimensions(region), 8);
    for (const std::string& sampler : sampler_names()) {
      const Points points = drawn(region, sampler, 256);
      QCOMPARE(points.coordinates.size(), 8U);
      for (int input = 4; input < 8; ++input) {
        QCOMPARE(points.coordinates[input].size(), 256U);
        QCOMPARE(count_below(points.coordinates[input], 2), 0);
        QVERIFY(std::ranges::max(points.coordinates[input]) <= 4);
        VERIFY_NEAR(count_below(points.coordinates[input], 3), 128, 32);
      }
    }
    region.parameters.push_back({0, 1});
    VERIFY_CONTAINS(testing::error_of([&] { drawn(region, "halton", 5); }), "8 inputs in all");
  }

  void time_and_parameters_need_no_space() {
    Region region{.time = Interval{0, 2}, .parameters = {{1, 3}, {5, 6}}};
    for (const Numbers& column : drawn(region, "grid", 125).coordinates) {
      QCOMPARE(std::set(column.begin(), column.end()).size(), 5U);
    }
    region.fixed = {0, {}, 5.5};
    QCOMPARE(free_dimensions(region), 1);
    const Points start = drawn(region, "grid", 3);
    QCOMPARE(start.coordinates, (std::vector<Numbers>{{0, 0, 0}, {1, 2, 3}, {5.5, 5.5, 5.5}}));
    region.fixed = {{}, {}, 7};
    QCOMPARE(free_dimensions(region), -1);
    region.fixed.clear();
    region.boundary = true;
    for (const char* sampler : {"grid", "sobol"}) {
      const Numbers times = drawn(region, sampler, 32).coordinates[0];
      QCOMPARE(std::ranges::count(times, 0), 16);
      QCOMPARE(std::ranges::count(times, 2), 16);
    }
  }

  void plain_measures_are_exact() {
    QCOMPARE(measure(interior(ball("", {1, 2, 3}, 3), 3)), 36 * M_PI);
    QCOMPARE(measure(boundary(ball("", {1, 2, 3}, 3), 3)), 36 * M_PI);
    QCOMPARE(measure(interior(polygon("", {{0, 0}, {0, 3}, {4, 0}}), 2)), 6);
    QCOMPARE(measure(interior(joined_, 2)), 2);
    QCOMPARE(measure(interior(inclusion_, 2, {"disk"})), M_PI);
    QCOMPARE(measure(boundary(plate_with_holes(), 2)), 4 + 0.8 * M_PI);
    Region ends = boundary(box("", {0}, {5}), 1);
    QCOMPARE(measure(ends), 2);
    ends.time = {1, 4};
    ends.parameters = {{0, 10}};
    QCOMPARE(measure(ends), 6);
    ends.fixed = {{}, 2};
    QCOMPARE(measure(ends), 2);
    ends.fixed = {3};
    QCOMPARE(measure(ends), 0);
    QCOMPARE(measure({.time = Interval{1, 4}}), 3);
  }

  void other_measures_have_four_digits() {
    VERIFY_NEAR(measure(interior(inclusion_, 2, {"-disk"})) / (16 - M_PI), 1, 1e-5);
    const Shape lens = combined("intersection", {ball("", {0, 0, 0}, 1), ball("", {1, 0, 0}, 1)});
    VERIFY_NEAR(measure(interior(lens, 3)) / (5 * M_PI / 12), 1, 1e-4);
    VERIFY_NEAR(measure(boundary(lens, 3)) / (2 * M_PI), 1, 1e-4);
  }

  void a_partner_lies_across_the_whole_shape() {
    const Points left{{{0, 0}, {0.3, 0}, {7, 8}}, {{-1, -1}, {0, 0}}};
    const Points right = opposite_points(boundary(joined_, 2), left);
    QCOMPARE(right.coordinates, (std::vector<Numbers>{{2, 2}, {0.3, 0}, {7, 8}}));
    QCOMPARE(right.normals, (std::vector<Numbers>{{1, 1}, {0, 0}}));
    const Region side = boundary(plate_with_holes(), 2, {"plate.y_max"});
    const Points top = drawn(side, "grid", 21);
    QCOMPARE(opposite_points(side, top).coordinates,
             (std::vector<Numbers>{top.coordinates[0], Numbers(21, -0.5)}));
    const Region sphere = boundary(ball("", {0, 0, 0}, 2), 3);
    const Points near = drawn(sphere, "sobol", 20);
    const Points far = opposite_points(sphere, near);
    for (std::size_t row = 0; row < 20; ++row) {
      VERIFY_NEAR(length(row_of(near.coordinates, row, 3) + row_of(far.coordinates, row, 3)), 0,
                  1e-14);
      VERIFY_NEAR(length(row_of(near.normals, row, 3) + row_of(far.normals, row, 3)), 0, 1e-14);
    }
  }
};

ANSATZ_SUITE(SubregionTest)

}  // namespace ansatz::geometry::shapes

#include "subregion_test.moc"
