// Five whole jobs from an empty window, as a new user does them. With ANSATZ_SCREENSHOTS set to a
// folder, each step leaves a picture there.
#include <QComboBox>
#include <QListWidget>
#include <QPainter>
#include <QTabBar>

#include <numbers>

#include "core/random.h"
#include "gui/common/text.h"
#include "gui/problem/problem_page.h"
#include "gui/problem/problem_user.h"
#include "gui/results/solution_view.h"
#include "gui/runs/run_table.h"
#include "gui/shell/application.h"
#include "gui/shell/user.h"
#include "gui/sweeps/sweep_plot.h"
#include "io/scratch_folder.h"
#include "multilabel/tagged_rows.h"
#include "run/sweep_results.h"
#include "support/suite.h"

namespace ansatz::gui {

class JobsTest : public QObject {
  Q_OBJECT

  static void train_until(User& user, double loss) {
    user.click("tool_train");
    user.await_steps();
    User::await("a small loss", [&] {
      const Pyramid& losses = user.session().curves().training.loss;
      return !user.session().busy() || losses[losses.size() - 1] < loss;
    });
  }

  static void stop_training(User& user) {
    user.press("Shift+F5");
    user.await_rest();
  }

  static void train_to_the_end(User& user) {
    user.click("tool_train");
    User::await("the run", [&] { return user.session().summary() && !user.session().busy(); });
  }

  static double metric(User& user, const std::string& name) {
    const core::Named<double>& metrics = user.session().summary()->metrics;
    return std::map(metrics.begin(), metrics.end()).at(name);
  }

  // Rings and bars, of many sizes and anywhere in the picture.
  static std::filesystem::path write_rings_and_bars(const testing::ScratchFolder& folder) {
    for (int number = 0; number < 400; ++number) {
      const core::Random random = core::Random(1).fork(number);
      const QPointF middle(6 + 4 * random.uniform(0), 6 + 4 * random.uniform(1));
      const double size = 3 + 2 * random.uniform(2);
      QImage picture(16, 16, QImage::Format_Grayscale8);
      picture.fill(Qt::black);
      QPainter painter(&picture);
      painter.setRenderHint(QPainter::Antialiasing);
      painter.setPen(QPen(Qt::white, 1.5));
      if (number % 2 == 0) {
        painter.drawEllipse(middle, size, size);
      } else {
        painter.drawLine(middle - QPointF(size, 0), middle + QPointF(size, 0));
      }
      painter.end();
      const std::filesystem::path kind = folder / "marks" / (number % 2 == 0 ? "ring" : "bar");
      std::filesystem::create_directories(kind);
      picture.save(to_qt(kind / (std::to_string(number) + ".png")));
    }
    return folder / "marks";
  }

 private slots:
  void initTestCase() { set_up_application(); }

  void heat_flows_through_a_plate_with_a_hole() {
    const testing::ScratchFolder folder;
    User user;
    user.shoot("start");
    user.click("gallery_new");
    user.choose("assistant_shape", "2");
    user.type("assistant_value_k", "2");
    user.shoot("assistant");
    user.click("assistant_create");

    const ProblemUser canvas{*user.window.findChild<ProblemPage*>()};
    canvas.await_preview();
    user.shoot("heat-new");
    canvas.click_at({0, 0.5});
    user.shoot("boundary");
    User::pick("offer_held");
    user.type("problem.conditions.2.equation", "T = 1");
    canvas.click_at({2, 0.5});
    User::pick("offer_held");
    user.await_rest();
    user.shoot("problem");
    QCOMPARE(user.project().equations().domains[1].parts,
             (std::vector<std::string>{"plate.y_min", "plate.y_max", "hole"}));

    train_until(user, 1e-7);
    user.shoot("heat-training");
    stop_training(user);
    user.click("step_results");
    user.await_picture("results_view");
    user.shoot("heat-result");
    user.click_tab("results_tabs", 1);
    user.click("plot_contours");
    user.click("plot_streamlines");
    user.click("plot_cut");
    user.type("plot_cut_from", "0, 0.8");
    user.type("plot_cut_to", "2, 0.8");
    // By symmetry, the temperature is 1/2 midway.
    VERIFY_NEAR(user.await_picture("results_view").picture.line.values[256], 0.5, 2e-3);
    user.shoot("results");

    // Rayleigh's row of insulating cylinders, of radius a and a pitch of 1, lengthens the strip by
    // 2πa² / (1 - π²a²/3).
    const double covered = std::numbers::pi * 0.2 * 0.2;
    const double flow = 2 / (2 + 2 * covered / (1 - covered * std::numbers::pi / 3));
    user.click_tab("results_tabs", 2);
    user.type("measure_quantity", "-k*dn(T)");
    user.choose("measure_extent", "plate.x_max");
    User::await("the heat flow", [&] {
      return std::abs(user.read_cell("measure_table", 0, 1).toDouble() - flow) < 3e-3;
    });
    user.shoot("measure");

    user.pick("results_save", "export_report");
    user.name_file(folder / "report.html");
    User::await("the report", [&] { return exists(folder / "report.html"); });
    const std::string report = io::read_file(folder / "report.html");
    VERIFY_CONTAINS(report, "alt=\"-k*lap(T) = q\"");
    VERIFY_CONTAINS(report, "<figcaption>T along the cut");
    User::keep(folder / "report.html");
  }

  void a_coefficient_is_found_from_a_noisy_table() {
    // y'' + 0.3 y' + 4 y = 0 from rest at 1, as a German spreadsheet saves it.
    QString table = "Pendulum, second trial\r\nt (s);Y (m)\r\n";
    const double frequency = std::sqrt(4 - 0.15 * 0.15);
    for (int row = 0; row < 200; ++row) {
      const double t = row / 40.0;
      const double y = std::exp(-0.15 * t) *
                       (std::cos(frequency * t) + 0.15 / frequency * std::sin(frequency * t));
      table +=
          QString("%1;%2\r\n").arg(t).arg(y + 0.02 * core::Random(3).normal(row)).replace('.', ',');
    }
    const testing::ScratchFolder folder;
    User user;
    user.press("Ctrl+N");
    user.click_row("assistant_families", Assistant::ode);
    user.type("assistant_value_c", "1");
    user.click("assistant_unknown_c");
    user.shoot("coefficient-assistant");
    user.click("assistant_create");
    user.drop(folder.file("swing.csv", to_std(table)));
    user.shoot("coefficient-drop");
    User::pick("drop_measurements");
    user.see("problem.conditions.3.equation");
    user.await_rest();
    user.shoot("coefficient-problem");
    QVERIFY(user.window.document().checked().diagnostics.empty());

    // The noise alone leaves a loss of 4e-4.
    train_until(user, 0);
    user.shoot("coefficient-training");
    user.click("step_results");
    user.await_picture("results_view");
    user.shoot("coefficient-result");
    VERIFY_NEAR(user.session().summary()->unknowns.at(0).second, 0.3, 0.015);
  }

  void images_are_classified() {
    const testing::ScratchFolder folder;
    User user;
    user.press("Ctrl+N");
    user.click_row("assistant_families", Assistant::images);
    user.shoot("images-assistant");
    user.click("assistant_create");
    user.name_file(write_rings_and_bars(folder));
    User::await("the images", [&] { return user.project().source() != nullptr; });
    user.await_rest();
    user.shoot("images-data");
    user.click("step_model");
    user.shoot("model");
    train_to_the_end(user);
    user.shoot("images-training");
    user.click("step_results");
    user.see("results_confusion");
    user.await_rest();
    user.shoot("images-result");
    QVERIFY(metric(user, "test_accuracy") > 0.95);

    user.pick("results_save", "export_report");
    user.name_file(folder / "images.html");
    User::await("the report", [&] { return exists(folder / "images.html"); });
    VERIFY_CONTAINS(io::read_file(folder / "images.html"), "<th>bar</th><th>ring</th>");
    User::keep(folder / "images.html");
  }

  void a_sweep_shows_that_width_helps() {
    const testing::ScratchFolder folder;
    User user;
    user.start(Assistant::ode);
    user.click("step_sweeps");
    user.shoot("sweep-empty");
    User::await("the settings", [&] { return !user.read("sweep_key_0").empty(); });
    user.type("sweep_values_0", "1, 3, 12");
    user.type("sweep_seeds", "2");
    user.type("sweep_seconds", "1");
    user.click("sweep_start");
    User::await("a member", [&] { return user.session().summary().has_value(); });
    user.shoot("sweep-training");
    user.await_rest();
    User::await("the plot", [&] { return user.see<SweepPlot>("sweeps_plot").dots() == 6; });
    user.shoot("sweeps");
    user.click_tab("sweeps_tabs", 1);
    user.click_row("sweeps_table", 2);
    QCOMPARE(user.await_picture("sweeps_solution").picture.line.spread.size(), 801U);
    user.shoot("seeds");

    user.press("Ctrl+S");
    user.name_file(folder / "widths");
    const run::SweepResults results =
        run::read_sweep_results(run::list_sweeps(folder / "widths.ansatz").at(0));
    // One tanh a layer gives a monotone function, which cannot swing.
    QVERIFY(results.scatter(results.groups()[2], "train_loss").mean <
            0.1 * results.scatter(results.groups()[0], "train_loss").mean);

    user.click("step_runs");
    user.click_row("runs_table", 0);
    user.click_cell("runs_table", 2, 0, Qt::ControlModifier);
    user.click_cell("runs_table", 4, 0, Qt::ControlModifier);
    user.await_rest();
    user.shoot("runs");
    user.click_tab("runs_tabs", 1);
    VERIFY_CONTAINS(to_std(user.read_cell("runs_differences", 0, 0)), "Units");
    user.shoot("differences");
  }

  void rows_get_their_labels() {
    const testing::ScratchFolder folder;
    User user;
    user.drop(folder.file("tags.txt", testing::tagged_rows(3000, 1000, 200)));
    User::await("the rows", [&] { return user.project().labels() != nullptr; });
    QCOMPARE(user.read_cell("labels_sizes", 0, 0), "2100");
    user.shoot("labels-data");
    user.click("step_model");
    user.shoot("labels-model");
    train_to_the_end(user);
    user.shoot("labels");
    user.click("step_results");
    QTRY_VERIFY_WITH_TIMEOUT(user.read_cell("labels_metrics", 0, 0).toDouble() > 95, 60'000);
    user.await_rest();
    user.shoot("labels-result");
    user.pick("results_save", "export_report");
    user.name_file(folder / "labels.html");
    User::await("the report", [&] { return exists(folder / "labels.html"); });
    VERIFY_CONTAINS(io::read_file(folder / "labels.html"), "P@1");
  }
};

ANSATZ_SUITE(JobsTest)

}  // namespace ansatz::gui

#include "jobs_test.moc"
