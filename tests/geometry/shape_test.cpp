#include "geometry/outline.h"
#include "geometry/shapes.h"
#include "support/suite.h"

namespace ansatz::geometry::shapes {

class ShapeTest : public QObject {
  Q_OBJECT

  static bool holds(const Shape& shape, const Numbers& point) {
    return compiled(shape, static_cast<int>(point.size()))->contains(point);
  }

  static std::string fault_of(const Shape& shape, int dimension) {
    return testing::error_of([&] { compiled(shape, dimension); });
  }

  // The shoelace formula: holes run clockwise and so count as negative.
  static double area_within(const std::vector<std::vector<Vector>>& loops) {
    double area = 0;
    for (const std::vector<Vector>& loop : loops) {
      Vector from = loop.back();
      for (const Vector& to : loop) {
        area += (from[0] * to[1] - from[1] * to[0]) / 2;
        from = to;
      }
    }
    return area;
  }

 private slots:
  void a_point_at_the_height_of_a_vertex_is_outside() {
    const Shape triangle = polygon("", {{0, 0}, {2, 1}, {2, -1}});
    QVERIFY(!holds(triangle, {-3, 0}));
    QVERIFY(!holds(triangle, {1, 1}));
    QVERIFY(holds(triangle, {1, 0}));
    const Shape notched = polygon("", {{0, 0}, {4, 0}, {4, 2}, {2, 1}, {0, 2}});
    QVERIFY(holds(notched, {1, 1}));
    QVERIFY(!holds(notched, {2, 2}));
  }

  void a_ball_lies_about_its_centre() {
    QVERIFY(holds(ball("", {5, 5}, 2), {5, 5}));
    QVERIFY(!holds(ball("", {5, 5}, 2), {0, 0}));
    QVERIFY(holds(ball("", {5}, 2), {7}));
    QVERIFY(!holds(ball("", {5, 5, 5}, 2), {5, 5, 0}));
  }

  void seams_are_inside_and_the_mouth_of_a_notch_is_not() {
    QVERIFY(holds(combined("union", {box("", {0, 0}, {0.3, 1}), box("", {0.1 + 0.2, 0}, {1, 1})}),
                  {0.3, 0.5}));
    const Shape notched =
        combined("difference", {box("", {0, 0}, {3, 2}), box("", {1, 1}, {2, 2})});
    QVERIFY(!holds(notched, {1.5, 2}));
    QVERIFY(holds(notched, {1.5, 1}));
    QVERIFY(holds(notched, {1, 2}));
  }

  void bounds_are_those_of_what_is_left() {
    const Shape half = combined("difference", {ball("", {0, 0}, 1), box("", {-2, -2}, {0, 2})});
    const std::vector<Interval> bounds = compiled(half, 2)->bounds();
    VERIFY_NEAR(bounds[0].min, 0, 1e-12);
    VERIFY_NEAR(bounds[0].max, 1, 1e-12);
    VERIFY_NEAR(bounds[1].min, -1, 1e-12);
  }

  void parts_are_primitives_and_their_faces() {
    const Shape shape = combined("union", {box("a", {0, 0}, {1, 1}), ball("b", {1, 1}, 1),
                                           polygon("c", {{0, 0}, {-1, 0}, {0, -1}, {0, 0}})});
    const auto geometry = compiled(shape, 2);
    QCOMPARE(core::join(geometry->part_names(), " "),
             "a a.x_min a.x_max a.y_min a.y_max b c c.edge1 c.edge2 c.edge3");
    QCOMPARE(core::join(faces_in(*geometry, Names{"c", "a.x_max"})),
             "a.x_max, c.edge1, c.edge2, c.edge3");
    QCOMPARE(core::join(shortest_parts(*geometry, Names{"c.edge3", "c.edge1", "c.edge2", "b"})),
             "b, c");
  }

  void faults_name_their_place_and_cause() {
    const Shape square = box("a", {0, 0}, {1, 1});
    VERIFY_CONTAINS(fault_of(box("", {0, 1}, {1, 1}), 2), "shape.max: y must end above its start");
    VERIFY_CONTAINS(fault_of(square, 3), "one number for each coordinate (x, y, z), but has 2");
    VERIFY_CONTAINS(fault_of(square, 4), "1, 2 or 3 coordinates");
    VERIFY_CONTAINS(fault_of(combined("union", {square, ball("", {0, 0}, -1)}), 2),
                    "shape.of.1.radius: must be greater than 0");
    VERIFY_CONTAINS(fault_of(ball("", {NAN}, 1), 1), "shape.center");
    VERIFY_CONTAINS(fault_of(combined("union", {square, square}), 2), "\"a\" is used twice");
    VERIFY_CONTAINS(fault_of(combined("union", {}), 2), "nothing to combine");
    VERIFY_CONTAINS(fault_of(polygon("", {{0, 0}, {1, 1}, {1, 0}, {0, 1}}), 2), "edges 1 and 3");
    VERIFY_CONTAINS(fault_of(polygon("", {{0, 0}, {1, 1}, {2, 2}}), 2), "cross or touch");
    VERIFY_CONTAINS(fault_of(polygon("", {{0, 0}, {1, 1}, {1, 1}}), 2), "three different");
    VERIFY_CONTAINS(fault_of(polygon("", {}), 2), "three different");
    VERIFY_CONTAINS(fault_of(polygon("", {{0, 0}, {1, 0}, {0, 1}}), 3), "needs two coordinates");
    VERIFY_CONTAINS(fault_of(box("", {1e9}, {1e9 + 1e-5}), 1), "lost in rounding");
  }

  void an_empty_shape_is_refused() {
    for (int dimension = 1; dimension <= 3; ++dimension) {
      const Shape cube = box("", Numbers(dimension, 0), Numbers(dimension, 1));
      const Shape sphere = ball("", Numbers(dimension, 0), 1);
      Shape neighbour = cube;
      neighbour.as<Box>()->min[0] = 1;
      neighbour.as<Box>()->max[0] = 2;
      for (const Shape& empty :
           {combined("difference", {cube, cube}), combined("difference", {sphere, sphere}),
            combined("intersection", {cube, neighbour})}) {
        VERIFY_CONTAINS(fault_of(empty, dimension), "nothing is left");
      }
    }
  }

  void sizes_past_the_limits_are_refused() {
    Shape deep = box("", {0}, {1});
    for (int level = 0; level < max_nesting; ++level) {
      deep = combined("union", {deep});
    }
    QCOMPARE(fault_of(deep, 1), "");
    VERIFY_CONTAINS(fault_of(combined("union", {deep}), 1), "nested 24 deep");
    const std::vector<Shape> many(max_primitives + 1, box("", {0}, {1}));
    VERIFY_CONTAINS(fault_of(combined("union", many), 1), "1000 primitives");
  }

  void outlines_close_around_the_area() {
    const std::vector<Outline> plate = outlines(*compiled(plate_with_holes(), 2));
    QCOMPARE(closed_loops(plate).size(), 5U);
    VERIFY_NEAR(area_within(closed_loops(plate)), 1 - 0.04 * M_PI, 1e-4);
    QCOMPARE(plate.at(nearest_outline(plate, {0.3, 0.41}, 0.02).value()).part, "hole1");
    QCOMPARE(plate.at(nearest_outline(plate, {0, 0.51}, 0.02).value()).part, "plate.y_max");
    QVERIFY(!nearest_outline(plate, {0, 0}, 0.02));
    const Shape ell = combined("union", {box("", {0, 0}, {2, 1}), box("", {0, 0}, {1, 2})});
    VERIFY_NEAR(area_within(closed_loops(outlines(*compiled(ell, 2)))), 3, 1e-12);
  }

  void each_face_of_a_cuboid_has_its_four_rims() {
    const auto cuboid = compiled(box("c", {0, 0, 0}, {1, 2, 3}), 3);
    double perimeter = 0;
    for (const Outline& wire : outlines(*cuboid, Names{"c.z_max"})) {
      QCOMPARE(wire.points.front()[2], 3);
      perimeter += length(wire.points.back() - wire.points.front());
    }
    QCOMPARE(perimeter, 6);
  }

  void dragging_keeps_decimals_short() {
    Shape shape = box("", {0.1, 0.1}, {0.7, 0.7});
    shape.as<Box>()->translate({0.2, -0.1});
    QVERIFY(shape == box("", {0.3, 0}, {0.9, 0.6}));
    shape.as<Box>()->move_handle(2, {0.1, 1});
    QVERIFY(shape == box("", {0.1, 0}, {0.3, 1}));
    shape = polygon("", {{0, 0}, {2, 0}, {0, 2}});
    QVERIFY(shape.as<Polygon>()->handles().at(4).adds_vertex);
    shape.as<Polygon>()->move_handle(4, {2, 2});
    QVERIFY(shape == polygon("", {{0, 0}, {2, 0}, {2, 2}, {0, 2}}));
  }
};

ANSATZ_SUITE(ShapeTest)

}  // namespace ansatz::geometry::shapes

#include "shape_test.moc"
