// Ellipses, simplices, cylinders and shapes from files, as they are added in the window.
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include "gui/problem/problem_bench.h"
#include "gui/problem/shape_edits.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::gui {

class ShapeToolsTest : public QObject {
  Q_OBJECT

  static std::string plate() {
    return "\"space\": [\"x\", \"y\"], \"fields\": [\"u\"], \"shape\": {\"type\": \"box\", "
           "\"name\": \"plate\", \"min\": [0, 0], \"max\": [1, 1]}";
  }

  // False if the menu does not offer it.
  static bool choose_more(const ProblemBench& bench, const QString& name) {
    QMenu* menu = bench.user.find<QToolButton>("more_shapes")->menu();
    menu->popup({});
    auto* action = bench.user.find<QAction>(name);
    const bool offered = action->isEnabled();
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    menu->close();
    return offered;
  }

  static void answer_with(const ProblemBench& bench, const std::filesystem::path& file) {
    auto* dialog = bench.window.findChildren<QFileDialog*>("file_dialog").back();
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(file.string()));
    QTest::keyClick(dialog, Qt::Key_Return);
  }

  static const ShapePreview& shown(const ProblemBench& bench) {
    bench.user.await_preview();
    return bench.user.page.findChild<ProblemPreview*>()->shape();
  }

 private slots:
  void an_ellipse_is_drawn_moved_stretched_and_turned() {
    ProblemBench bench(plate());
    const ProblemUser& user = bench.user;
    user.choose("operation", "Subtract");
    user.click("tool_ellipse");
    user.drag({0.2, 0.4}, {0.6, 0.6});
    QCOMPARE(bench.at("shape.of.1"),
             "{type:ellipse,name:hole,center:[0.4,0.5],semi_axes:[0.2,0.1],angle:0}");
    user.drag({0.4, 0.5}, {0.5, 0.5});
    user.drag({0.5, 0.6}, {0.5, 0.8});
    user.drag({0.76, 0.5}, {0.7, 0.7});
    QCOMPARE(bench.at("shape.of.1"),
             "{type:ellipse,name:hole,center:[0.5,0.5],semi_axes:[0.2,0.3],angle:45}");
    QCOMPARE(shown(bench).loops.size(), 2U);
  }

  void the_menu_offers_what_suits_the_dimension() {
    ProblemBench bench(plate());
    QVERIFY(!choose_more(bench, "add_cylinder"));
    QVERIFY(!choose_more(bench, "add_stl"));
    QVERIFY(choose_more(bench, "add_simplex"));
    QCOMPARE(bench.at("shape.of.1.vertices"), "[[0.75,0.25],[1.25,0.25],[0.75,0.75]]");
    bench.document.edit("3D",
                        [](project::Project& project) { set_dimension(project.equations(), 3); });
    bench.user.choose("operation", "Subtract");
    QVERIFY(choose_more(bench, "add_cylinder"));
    bench.user.type("problem.shape.of.1.radius", "0.1");
    QTest::keyClick(bench.user.find("problem.shape.of.1.radius"), Qt::Key_Return);
    QCOMPARE(bench.at("shape.of.1"),
             "{type:cylinder,name:hole,bottom:[0.5,0.5,0.25],top:[0.5,0.5,0.75],radius:0.1}");
    QVERIFY(std::ranges::count(shown(bench).owners, "problem.shape.of.1") >= 6);
    QVERIFY(std::ranges::count(shown(bench).owners, "problem.shape.of.0.of.1") >= 3);
  }

  void a_polygon_is_read_from_a_file_beside_the_project() {
    const testing::ScratchFolder folder;
    ProblemBench bench(plate());
    bench.document.save(folder / "wing.ansatz");
    QVERIFY(choose_more(bench, "add_polygon"));
    answer_with(bench, folder.file("short.csv", "0,0\n2,0\n0,1\n"));
    QTRY_COMPARE(bench.at("shape.of.1"), "{type:polygon,name:polygon,file:short.csv}");
    QCOMPARE(shown(bench).bounds.max[0], 2);
    bench.user.click("problem.shape.of.1.file.browse");
    answer_with(bench, folder.file("long.csv", "x,y\n0,0\n5,0\n0,1\n"));
    QTRY_COMPARE(bench.at("shape.of.1.file"), "long.csv");
    QCOMPARE(shown(bench).bounds.max[0], 5);
    project::Project project = bench.document.project();
    QCOMPARE(*project::file_names(project).at(0), "long.csv");
  }

  void an_interface_shows_its_points_and_normals() {
    const ProblemBench bench(
        "\"space\": [\"x\", \"y\"], \"fields\": [\"u\"], \"shape\": {\"type\": \"union\", \"of\": ["
        "{\"type\": \"box\", \"min\": [0, 0], \"max\": [1, 1]},"
        "{\"type\": \"box\", \"min\": [1, 0], \"max\": [2, 1]}]}, \"domains\": [{\"name\": "
        "\"seam\","
        "\"on\": \"interface\", \"sampling\": {\"type\": \"grid\", \"points\": 2}}]");
    QCOMPARE(bench.preview(0).points.coordinates,
             (std::vector<std::vector<double>>{{1, 1}, {0.25, 0.75}}));
    QCOMPARE(bench.preview(0).points.normals.at(0), (std::vector<double>{1, 1}));
  }

  void a_part_that_is_left_out_follows_its_new_name() {
    problem::Equations problem = ProblemBench::parsed(plate());
    problem.domains.emplace_back().parts = {"plate", "-plate.x_min"};
    rename_shape(problem, root_shape_path, "sheet");
    QCOMPARE(core::join(problem.domains[0].parts), "sheet, -sheet.x_min");
  }
};

ANSATZ_SUITE(ShapeToolsTest)

}  // namespace ansatz::gui

#include "shape_tools_test.moc"
