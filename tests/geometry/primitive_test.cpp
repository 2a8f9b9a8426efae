// Ellipses, simplices and cylinders against their formulas.
#include "geometry/outline.h"
#include "geometry/shapes.h"
#include "support/suite.h"

namespace ansatz::geometry::shapes {

class PrimitiveTest : public QObject {
  Q_OBJECT

  static std::string refusal(const Shape& shape, int dimension) {
    return testing::error_of([&] { compiled(shape, dimension); });
  }

  // Of the ellipse with semi-axes 2 and 1: 8 E(m = 3/4).
  static constexpr double perimeter = 9.688448220547675;

 private slots:
  void every_primitive_fills_a_room_in_its_dimensions() {
    const Cell room{{1, 2, 3}, {3, 4, 5}};
    int filled = 0;
    for (const core::Type& type : ShapeKind::family()) {
      for (int dimension = 1; dimension <= 3; ++dimension) {
        Shape shape(type.name);
        auto* primitive = shape.as<Primitive>();
        if (primitive == nullptr || !primitive->fill(room, dimension) || type.name == "stl") {
          continue;
        }
        const std::vector<Interval> bounds = compiled(shape, dimension)->bounds();
        for (int axis = 0; axis < dimension; ++axis) {
          VERIFY_NEAR(bounds[axis].min, room.min[axis], 1e-12);
          VERIFY_NEAR(bounds[axis].max, room.max[axis], 1e-12);
        }
        QVERIFY(!outlines(*compiled(shape, dimension)).empty());
        const int other = dimension % 3 + 1;
        QVERIFY(!primitive->adapt(room, other) || refusal(shape, other).empty());
        ++filled;
      }
    }
    QCOMPARE(filled, 14);
  }

  void an_ellipse_lies_about_its_centre() {
    const auto oval = compiled(ellipse("", {5, 5}, {2, 1}), 2);
    QVERIFY(oval->contains(Numbers{5, 5}) && oval->contains(Numbers{7, 5}));
    QVERIFY(!oval->contains(Numbers{0, 0}) && !oval->contains(Numbers{5, 6.1}));
    const auto turned = compiled(ellipse("", {0, 0}, {2, 1}, 45), 2);
    QVERIFY(turned->contains(Numbers{1.4, 1.4}) && !turned->contains(Numbers{1, -1}));
    VERIFY_NEAR(turned->bounds()[0].max, std::sqrt(2.5), 1e-14);
  }

  void an_ellipse_is_sampled_by_its_arc() {
    for (const Numbers& axes : {Numbers{2, 1}, Numbers{1, 2}}) {
      const Region rim = boundary(ellipse("", {5, 5}, axes), 2);
      VERIFY_NEAR(measure(rim), perimeter, 1e-13);
      const Points points = drawn(rim, "grid", 1000);
      for (std::size_t row = 0; row < 1000; ++row) {
        const Vector point = row_of(points.coordinates, row, 2);
        const Vector next = row_of(points.coordinates, (row + 1) % 1000, 2);
        VERIFY_NEAR(length(next - point) * 1000, perimeter, 3e-4);
        const Vector gradient{(point[0] - 5) / (axes[0] * axes[0]),
                              (point[1] - 5) / (axes[1] * axes[1])};
        VERIFY_NEAR(length(row_of(points.normals, row, 2) - normalized(gradient)), 0, 1e-14);
      }
    }
    const Region needle = boundary(ellipse("", {0, 0}, {1, 1e-7}), 2);
    VERIFY_NEAR(measure(needle), 4, 1e-9);
    VERIFY_NEAR(count_below(drawn(needle, "sobol", 512).coordinates[0], -0.5), 128, 2);
  }

  void ellipses_trim_each_other_exactly() {
    const Shape cross =
        combined("union", {ellipse("a", {0, 0}, {2, 1}), ellipse("b", {0, 0}, {2, 1}, 90)});
    Region buried = interior(cross, 2);
    buried.interface = true;
    VERIFY_NEAR(measure(boundary(cross, 2)) + measure(buried), 2 * perimeter, 1e-12);
    for (const Outline& outline : outlines(*compiled(cross, 2), Names{"b"})) {
      VERIFY_NEAR(std::min(std::abs(outline.points.front()[1]), std::abs(outline.points.back()[1])),
                  std::sqrt(0.8), 1e-12);
    }
    VERIFY_NEAR(measure(interior(cross, 2)), 4 * M_PI - 8 * std::atan(0.5), 1e-4);
  }

  void a_spheroid_is_sampled_by_its_area() {
    // Semi-axes 2, 1, 1: the zone from the equator to the height h along the long axis.
    const auto zone = [](double height) {
      const double sine = std::sqrt(3.0) / 4 * height;
      return 4 * M_PI / std::sqrt(3.0) * (std::asin(sine) + sine * std::sqrt(1 - sine * sine));
    };
    for (int axis = 0; axis < 3; ++axis) {
      Numbers axes(3, 1);
      axes[axis] = 2;
      const Region skin = boundary(ellipse("", {0, 0, 0}, axes), 3);
      VERIFY_NEAR(measure(skin), 2 * zone(2), 1e-10);
      for (const char* sampler : {"grid", "sobol"}) {
        VERIFY_NEAR(count_below(drawn(skin, sampler, 2048).coordinates[axis], 1) / 2048.0,
                    0.5 + zone(1) / (2 * zone(2)), 0.005);
      }
    }
    const Region skin = boundary(ellipse("", {0, 0, 0}, {2, 5, 1}), 3);
    VERIFY_NEAR(measure(slice_of(skin, {{}, 3})), 0.8 * perimeter, 1e-12);
    QCOMPARE(measure(interior(ellipse("", {0, 0, 0}, {1, 2, 3}), 3)), 8 * M_PI);
  }

  void a_simplex_has_a_face_opposite_each_vertex() {
    QCOMPARE(measure(interior(simplex("", {{3}, {1}}), 1)), 2);
    QCOMPARE(measure(boundary(simplex("s", {{0, 0}, {4, 0}, {0, 3}}), 2, {"s.edge2"})), 5);
    const Shape corner = simplex("s", {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
    QCOMPARE(measure(interior(corner, 3)), 1 / 6.0);
    const Region slant = boundary(corner, 3, {"s.face1"});
    QCOMPARE(measure(slant), std::sqrt(3.0) / 2);
    const Points points = drawn(slant, "sobol", 1024);
    QCOMPARE(points.normals[2][7], 1 / std::sqrt(3.0));
    VERIFY_NEAR(count_below(points.coordinates[1], 0.5), 768, 8);
    QCOMPARE(measure(slice_of(boundary(corner, 3), {0.5})), 1 + std::sqrt(0.5));
    QCOMPARE(measure(slice_of(boundary(corner, 3), {0})), 0.5);
  }

  void a_cylinder_has_a_side_and_two_ends() {
    const Shape rod = cylinder("c", {1, 1, 1}, {2, 3, 3}, 2);
    QCOMPARE(core::join(compiled(rod, 3)->part_names()), "c, c.side, c.bottom, c.top");
    QCOMPARE(measure(interior(rod, 3)), 12 * M_PI);
    QCOMPARE(measure(boundary(rod, 3, {"c.side"})), 12 * M_PI);
    const Region bottom = boundary(rod, 3, {"c.bottom"});
    QCOMPARE(measure(bottom), 4 * M_PI);
    const Points near = drawn(bottom, "grid", 100);
    const Points far = opposite_points(bottom, near);
    int central = 0;
    for (std::size_t row = 0; row < 100; ++row) {
      const Vector point = row_of(near.coordinates, row, 3);
      central += length(point - Vector{1, 1, 1}) < 1 ? 1 : 0;
      VERIFY_NEAR(length(row_of(far.coordinates, row, 3) - point - Vector{1, 2, 2}), 0, 1e-14);
      VERIFY_NEAR(length(3 * row_of(far.normals, row, 3) - Vector{1, 2, 2}), 0, 1e-14);
    }
    QCOMPARE(central, 25);
  }

  void a_cylinder_is_cut_into_lines_circles_and_ellipses() {
    const Region upright = boundary(cylinder("", {0, 0, 0}, {0, 0, 2}, 5), 3);
    QCOMPARE(measure(slice_of(upright, {3})), 20);
    QCOMPARE(measure(slice_of(upright, {{}, {}, 1})), 10 * M_PI);
    QCOMPARE(measure(slice_of(upright, {{}, {}, 2})), 25 * M_PI);
    QCOMPARE(drawn(slice_of(upright, {3, {}, 1}), "grid", 9).size(), 2U);
    // At 60 degrees from the third axis, the section is twice as long as it is wide.
    const Region slanted = boundary(cylinder("", {0, 0, 0}, {0, 10 * std::sqrt(3.0), 10}, 1), 3);
    VERIFY_NEAR(measure(slice_of(slanted, {{}, {}, 5})), perimeter, 1e-12);
    VERIFY_NEAR(measure(slice_of(slanted, {{}, {}, 0})), perimeter / 2 + 2, 1e-12);
  }

  void two_cylinders_share_the_solid_of_steinmetz() {
    const Shape both = combined("intersection", {cylinder("", {-2, 0, 0}, {2, 0, 0}, 1),
                                                 cylinder("", {0, -2, 0}, {0, 2, 0}, 1)});
    VERIFY_NEAR(measure(interior(both, 3)) / (16 / 3.0), 1, 1e-4);
    VERIFY_NEAR(measure(boundary(both, 3)) / 16, 1, 1e-4);
  }

  void faults_name_their_key() {
    VERIFY_CONTAINS(refusal(ellipse("", {0, 0}, {1, 0}), 2), "semi_axes: must be greater than 0");
    VERIFY_CONTAINS(refusal(ellipse("", {0, 0}, {1}), 2), "semi_axes: needs one number");
    VERIFY_CONTAINS(refusal(ellipse("", {0, 0, 0}, {1, 1, 1}, 5), 3), "angle: only an ellipse in");
    VERIFY_CONTAINS(refusal(simplex("", {{0, 0}, {1, 1}}), 2), "has 3 vertices, not 2");
    VERIFY_CONTAINS(refusal(simplex("", {{0, 0}, {1, 1}, {2, 2}}), 2), "enclose nothing");
    VERIFY_CONTAINS(refusal(cylinder("", {0, 0}, {1, 1}, 1), 2), "needs three coordinates");
    VERIFY_CONTAINS(refusal(cylinder("", {1, 1, 1}, {1, 1, 1}, 1), 3), "top: the two ends");
  }
};

ANSATZ_SUITE(PrimitiveTest)

}  // namespace ansatz::geometry::shapes

#include "primitive_test.moc"
