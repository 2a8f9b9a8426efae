// Examples that the manual shows, taken through the window. See scripts/screenshots.
#include "gui/shell/application.h"
#include "gui/shell/examples.h"
#include "gui/shell/user.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::gui {

class PicturesTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() { set_up_application(); }

  void burgers_is_drawn_while_it_trains() {
    User user;
    user.window.document().reset(load_example("burgers"));
    user.click("tool_train");
    user.await_steps(150);
    user.shoot("training");
    user.click("tool_stop");
    user.await_rest();
    // The start is -sin(πx).
    VERIFY_NEAR(user.await_picture("training_solution").picture.map.at(64, 0), 1, 0.05);
  }

  void a_table_is_browsed_and_its_predictions_plotted() {
    const testing::ScratchFolder folder;
    for (const std::string name : {"beam_tests.ansatz", "beam_tests.csv"}) {
      std::filesystem::copy(ANSATZ_SOURCE_DIR "/resources/examples/" + name, folder / name);
    }
    User user;
    const std::filesystem::path file = folder / "beam_tests.ansatz";
    user.window.document().reset(project::load_project(file), file);
    user.await_rest();
    user.window.findChild<QWidget*>("log_dock")->raise();
    user.shoot("data");
    user.click("tool_train");
    User::await("the run", [&] { return user.session().summary() && !user.session().busy(); });
    user.click("step_results");
    VERIFY_CONTAINS(user.read("results_metrics"), "R² 0.9");
    user.shoot("results-data");
  }
};

ANSATZ_SUITE(PicturesTest)

}  // namespace ansatz::gui

#include "pictures_test.moc"
