#include <QClipboard>
#include <QDesktopServices>
#include <QSvgRenderer>
#include <QTreeWidget>

#include "gui/common/text.h"
#include "gui/plots/picture_plot.h"
#include "gui/shell/application.h"
#include "gui/shell/user.h"
#include "io/json.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::gui {

class ResultsPageTest : public QObject {
  Q_OBJECT

  QUrl opened_;

  // One layer is fitted exactly to u = x + 2y + 3t.
  static void train_plane(User& user) {
    project::Project project = slope_project(1);
    project.title = "<b>Plane</b>";
    project.problem = project::read_project(io::parse_json(R"({"format": 1, "problem": {
      "type": "equations", "space": ["x", "y"], "time": {"min": 0, "max": 1}, "fields": ["u"],
      "shape": {"type": "box", "name": "plate", "min": [0, 0], "max": [2, 1]},
      "domains": [{"name": "in", "on": "interior", "sampling": {"type": "sobol", "points": 50}}],
      "conditions": [{"name": "=1+1", "domain": "in", "equation": "u = x + 2*y + 3*t"}]}})",
                                                           "test"))
                          .problem;
    project.training.stages = {{.optimizer = optim::Optimizer("lbfgs"), .steps = 100}};
    user.window.document().reset(project);
    user.click("tool_train");
    User::await("the run", [&] { return user.session().summary() && !user.session().busy(); });
    user.click("step_results");
    user.await_picture("results_view");
  }

  static std::string exported(User& user, const QString& action,
                              const std::filesystem::path& file) {
    user.pick("results_save", action);
    user.name_file(file);
    User::await("the file", [&] { return exists(file); });
    return io::read_file(file);
  }

 public slots:
  void open_url(const QUrl& url) { opened_ = url; }

 private slots:
  void initTestCase() { set_up_application(); }

  void a_typed_expression_follows_the_time_and_survives_a_typing_fault() {
    User user;
    train_plane(user);
    user.type("picture_quantity", "u - u_t*t");
    user.type("picture_value_t", "0,25\r");
    VERIFY_NEAR(user.await_picture("results_view").picture.range->max, 4, 1e-5);
    user.type("picture_quantity", "u");
    user.await_picture("results_view");
    QTest::keyClicks(&user.see("picture_quantity"), "*");
    VERIFY_CONTAINS(user.read("picture_fault"), "column");
    VERIFY_NEAR(user.await_picture("results_view").picture.range->max, 4.75, 1e-5);

    user.type("picture_quantity", "u");
    user.click("picture_play");
    User::await("a later time", [&] { return user.read("picture_value_t") > "0.3"; });
    user.click("picture_play");
    QVERIFY(user.await_picture("results_view").picture.at[2] > 0.3);
  }

  void a_drag_cuts_the_map() {
    User user;
    train_plane(user);
    QWidget& canvas = user.see("picture_canvas");
    QTest::mousePress(&canvas, Qt::LeftButton, {}, {1, canvas.height() - 1});
    QTest::mouseRelease(&canvas, Qt::LeftButton, {}, {canvas.width() - 1, 1});
    const post::Line line = user.await_picture("results_view").picture.line;
    QCOMPARE(line.positions.back(), std::sqrt(5.0));
    VERIFY_NEAR(line.values.back() - line.values.front(), 4, 1e-5);
    QVERIFY(user.visible("cut_canvas") != nullptr);
  }

  void a_formula_typed_afterwards_gives_the_error_table_and_map() {
    User user;
    train_plane(user);
    QVERIFY(!user.see("picture_error").isEnabled());
    user.click_tab("results_tabs", 3);
    user.type("errors_formula_u", "x + 2*y + 3*t + 0.125");
    User::await("the table", [&] { return user.read_cell("errors_table", 0, 3) == "1.25e-01"; });
    user.click("picture_error");
    VERIFY_NEAR(user.await_picture("results_view").picture.range->max, 0.125, 1e-5);
  }

  void figures_frames_and_values_are_written_on_white_in_any_theme() {
    const testing::ScratchFolder folder;
    User user;
    apply_theme(Theme::dark);
    train_plane(user);
    user.click_tab("results_tabs", 1);
    user.click("plot_contours");
    user.click("plot_arrows");
    user.await_picture("results_view");
    const QImage png = QImage::fromData(
        QByteArray::fromStdString(exported(user, "export_figure", folder / "u.png")));
    apply_theme(Theme::light);
    QCOMPARE(png.size(), QSize(2160, 1440));
    QCOMPARE(png.pixelColor(2, 2), QColor(Qt::white));
    QVERIFY(png.pixelColor(1000, 720).saturation() > 50);
    const std::string svg = exported(user, "export_figure", folder / "u.svg");
    QVERIFY(QSvgRenderer(QByteArray::fromStdString(svg)).isValid());
    VERIFY_CONTAINS(svg, ">t = 0.5<");
    QVERIFY(exported(user, "export_figure", folder / "u.pdf").starts_with("%PDF-"));
    QVERIFY(exported(user, "export_values", folder / "u.csv").starts_with("x,y,t,u\n0,0,0.5,1."));
    VERIFY_CONTAINS(exported(user, "export_vtk", folder / "u.vtu"), "Name=\"(-u_x, -u_y)\"");

    user.pick("results_save", "export_frames");
    user.name_file(folder / "film");
    User::await("the frames", [&] { return user.read("activity").ends_with("film_000.png"); });
    // The scale is that of all times, so the map grows lighter.
    QVERIFY(qGray(QImage(to_qt(folder / "film_050.png")).pixel(700, 480)) >
            qGray(QImage(to_qt(folder / "film_000.png")).pixel(700, 480)) + 40);
    for (const char* name : {"u.png", "u.svg", "u.pdf", "u.vtu"}) {
      User::keep(folder / name);
    }
  }

  void plots_and_tables_go_to_the_clipboard() {
    User user;
    train_plane(user);
    user.click("picture_canvas");
    user.press("Ctrl+C");
    QCOMPARE(QApplication::clipboard()->image().size(), QSize(1440, 960));
    user.see("report_figures").setFocus();
    user.press("Ctrl+C");
    VERIFY_CONTAINS(to_std(QApplication::clipboard()->text()), "\n'=1+1\t");
    VERIFY_CONTAINS(to_std(QApplication::clipboard()->text()), "\nTraining\t35\n");
  }

  void one_click_writes_a_report_that_needs_no_other_file() {
    QDesktopServices::setUrlHandler("file", this, "open_url");
    User user;
    train_plane(user);
    user.click("results_report");
    User::await("the browser", [&] { return !opened_.isEmpty(); });
    QDesktopServices::unsetUrlHandler("file");
    const QString report = to_qt(io::read_file(to_path(opened_.toLocalFile())));
    VERIFY_CONTAINS(to_std(report), "<h1>&lt;b&gt;Plane&lt;/b&gt;</h1>");
    VERIFY_CONTAINS(to_std(report), "<td>Type</td><td>L-BFGS</td>");
    QCOMPARE(report.count("<img"), 3);
    QCOMPARE(report.count("src=\"data:image/png"), report.count("src="));
  }
};

ANSATZ_SUITE(ResultsPageTest)

}  // namespace ansatz::gui

#include "results_page_test.moc"
