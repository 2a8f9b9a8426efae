#include <QWheelEvent>

#include "gui/problem/problem_bench.h"
#include "support/suite.h"

namespace ansatz::gui {

class ProblemCanvasTest : public QObject {
  Q_OBJECT

  // An unnamed unit square.
  static std::string square_problem() {
    return "\"space\": [\"x\", \"y\"], \"fields\": [\"u\"], "
           "\"shape\": {\"type\": \"box\", \"min\": [0, 0], \"max\": [1, 1]}";
  }

 private slots:
  void shapes_are_drawn_and_combined() {
    ProblemBench bench(square_problem());
    const ProblemUser& user = bench.user;
    user.choose("operation", "Subtract");
    for (const double x : {0.2, 0.7}) {
      user.click("tool_ball");
      user.drag({x, 0.5}, {x, 0.6});
    }
    QCOMPARE(bench.at("shape.type"), "difference");
    QCOMPARE(bench.at("shape.of.2"), "{type:ball,name:hole2,center:[0.7,0.5],radius:0.1}");
    user.click("group_shape");
    user.choose("operation", "Intersect");
    user.click("tool_box");
    user.drag({0.9, 0.9}, {0.7, 0.1});
    QCOMPARE(bench.at("shape.of.2.type"), "intersection");
    QCOMPARE(bench.at("shape.of.2.of.1"), "{type:box,name:box,min:[0.7,0.1],max:[0.9,0.9]}");
    QTest::keyClick(user.canvas(), Qt::Key_Delete);
    QCOMPARE(bench.at("shape.of.2.name"), "hole2");
    user.click("move_up");
    user.choose("problem.shape.of.1.type", "Box");
    QCOMPARE(bench.problem().shape->as<geometry::Compound>()->of[1]->name, "hole2");
    QCOMPARE(bench.at("shape.of.1.max"), "[0.8,0.6]");
    // A click draws nothing.
    const int steps = bench.document.undo_stack()->count();
    user.click("tool_box");
    user.click_at({0.5, 0.5});
    QCOMPARE(bench.document.undo_stack()->count(), steps);
  }

  void a_drag_is_one_step_and_escape_takes_it_back() {
    ProblemBench bench(square_problem());
    const ProblemUser& user = bench.user;
    const QPoint origin = user.pixel_of({0, 0});
    user.drag({0.5, 0.5}, {0.7, 0.4});
    QCOMPARE(bench.at("shape"), "{type:box,min:[0.2,-0.1],max:[1.2,0.9]}");
    QCOMPARE(user.pixel_of({0, 0}), origin);
    user.drag({1.2, 0.9}, {0.8, 0.6});
    QCOMPARE(bench.at("shape.max"), "[0.8,0.6]");
    user.drag({0.5, 0.3}, {0.1, 0.1}, false);
    QTest::keyClick(user.canvas(), Qt::Key_Escape);
    QTest::mouseRelease(user.canvas(), Qt::LeftButton);
    QCOMPARE(bench.at("shape.max"), "[0.8,0.6]");
    QCOMPARE(bench.document.undo_stack()->count(), 2);
    QTest::keyClick(user.canvas(), Qt::Key_Right);
    QVERIFY(bench.problem().shape->as<geometry::Box>()->max[0] > 0.8);
    QTest::keyClick(user.canvas(), Qt::Key_Left);
    QCOMPARE(bench.document.undo_stack()->count(), 2);
  }

  void edges_are_picked_by_clicking() {
    ProblemBench bench(square_problem());
    bench.user.click("tool_edges");
    bench.user.click_at({0.5, 0.5});
    QVERIFY(bench.problem().domains.empty());
    bench.user.click_at({0.3, 1});
    QCOMPARE(bench.at("domains"),
             "[{name:boundary,on:boundary,parts:[box.y_max],sampling:{type:auto}}]");
    QCOMPARE(bench.preview(0).points.normals.at(1).at(0), 1);
    bench.user.click_at({0, 0.3});
    bench.user.click_at({1, 0.3});
    bench.user.click_at({0.3, 0});
    QCOMPARE(bench.at("domains.0.parts"), "[box]");
    bench.user.click_at({0.6, 1});
    QCOMPARE(bench.at("domains.0.parts"), "[box.x_min,box.x_max,box.y_min]");
  }

  void the_end_of_a_rod_is_picked_with_and_without_time() {
    ProblemBench bench;
    bench.user.choose("problem.dimension", "1D");
    bench.user.click("add_domain");
    bench.user.choose("problem.domains.0.on", "Boundary");
    bench.user.click_at({1, 0});
    QCOMPARE(bench.at("domains.0.parts"), "[box.x_max]");
    bench.user.select("problem.space");
    bench.user.click("problem.time");
    bench.user.click("tool_edges");
    bench.user.click_at({0, 0.7});
    QCOMPARE(bench.at("domains.1.parts"), "[box.x_min]");
  }

  void picked_edges_survive_a_change_of_vertices() {
    ProblemBench bench(square_problem());
    const ProblemUser& user = bench.user;
    user.select("problem.shape");
    user.click("remove_item");
    user.click("tool_polygon");
    for (const geometry::Vector& corner : {geometry::Vector{0, 0}, {1, 0}, {0, 1}, {0, 0}}) {
      user.click_at(corner);
    }
    QCOMPARE(bench.at("shape.vertices"), "[[0,0],[1,0],[0,1]]");
    user.click("tool_edges");
    user.click_at({0.5, 0.5});
    user.select("problem.shape");
    user.click("tool_edges");
    user.click_at({0, 0.5});
    user.select("problem.shape");
    user.drag({0.5, 0.5}, {1, 1});
    QCOMPARE(bench.at("shape.vertices"), "[[0,0],[1,0],[1,1],[0,1]]");
    QCOMPARE(bench.at("domains.0.parts"), "[polygon.edge2,polygon.edge3]");
    QCOMPARE(bench.at("domains.1.parts"), "[polygon.edge4]");
    QTest::mouseDClick(user.canvas(), Qt::LeftButton, {}, user.pixel_of({1, 1}));
    QCOMPARE(bench.at("shape.vertices"), "[[0,0],[1,0],[0,1]]");
    QCOMPARE(bench.at("domains.0.parts"), "[polygon.edge2]");
    QCOMPARE(bench.at("domains.1.parts"), "[polygon.edge3]");
  }

  void points_are_placed_and_removed_by_clicking() {
    ProblemBench bench(square_problem());
    bench.user.click("tool_points");
    for (const geometry::Vector& point : {geometry::Vector{0, 0}, {0.5, 0.2}, {1, 0.6}, {0, 0}}) {
      bench.user.click_at(point);
    }
    QCOMPARE(bench.at("domains"), "[{name:points,on:points,points:[[0.5,0.2],[1,0.6]]}]");
    bench.user.type("problem.domains.0.at.x", "0.25");
    QCOMPARE(bench.at("domains.0.points"), "[[0.2],[0.6]]");
    QCOMPARE(bench.preview(0).points.coordinates.at(0), (std::vector{0.25, 0.25}));
  }

  void zooming_keeps_the_place_under_the_pointer() {
    ProblemBench bench(square_problem());
    const QPoint far = bench.user.pixel_of({1, 1});
    const QPoint held = bench.user.pixel_of({0.2, 0.3});
    QWheelEvent turn(held, held, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(bench.user.canvas(), &turn);
    QVERIFY((bench.user.pixel_of({0.2, 0.3}) - held).manhattanLength() <= 2);
    QVERIFY(bench.user.pixel_of({1, 1}).x() > far.x() + 50);
    bench.user.click("fit_view");
    QCOMPARE(bench.user.pixel_of({1, 1}), far);
  }

  void points_are_painted_in_their_domains_colour() {
    ProblemBench bench(square_problem());
    bench.user.click("tool_points");
    bench.user.click_at({0.3, 0.7});
    const QPoint pixel = bench.user.pixel_of({0.3, 0.7});
    QCOMPARE(bench.user.canvas()->grab().toImage().pixelColor(pixel), series_color(0));
  }
};

ANSATZ_SUITE(ProblemCanvasTest)

}  // namespace ansatz::gui

#include "problem_canvas_test.moc"
